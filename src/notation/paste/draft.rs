//! One case while its values arrive, and the checks on its shape once they have.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::notation::fault::{Cause, Fault, Span};
use crate::notation::schema::{Schema, Shape};
use crate::notation::value::{Data, Stated, Value, Written};

#[derive(Default)]
pub struct Draft<'a> {
    schemas: &'a [&'static Schema],
    /// The likeliest problem so far, and a slot for each of its parameters.
    pub problem: usize,
    pub slots: Vec<Option<Value>>,
    /// Whether the first argument came with no name, so that it may be any problem's.
    is_anonymous: bool,
    pub stated: Option<Stated>,
    pub fault: Option<Fault>,
    /// Whether a later argument came by name, after which position means nothing.
    pub named: bool,
    /// Whether a call, an object or a row has ended.
    pub sealed: bool,
    /// Whether its list stood alone, and not in a sentence or in some other table.
    pub stands_alone: bool,
    /// Something that may stand for an argument. It is a fault if a later number would take its place.
    pub barrier: Option<Fault>,
    /// A doubled tab: padding, or an empty cell that lets the answer pass for an argument.
    pub doubled_tab: Option<Span>,
}

impl<'a> Draft<'a> {
    pub fn new(schemas: &'a [&'static Schema]) -> Self {
        Self { schemas, ..Self::default() }
    }

    fn schema(&self) -> &'static Schema {
        self.schemas[self.problem]
    }

    pub fn has_arguments(&self) -> bool {
        !self.slots.is_empty()
    }

    pub fn first(&self) -> Option<&Value> {
        self.slots.first()?.as_ref()
    }

    pub fn has(&self, name: &str) -> bool {
        self.has_arguments()
            && index_of(self.schema(), name).is_some_and(|index| self.slots[index].is_some())
    }

    pub fn is_complete(&self) -> bool {
        self.has_arguments() && self.slots.iter().all(Option::is_some)
    }

    /// The parameter that a value with no name would be given to.
    pub fn awaited(&self) -> Option<(&'static str, Shape)> {
        let index = self
            .slots
            .iter()
            .position(Option::is_none)
            .filter(|&index| index > 0 && !self.sealed)?;
        Some(self.schema().parameters[index])
    }

    pub fn reject(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Fills the slot of this name or, with no name, the first one.
    pub fn fill(&mut self, name: Option<&str>, value: Value) {
        let first = if name.is_none() { Some(&value) } else { self.first() };
        let Some(problem) = self.likeliest(first, name, None) else {
            return self.reject(Cause::Extra.at(value.span));
        };
        self.become_problem(problem);
        self.is_anonymous |= name.is_none();
        let index = name.and_then(|name| index_of(self.schema(), name)).unwrap_or(0);
        self.slots[index] = Some(value);
    }

    /// Fills the awaited slot. A row such as `(7, 8)` fills as many as it has numbers.
    pub fn fill_next(&mut self, value: Value) {
        if self.slots.iter().flatten().count() == 1
            && let Some(problem) = self.likeliest(self.first(), None, Some(value.data.kind()))
        {
            self.become_problem(problem);
        }
        let next = self.slots.iter().take_while(|slot| slot.is_some()).count();
        let free = self.slots[next..].iter().take_while(|slot| slot.is_none()).count();
        let starts_point = self.schema().points.iter().any(|point| point.x == next);
        match &value.data {
            _ if free == 0 => self.reject(Cause::Extra.at(value.span)),
            Data::Row(row)
                if starts_point && row.len() % 2 == 0 && (2..=free).contains(&row.len()) =>
            {
                for (slot, &number) in self.slots[next..].iter_mut().zip(row.iter()) {
                    *slot = Some(Value { data: Data::Int(number), ..value.clone() });
                }
            }
            _ => self.slots[next] = Some(value),
        }
    }

    /// Of the problems that have every name so far, the one that the values' shapes fit best.
    fn likeliest(
        &self,
        first: Option<&Value>,
        name: Option<&str>,
        second: Option<Shape>,
    ) -> Option<usize> {
        let is_named =
            |index: usize| self.slots[index].is_some() && !(index == 0 && self.is_anonymous);
        let parameters = self.schema().parameters.iter().take(self.slots.len());
        let given = parameters.enumerate().filter(|&(index, _)| is_named(index));
        let names: Vec<&str> = given.map(|(_, (name, _))| *name).chain(name).collect();
        let has_names = |&problem: &usize| {
            names.iter().all(|name| index_of(self.schemas[problem], name).is_some())
        };
        (0..self.schemas.len()).filter(has_names).max_by_key(|&problem| {
            let schema = self.schemas[problem];
            let takes_first = first.is_some_and(|first| starts(schema, first));
            let takes_second =
                schema.parameters.get(1).is_some_and(|&(_, kind)| Some(kind) == second);
            (takes_first, takes_second, Reverse(problem))
        })
    }

    fn become_problem(&mut self, problem: usize) {
        let (old, new) = (self.schema().parameters, self.schemas[problem]);
        let mut slots = vec![None; new.parameters.len()];
        for (index, value) in self.slots.drain(..).enumerate().filter(|(_, value)| value.is_some())
        {
            slots[index_of(new, old[index].0).unwrap_or(0)] = value;
        }
        (self.problem, self.slots) = (problem, slots);
    }

    pub fn finish(mut self, text: &str) -> Result<Written, Fault> {
        let own_fault = self.values().find_map(|value| value.fault.as_deref());
        if let Some(fault) = own_fault.or(self.fault.as_ref()) {
            return Err(fault.clone());
        }
        self.check_shapes(text)?;
        let returns = self.schema().returns;
        let arguments: Vec<Value> = self.slots.into_iter().flatten().collect();
        let ends_in_number = arguments.last().is_some_and(|last| last.data.kind() == Shape::Int);
        match (&self.stated, self.doubled_tab) {
            (None, Some(span)) if ends_in_number => return Err(Cause::EmptyCell.at(span)),
            (Some(stated), _) if !self.named && !self.sealed => {
                split_number(text, &arguments, &stated.value)?
            }
            _ => {}
        }
        let is_misshapen = |Stated { value, .. }: &mut Stated| {
            value.data.kind() != returns && value.data != Data::Int(-1)
        };
        match self.stated.take_if(is_misshapen).filter(|stated| stated.certain) {
            Some(stated) => Err(Cause::WrongShape("result", returns).at(stated.value.span)),
            None => Ok(Written { problem: self.problem, arguments, stated: self.stated }),
        }
    }

    fn values(&self) -> impl Iterator<Item = &Value> {
        self.slots.iter().flatten().chain(self.stated.as_ref().map(|stated| &stated.value))
    }

    /// Every argument must be there, and have its parameter's shape. `[]` becomes a list of no rows.
    fn check_shapes(&mut self, text: &str) -> Result<(), Fault> {
        let last = self.values().map(|value| value.span.clone()).max_by_key(|span| span.end);
        let is_lone = self.is_anonymous && self.slots.iter().flatten().count() == 1;
        let schema = self.schema();
        for (slot, &(name, kind)) in self.slots.iter_mut().zip(schema.parameters) {
            let Some(value) = slot else {
                return Err(Cause::Missing(name).at(last.unwrap_or_default()));
            };
            if kind == Shape::Matrix && value.is_empty_list() {
                value.data = Data::Matrix(Rc::default());
            }
            if value.data.kind() != kind {
                return Err(Cause::WrongShape(name, kind).at(value.span.clone()));
            }
            if let (Data::Matrix(matrix), Some(shape)) = (&value.data, schema.row)
                && let Some((row, found)) = matrix.odd_row(shape.width)
            {
                let cause = match row {
                    0 if is_lone => unknown_problem(self.schemas),
                    _ => Cause::RowWidth { shape, row, found },
                };
                return Err(cause.at(value.row_span(text, row)));
            }
        }
        Ok(())
    }
}

pub fn unknown_problem(schemas: &[&Schema]) -> Cause {
    Cause::UnknownProblem { rows: schemas.iter().filter_map(|schema| schema.row).collect() }
}

/// Whether the value has the shape of the schema's first argument.
pub fn starts(schema: &Schema, value: &Value) -> bool {
    match (&value.data, schema.row) {
        (Data::Matrix(matrix), Some(row)) => matrix.width == row.width,
        (data, _) => data.kind() == schema.parameters[0].1,
    }
}

fn index_of(schema: &Schema, name: &str) -> Option<usize> {
    schema.parameters.iter().position(|parameter| parameter.0 == name)
}

/// The answer may really be part of an argument, if a bare comma is unlike the other separators.
fn split_number(text: &str, arguments: &[Value], stated: &Value) -> Result<(), Fault> {
    let numbers = arguments.iter().chain([stated]).filter(|value| value.data.kind() == Shape::Int);
    let spans: Vec<&Span> = numbers.map(|value| &value.span).collect();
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
