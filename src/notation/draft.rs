//! One case while its values arrive, and the checks on its shape once they have.

use std::rc::Rc;

use super::Name;
use super::token::{Data, Matrix, Value};
use crate::notation::fault::{Cause, Fault, Span};

/// A case as written: the right shape, but not yet checked against the problem's rules.
#[derive(Debug)]
pub struct Written {
    /// The edges or the rectangles.
    pub list: Rc<Matrix>,
    pub list_span: Span,
    pub arguments: Arguments,
    pub stated: Option<Stated>,
}

#[derive(Debug)]
pub enum Arguments {
    Drop { target: Rc<Vec<i64>>, written: Value },
    Pickup { coordinates: [i64; 4], spans: [Span; 4] },
}

#[derive(Clone, Debug)]
pub struct Stated {
    pub value: Value,
    /// A bare value in a comment may be anything, so a difference from it is no failure.
    pub certain: bool,
}

#[derive(Default)]
pub struct Draft {
    pub list: Option<Value>,
    /// `Edges` or `Rectangles`, where the list was named.
    pub list_name: Option<Name>,
    pub target: Option<Value>,
    pub coordinates: [Option<Value>; 4],
    pub stated: Option<Stated>,
    pub fault: Option<Fault>,
    /// Whether an argument came by name, after which position means nothing.
    pub named: bool,
    /// Whether a call has ended.
    pub sealed: bool,
    /// Something that may stand for an argument. It is a fault if a later number would take its place.
    pub barrier: Option<Fault>,
    /// A doubled tab: padding, or an empty cell that lets the answer pass for an argument.
    pub doubled_tab: Option<Span>,
}

impl Draft {
    pub fn has_arguments(&self) -> bool {
        self.list.is_some() || self.target.is_some() || self.coordinates.iter().any(Option::is_some)
    }

    pub fn is_complete(&self) -> bool {
        self.list.is_some()
            && (self.target.is_some() || self.coordinates.iter().all(Option::is_some))
    }

    pub fn awaits_arguments(&self) -> bool {
        self.list.is_some() && !self.is_complete() && !self.sealed
    }

    /// Whether the list so far looks like rectangles.
    pub fn is_pickup(&self) -> bool {
        let width_is_four =
            |list: &Value| matches!(&list.data, Data::Matrix(matrix) if matrix.width == 4);
        match self.list_name {
            Some(name) => name == Name::Rectangles,
            None if self.target.is_some() => false,
            None => {
                self.list.as_ref().is_some_and(width_is_four)
                    || self.coordinates.iter().any(Option::is_some) && self.width() != Some(2)
            }
        }
    }

    pub fn reject(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    fn width(&self) -> Option<usize> {
        match &self.list.as_ref()?.data {
            Data::Matrix(matrix) => Some(matrix.width),
            _ => None,
        }
    }

    pub fn finish(mut self, text: &str) -> Result<Written, Fault> {
        let values = [&self.list, &self.target].into_iter().chain(&self.coordinates).flatten();
        let values: Vec<&Value> =
            values.chain(self.stated.as_ref().map(|stated| &stated.value)).collect();
        let own_fault = values.iter().find_map(|value| value.fault.as_deref().cloned());
        if let Some(fault) = own_fault.or(self.fault.take()) {
            return Err(fault);
        }
        let last = values
            .iter()
            .map(|value| value.span.clone())
            .max_by_key(|span| span.end)
            .unwrap_or_default();
        let is_pickup = self.is_pickup();
        let name = if is_pickup { Name::Rectangles } else { Name::Edges };
        let Some(Value { data, span: list_span, .. }) = self.list.take() else {
            return Err(
                if self.has_arguments() { Cause::Missing(name) } else { Cause::Stray }.at(last)
            );
        };
        let list = match data {
            Data::Matrix(matrix) => matrix,
            Data::Row(row) if row.is_empty() => Rc::default(),
            _ => return Err(Cause::WrongShape(name).at(list_span)),
        };
        let odd_row = if is_pickup { list.rows::<4>().err() } else { list.rows::<2>().err() };
        if let Some((row, found)) = odd_row {
            let unknown =
                row == 0 && !is_pickup && self.target.is_none() && self.list_name.is_none();
            let cause = if unknown {
                Cause::UnknownProblem
            } else {
                Cause::RowWidth { list: name, row, found }
            };
            return Err(cause.at(list.row_span(text, row)));
        }
        let arguments =
            if is_pickup { self.pickup_arguments(text, last)? } else { self.drop_arguments(last)? };
        match self.stated.as_ref().map(|stated| (&stated.value, stated.certain)) {
            Some((Value { data: Data::Int(_), .. }, _)) if is_pickup => {}
            Some((Value { data: Data::Row(_) | Data::Int(-1), .. }, _)) if !is_pickup => {}
            Some((value, true)) => {
                return Err(Cause::WrongShape(Name::Answer).at(value.span.clone()));
            }
            _ => self.stated = None,
        }
        Ok(Written { list, list_span, arguments, stated: self.stated })
    }

    fn drop_arguments(&mut self, last: Span) -> Result<Arguments, Fault> {
        let extra = self.coordinates.iter().flatten().next().map(|value| value.span.clone());
        match (self.target.take(), extra) {
            (None, None) => Err(Cause::Missing(Name::Target).at(last)),
            (None, Some(span)) => Err(Cause::WrongShape(Name::Target).at(span)),
            (Some(_), Some(span)) => Err(Cause::Extra.at(span)),
            (Some(written), None) => match &written.data {
                Data::Row(target) => Ok(Arguments::Drop { target: target.clone(), written }),
                _ => Err(Cause::WrongShape(Name::Target).at(written.span)),
            },
        }
    }

    fn pickup_arguments(&self, text: &str, last: Span) -> Result<Arguments, Fault> {
        if let Some(target) = &self.target {
            return Err(Cause::Extra.at(target.span.clone()));
        }
        let (mut coordinates, mut spans) = <([i64; 4], [Span; 4])>::default();
        for (index, value) in self.coordinates.iter().enumerate() {
            let name = Name::Coordinate(index);
            (coordinates[index], spans[index]) = match value {
                Some(Value { data: Data::Int(number), span, .. }) => (*number, span.clone()),
                Some(other) => return Err(Cause::WrongShape(name).at(other.span.clone())),
                None => return Err(Cause::Missing(name).at(last)),
            };
        }
        match (&self.stated, &self.doubled_tab) {
            (None, Some(span)) => return Err(Cause::EmptyCell.at(span.clone())),
            (Some(stated), _) if !self.named => split_number(text, &spans, &stated.value.span)?,
            _ => {}
        }
        Ok(Arguments::Pickup { coordinates, spans })
    }
}

/// Five numbers may really be four, if a bare comma is unlike the other separators.
fn split_number(text: &str, coordinates: &[Span; 4], stated: &Span) -> Result<(), Fault> {
    let spans: Vec<&Span> = coordinates.iter().chain([stated]).collect();
    let gap = |pair: &[&Span]| text.get(pair[0].end..pair[1].start).unwrap_or_default();
    let tight: Vec<&[&Span]> = spans.windows(2).filter(|pair| gap(pair) == ",").collect();
    let others_have_commas = spans.windows(2).all(|pair| gap(pair).contains(','));
    match tight[..] {
        [pair] if pair[1].len() == 3 || !others_have_commas => {
            Err(Cause::DigitGroups.at(pair[0].start..pair[1].end))
        }
        _ => Ok(()),
    }
}
