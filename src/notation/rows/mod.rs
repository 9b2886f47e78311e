//! A file of rows of `N` numbers, such as a terrain or its queries: a table, one list, or records.

mod list;
mod records;
mod table;

use std::rc::Rc;

use super::fault::{Cause, Fault, MAX_LIST, Skipped};
use super::names::Names;
use super::value::{Data, Matrix, Value};
use crate::signature::Schema;

/// The rows of a text, each read or refused on its own, with the offset at which it starts.
pub struct Rows<'a, const N: usize> {
    names: Names,
    form: Form<'a, N>,
    pub skipped: Skipped,
}

enum Form<'a, const N: usize> {
    Table(table::Table<'a, N>),
    Records(records::RecordRows<'a>),
    /// With how many rows were handed out.
    List(Rc<Matrix>, usize),
}

impl<'a, const N: usize> Rows<'a, N> {
    /// The schema's parameters are the `N` columns.
    pub fn new(text: &'a str, schema: &'static Schema) -> Result<Self, Fault> {
        let (names, mut skipped) = (Names::new(vec![schema]), Skipped::default());
        let form = if let Some(records) = records::RecordRows::find(text, &names) {
            Form::Records(records)
        } else if let Some(list) = list::read::<N>(text, &names, &mut skipped)? {
            Form::List(list, 0)
        } else {
            Form::Table(table::Table::new(text))
        };
        Ok(Self { names, form, skipped })
    }

    /// All rows as one list, or the first fault.
    pub fn all(&mut self) -> Result<Value, Fault> {
        let mut matrix = Matrix::default();
        while !matches!(self.form, Form::List(..))
            && let Some(row) = self.next()
        {
            let (numbers, start) = row?;
            matrix.numbers.extend(numbers);
            matrix.end_row(start, N);
            if matrix.starts.len() > MAX_LIST {
                return Err(Cause::ListTooLong.at(start..start));
            }
        }
        let list = if let Form::List(list, _) = &mut self.form {
            std::mem::take(list)
        } else {
            Rc::new(matrix)
        };
        let start = *list.starts.first().ok_or(self.none_found())? as usize;
        Ok(Value { data: Data::Matrix(list), span: start..start, fault: None })
    }

    /// The fault of a text that has no row.
    pub fn none_found(&self) -> Fault {
        Cause::NoRows { width: N }.nowhere()
    }
}

impl<const N: usize> Iterator for Rows<'_, N> {
    type Item = Result<([i64; N], usize), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.form {
            Form::Table(table) => table.next(&self.names, &mut self.skipped),
            Form::Records(records) => records.next(&self.names),
            Form::List(list, taken) => {
                *taken += 1;
                Some(Ok((
                    *list.numbers.as_chunks().0.get(*taken - 1)?,
                    list.starts[*taken - 1] as usize,
                )))
            }
        }
    }
}
