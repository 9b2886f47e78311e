//! A file of rows of `N` numbers, such as a terrain or its queries: a table, one list, or records.

mod delimited;
mod list;
mod records;
mod table;
mod template;

use std::rc::Rc;

use super::fault::{Cause, Fault, MAX_LIST, Skipped};
use super::matrix::{Matrix, Row};
use super::names::Names;
use super::value::{Data, Value};
use crate::notation::schema::Schema;

/// The rows of a text, each read or refused on its own.
pub struct Rows<'a, const N: usize> {
    names: Names,
    form: Form<'a, N>,
    pub skipped: Skipped,
}

enum Form<'a, const N: usize> {
    Table(table::Table<'a, N>),
    Records(records::RecordRows<'a>),
    /// With its rows, once they are being handed out one by one.
    List(Rc<Matrix>, Option<std::vec::IntoIter<([i64; N], usize)>>),
}

impl<'a, const N: usize> Rows<'a, N> {
    /// The schema's parameters are the `N` columns.
    pub fn new(text: &'a str, schema: &'static Schema) -> Result<Self, Fault> {
        let (names, mut skipped) = (Names::new(vec![schema]), Skipped::default());
        let form = if let Some(records) = records::RecordRows::find(text, &names, &mut skipped) {
            Form::Records(records)
        } else if let Some(list) = list::read::<N>(text, &names, &mut skipped)? {
            Form::List(list, None)
        } else {
            Form::Table(table::Table::new(text))
        };
        Ok(Self { names, form, skipped })
    }

    /// All rows as one list, or the first fault.
    pub fn all(&mut self) -> Result<Value, Fault> {
        let list = match &mut self.form {
            Form::List(list, _) => std::mem::take(list),
            _ => Rc::new(self.gather()?),
        };
        let start = *list.starts.first().ok_or(self.none_found())? as usize;
        Ok(Value { data: Data::Matrix(list), span: start..start, fault: None })
    }

    fn gather(&mut self) -> Result<Matrix, Fault> {
        let mut matrix = Matrix::default();
        while let Some((numbers, start)) = self.next().transpose()? {
            matrix.push_row(start, &numbers);
            match &mut self.form {
                Form::Table(table) => table.add_plain_rows(&mut matrix),
                Form::Records(records) => records.add_plain_rows::<N>(&mut matrix, &self.names),
                Form::List(..) => {}
            }
            if let Some(&excess) = matrix.starts.get(MAX_LIST) {
                return Err(Cause::ListTooLong.at(excess as usize..excess as usize));
            }
        }
        Ok(matrix)
    }

    /// The fault of a text that has no row.
    pub fn none_found(&self) -> Fault {
        Cause::NoRows { width: N }.nowhere()
    }
}

impl<const N: usize> Iterator for Rows<'_, N> {
    type Item = Row<N>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.form {
            Form::Table(table) => table.next(&self.names, &mut self.skipped),
            Form::Records(records) => records.next(&self.names, &mut self.skipped),
            Form::List(list, rows) => {
                rows.get_or_insert_with(|| list.rows().into_iter()).next().map(Ok)
            }
        }
    }
}
