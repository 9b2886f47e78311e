//! Rows as one list of lists.

use std::rc::Rc;

use crate::notation::chars::nesting;
use crate::notation::fault::{Cause, Fault, Skipped};
use crate::notation::header::{self, Header};
use crate::notation::lexer::Dialect;
use crate::notation::matrix::Matrix;
use crate::notation::names::Names;
use crate::notation::scanner::Scanner;
use crate::notation::token::Kind;
use crate::notation::value::{Data, row_span};

/// The rows, if the text is one list of lists. Any other value in it is a fault or is noted.
pub fn read<const N: usize>(
    text: &str,
    names: &Names,
    skipped: &mut Skipped,
) -> Result<Option<Rc<Matrix>>, Fault> {
    let mut depth = 0;
    let nests = text.chars().take(1 << 14).any(|c| {
        depth += nesting(c);
        depth >= 2
    });
    if !nests || super::table::has_header(text, 0, names) {
        return Ok(None);
    }
    let (mut scanner, mut list, mut header, mut others) =
        (Scanner::new(text, 0, Dialect::Paste, names), None, None, Skipped::default());
    while scanner.at() < text.len() || scanner.is_in_list() {
        let tokens = scanner.statement();
        header = header.or_else(|| header::listed(&tokens, N));
        for (at, token) in tokens.iter().enumerate() {
            let is_labelled = at > 0 && (tokens[at - 1].is_word() || tokens[at - 1].is_assign());
            match &token.kind {
                Kind::Broken(fault) => return Err(*fault.clone()),
                Kind::Value(value, _) => match (&value.data, &value.fault) {
                    (Data::Matrix(_), Some(fault)) => return Err(*fault.clone()),
                    (Data::Matrix(matrix), None) if list.is_none() => list = Some(matrix.clone()),
                    (Data::Int(_), _) if is_labelled || list.is_none() => {
                        others.add(token.span.clone())
                    }
                    (Data::Row(_), _) if is_labelled && header.is_some() => {}
                    _ => return Err(Cause::BesideList.at(token.span.clone())),
                },
                _ => {}
            }
        }
    }
    let Some(list) = list else { return Ok(None) };
    *skipped = others;
    let (mut width, mut order) = (N, None);
    if let Some(words) = header {
        let cells: Vec<&str> = words.iter().map(|word| &text[word.clone()]).collect();
        let span = words[0].start..words[words.len() - 1].end;
        match header::read(&cells, names) {
            Header::Known(columns) if let Some(known) = columns.order::<N>() => {
                (width, order) = (cells.len(), Some(known))
            }
            Header::Unknown => skipped.unknown_header = Some(span),
            _ => return Err(header::unclear(names, span)),
        }
    }
    if let Some((row, found)) = list.odd_row(width) {
        let shape = names.schemas[0].row.filter(|_| width == N);
        let cause = shape.map_or(Cause::CellCount { found, expected: width }, |shape| {
            Cause::RowWidth { shape, row, found }
        });
        return Err(cause.at(row_span(text, list.starts[row] as usize)));
    }
    let Some(order) = order else { return Ok(Some(list)) };
    let mut picked = Matrix::default();
    for (row, &start) in list.numbers().chunks(width).zip(&list.starts) {
        picked.push_row(start as usize, &order.map(|column| row[column]));
    }
    Ok(Some(Rc::new(picked)))
}
