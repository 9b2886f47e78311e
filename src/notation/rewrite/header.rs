//! A table of cases: gives each cell its column's name, and drops the columns that are no arguments.

use super::lines;
use crate::notation::fault::{Cause, Span};
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name};
use crate::notation::token::{Kind, Role, Token};

#[derive(Default)]
pub struct Header {
    /// Empty when there is no header, or one in the usual order, where position says it all.
    columns: Vec<Option<Name>>,
    separator: Option<char>,
    /// For values that are not in cells: the named column that comes next.
    cursor: usize,
    /// The names on the latest lines with one each, as a web table pastes.
    stacked: Vec<Option<Name>>,
    /// A header whose names are unknown but show an unusual order. Its rows cannot be read.
    unclear: Option<Span>,
}

impl Header {
    pub fn name_cells(&mut self, text: &str, tokens: Vec<Token>) -> Vec<Token> {
        let mut out = Vec::with_capacity(tokens.len());
        for line in lines(&tokens) {
            let speaks_for_itself = |token: &Token| {
                matches!(token.kind, Kind::Break | Kind::Broken(_) | Kind::Mark(Lexeme::Assign(_)))
                    || names::is_solution(&text[token.span.clone()])
            };
            let has_values = line.iter().any(|token| token.value().is_some());
            if line.iter().any(speaks_for_itself) {
                self.stacked.clear();
                out.extend_from_slice(line);
            } else if has_values {
                self.stacked.clear();
                self.name_row(line, &mut out);
            } else if self.read(text, line) {
                out.push(line[0].marker(Kind::Break));
            } else {
                out.extend_from_slice(line);
            }
        }
        out
    }

    /// Whether `line` is a header, or completes one.
    fn read(&mut self, text: &str, line: &[Token]) -> bool {
        let mut named: Vec<Option<Name>> = line.iter().filter_map(Token::name).map(Some).collect();
        if named.len() == 1 && self.stacked.len() < 8 {
            self.stacked.append(&mut named);
            named.clone_from(&self.stacked);
        }
        let names: Vec<Name> = named.iter().flatten().copied().collect();
        let Some(arguments) = Name::complete_set(&names) else {
            let words =
                line.iter().filter(|token| token.is_word()).map(|token| &text[token.span.clone()]);
            let is_unclear = line.iter().any(|token| token.name() == Some(Name::Rectangles))
                && names::axes_are_shuffled(words) == Some(true);
            self.unclear = is_unclear
                .then(|| line[0].span.start..line[line.len() - 1].span.start)
                .or(self.unclear.take());
            return is_unclear;
        };
        self.unclear = None;
        let separator = line.iter().find_map(|token| match token.kind {
            Kind::Mark(Lexeme::Separator(mark)) => Some(mark),
            _ => None,
        });
        let cells = cells(line, separator);
        let columns: Vec<_> = cells.iter().map(|cell| cell.iter().find_map(Token::name)).collect();
        let in_cells = columns.iter().flatten().eq(&names);
        let has_index = cells.first().is_some_and(|cell| cell.is_empty()) && separator != Some('|');
        let has_others = has_index
            || cells.iter().zip(&columns).any(|(cell, name)| name.is_none() && !cell.is_empty());
        let usual = names.strip_suffix(&[Name::Answer]).unwrap_or(&names) == arguments;
        (self.columns, self.separator) = match () {
            _ if usual && !(in_cells && has_others) => (Vec::new(), None),
            _ if in_cells => (columns, separator),
            _ => (named, None),
        };
        self.cursor = 0;
        true
    }

    fn name_row(&mut self, line: &[Token], out: &mut Vec<Token>) {
        let cells = cells(line, self.separator);
        let is_title = line[0].is_word() && !line.iter().any(Token::is_matrix);
        if let Some(header) = self.unclear.clone().filter(|_| !is_title) {
            let poison = Kind::Poison(Box::new(Cause::UnclearHeader.at(header)));
            return out.extend([Kind::Break, poison, Kind::Break].map(|kind| line[0].marker(kind)));
        }
        if self.columns.is_empty() || is_title {
            return out.extend_from_slice(line);
        }
        if cells.len() < 2 {
            return out.extend(line.iter().map(|token| self.name_in_turn(token)));
        }
        out.push(line[0].marker(Kind::Break));
        for (index, cell) in cells.iter().enumerate() {
            let poison =
                |cause: Cause, span| line[0].marker(Kind::Poison(Box::new(cause.at(span))));
            match (self.columns.get(index), cell) {
                (Some(None), _) | (None | Some(Some(Name::Answer)), []) => {}
                (Some(Some(_)), []) => out.push(poison(
                    Cause::EmptyCell,
                    line[0].span.start..line[line.len() - 1].span.start,
                )),
                (Some(Some(name)), [only]) if only.value().is_some() => {
                    out.push(named(only, *name))
                }
                (column, [first, ..]) => {
                    let numeric = cell.iter().filter_map(Token::value).count() > 1;
                    let cause = match column {
                        None => Cause::Extra,
                        Some(_) if numeric => Cause::DigitGroups,
                        Some(_) => Cause::NotANumber,
                    };
                    out.push(poison(cause, first.span.start..cell[cell.len() - 1].span.end));
                }
            }
        }
        out.extend(
            [Kind::Break, Kind::Mark(Lexeme::Newline)]
                .map(|kind| line[line.len() - 1].marker(kind)),
        );
    }

    fn name_in_turn(&mut self, token: &Token) -> Token {
        if token.value().is_none() {
            return token.clone();
        }
        let names: Vec<Name> = self.columns.iter().flatten().copied().collect();
        // A row may leave out its answer.
        if token.is_matrix() && names[self.cursor % names.len()] == Name::Answer {
            self.cursor += 1;
        }
        self.cursor += 1;
        named(token, names[(self.cursor - 1) % names.len()])
    }
}

fn named(token: &Token, name: Name) -> Token {
    let mut token = token.clone();
    if let Kind::Value(_, role) = &mut token.kind {
        *role = Role::Named(name);
    }
    token
}

fn cells(line: &[Token], separator: Option<char>) -> Vec<&[Token]> {
    let end = line.iter().rposition(|token| !token.is_layout()).map_or(0, |last| last + 1);
    line[..end]
        .split(|token| separator.is_some_and(|mark| token.is(Lexeme::Separator(mark))))
        .collect()
}
