//! The header of a table of cases, and the names that it gives to the values under it.

use super::records::Records;
use crate::notation::cells::{self, Cells};
use crate::notation::chars::{fold, line_end};
use crate::notation::fault::{Skipped, Span};
use crate::notation::header::{self, Columns, Header};
use crate::notation::lexer::Lexeme;
use crate::notation::names::{Name, Names};
use crate::notation::token::{Kind, Role, Token};

#[derive(Default)]
pub struct Table<'a> {
    /// Where the rows must be read cell by cell.
    records: Option<Records>,
    /// For values that are not in cells: the names in turn, if their order is unusual.
    order: Vec<Name>,
    turn: usize,
    /// The names on the latest lines with one each, as a web table pastes.
    stacked: Vec<&'a str>,
    doubt: Option<Doubt>,
}

/// The latest line of words, which is a header if the rows after it have as many cells.
struct Doubt {
    span: Span,
    cells: usize,
    is_unclear: bool,
}

impl<'a> Table<'a> {
    /// The tokens of the record at `at` and its end, if it is a row under the header.
    pub fn row(&mut self, text: &str, at: usize, names: &Names) -> Option<(Vec<Token>, usize)> {
        if self.records.as_ref()?.end_at(text, at) {
            *self = Self::default();
        }
        self.records.as_mut()?.read(text, at, names)
    }

    /// Reads a header, or applies the latest one to a statement whose values have no names.
    pub fn name_values(
        &mut self,
        text: &'a str,
        tokens: &mut Vec<Token>,
        names: &Names,
        skipped: &mut Skipped,
    ) {
        let Some(first) = tokens.iter().find(|token| !token.is_layout()) else { return };
        let (starts_with_word, gap) = (first.is_word(), first.marker(Kind::Break));
        let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
        let (values, words) = (count(|token| token.value().is_some()), count(Token::is_word));
        let has_list = count(Token::is_matrix) > 0;
        let has_labels =
            count(|token| token.is_assign() || matches!(token.kind, Kind::Break | Kind::Broken(_)))
                > 0;
        if values == 0 && (!has_labels || count(|token| token.is(Lexeme::Separator(','))) >= 4) {
            if self.read_header(text, tokens, names) {
                *tokens = vec![gap];
            }
            return;
        }
        self.stacked.clear();
        if has_labels || starts_with_word && !has_list {
            return;
        }
        match self.doubt.take().filter(|_| has_list) {
            Some(doubt) if doubt.is_unclear => {
                let poison = Token::poison(header::unclear(names, doubt.span.clone()));
                (*tokens, self.doubt) = (vec![gap.clone(), poison, gap], Some(doubt));
            }
            Some(doubt) if (values..=values + words + 1).contains(&doubt.cells) => {
                skipped.unknown_header.get_or_insert(doubt.span);
            }
            _ => tokens.iter_mut().for_each(|token| self.name_in_turn(token)),
        }
    }

    /// Whether a line without values is a header that names every argument.
    fn read_header(&mut self, text: &'a str, tokens: &[Token], names: &Names) -> bool {
        let line = tokens[0].span.start..line_end(text, tokens[0].span.start);
        let (separator, mut cells) =
            (cells::separator(&text[line.clone()], None), Cells::default());
        let _ = cells.split(&text[..line.end], line.start, separator);
        let (cells, has_cells) = (cells.written(text), fold(separator) != ' ');
        let named = self.names_so_far(text, tokens);
        match (header::read(&cells, names), header::read(&named, names)) {
            (Header::Known(columns), _) if has_cells => {
                self.start(&columns, names);
                let has_others = cells
                    .iter()
                    .zip(&columns.names)
                    .any(|(cell, name)| name.is_none() && !cell.is_empty());
                let is_usual = self.order.is_empty() && !has_others && !cells[0].is_empty();
                if !is_usual || fold(separator) == '|' {
                    self.records = Some(Records::new(columns.names, separator));
                }
            }
            (_, Header::Known(columns)) => self.start(&columns, names),
            (header, _) => {
                // A sentence is no header, though its words may be as many as a row's cells.
                let is_sentence =
                    !has_cells && (cells.len() > 7 || cells.iter().any(|cell| cell.len() > 16));
                if cells.len() >= 2 && !is_sentence && tokens.iter().any(Token::is_word) {
                    let is_unclear = matches!(header, Header::Unclear) && cells.len() > 4;
                    let may_be_header = cells.len() > 4 || has_cells || !named.is_empty();
                    self.doubt = may_be_header.then_some(Doubt {
                        span: line,
                        cells: cells.len(),
                        is_unclear,
                    });
                }
                return false;
            }
        }
        true
    }

    /// The names on this line or, if it has only one, on those stacked above it too.
    fn names_so_far(&mut self, text: &'a str, tokens: &[Token]) -> Vec<&'a str> {
        let named = tokens.iter().filter(|token| token.name().is_some());
        let named: Vec<&str> = named.map(|token| &text[token.span.clone()]).collect();
        if named.len() != 1 || self.stacked.len() >= 8 {
            return named;
        }
        self.stacked.extend(named);
        self.stacked.clone()
    }

    fn start(&mut self, columns: &Columns, names: &Names) {
        let parameters = names.schemas[columns.problem].signature.parameters;
        let usual = parameters.iter().map(|(name, _)| Name::Argument(name)).chain([Name::Answer]);
        self.order = columns.names.iter().flatten().copied().collect();
        if self.order.iter().zip(usual).all(|(name, usual)| *name == usual) {
            self.order.clear();
        }
        (self.records, self.doubt, self.turn) = (None, None, 0);
    }

    fn name_in_turn(&mut self, token: &mut Token) {
        let is_list = token.is_matrix();
        if let (Kind::Value(_, role), len @ 1..) = (&mut token.kind, self.order.len()) {
            // A row may leave out its answer.
            self.turn += usize::from(is_list && self.order[self.turn % len] == Name::Answer);
            *role = Role::Named(self.order[self.turn % len]);
            self.turn += 1;
        }
    }
}
