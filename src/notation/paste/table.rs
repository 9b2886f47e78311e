//! A table of cases: gives each cell its column's name, and drops the columns that are no arguments.

use crate::notation::cells::{self, Cells};
use crate::notation::chars::{fold, has_digit, line_end, nesting, next_line, trim};
use crate::notation::fault::{Cause, Fault, Skipped, Span};
use crate::notation::header::{self, Columns, Header};
use crate::notation::lexer::{Dialect, Lexeme};
use crate::notation::names::{Name, Names};
use crate::notation::scanner::Scanner;
use crate::notation::token::{Kind, Role, Token};

#[derive(Default)]
pub struct Table<'a> {
    cells: Cells,
    /// With their separator, where the rows must be read cell by cell.
    columns: Option<(Vec<Option<Name>>, char)>,
    /// For values that are not in cells: the names in turn, if their order is unusual.
    order: Vec<Name>,
    turn: usize,
    /// The names on the latest lines with one each, as a web table pastes.
    stacked: Vec<&'a str>,
    /// The latest line of words, which is a header if the rows after it have as many cells.
    doubt: Option<Doubt>,
}

struct Doubt {
    span: Span,
    cells: usize,
    is_unclear: bool,
}

impl<'a> Table<'a> {
    /// Reads a header, or applies the latest one to a statement whose values have no names.
    pub fn name_values(
        &mut self,
        text: &'a str,
        tokens: &mut Vec<Token>,
        names: &Names,
        skipped: &mut Skipped,
    ) {
        let Some(first) = tokens.iter().find(|token| !token.is_layout()).cloned() else { return };
        let values = tokens.iter().filter_map(Token::value).count();
        let has_list = tokens.iter().any(Token::is_matrix);
        let has_labels = tokens
            .iter()
            .any(|token| token.is_assign() || matches!(token.kind, Kind::Break | Kind::Broken(_)));
        let has_commas =
            tokens.iter().filter(|token| token.is(Lexeme::Separator(','))).count() >= 4;
        if values == 0 && (!has_labels || has_commas) {
            if self.read_header(text, tokens, names) {
                *tokens = vec![first.marker(Kind::Break)];
            }
            return;
        }
        self.stacked.clear();
        if has_labels || first.is_word() && !has_list {
            return;
        }
        let cells = values + tokens.iter().filter(|token| token.is_word()).count();
        match self.doubt.take().filter(|doubt| {
            has_list && (doubt.is_unclear || (values..=cells + 1).contains(&doubt.cells))
        }) {
            Some(doubt) if doubt.is_unclear => {
                let poison = Token::poison(header::unclear(names, doubt.span.clone()));
                *tokens = vec![first.marker(Kind::Break), poison, first.marker(Kind::Break)];
                self.doubt = Some(doubt);
            }
            Some(doubt) => drop(skipped.unknown_header.get_or_insert(doubt.span)),
            None => tokens.iter_mut().for_each(|token| self.name_in_turn(token)),
        }
    }

    fn read_header(&mut self, text: &'a str, tokens: &[Token], names: &Names) -> bool {
        let written = |token: &Token| &text[token.span.clone()];
        let line = tokens[0].span.start..line_end(text, tokens[0].span.start);
        let separator = cells::separator(&text[line.clone()], None);
        let _ = self.cells.split(&text[..line.end], line.start, separator);
        let cells: Vec<&str> = self.cells.spans.iter().map(|cell| &text[cell.clone()]).collect();
        let mut named: Vec<&str> =
            tokens.iter().filter(|token| token.name().is_some()).map(written).collect();
        if named.len() == 1 && self.stacked.len() < 8 {
            self.stacked.append(&mut named);
            named.clone_from(&self.stacked);
        }
        match (header::read(&cells, names), header::read(&named, names)) {
            (Header::Known(columns), _) if fold(separator) != ' ' => {
                let has_others = cells
                    .iter()
                    .zip(&columns.names)
                    .any(|(cell, name)| name.is_none() && !cell.is_empty());
                self.start(&columns, names);
                if has_others
                    || cells[0].is_empty()
                    || !self.order.is_empty()
                    || fold(separator) == '|'
                {
                    self.columns = Some((columns.names, separator));
                }
            }
            (_, Header::Known(columns)) => self.start(&columns, names),
            (header, _) => {
                // A sentence is no header, though its words may be as many as a row's cells.
                let is_sentence = fold(separator) == ' '
                    && (cells.len() > 7 || cells.iter().any(|cell| cell.len() > 16));
                if cells.len() >= 2 && !is_sentence && tokens.iter().any(Token::is_word) {
                    let is_unclear = matches!(header, Header::Unclear) && cells.len() > 4;
                    let is_header = cells.len() > 4 || fold(separator) != ' ' || !named.is_empty();
                    self.doubt =
                        is_header.then_some(Doubt { span: line, cells: cells.len(), is_unclear });
                }
                return false;
            }
        }
        true
    }

    fn start(&mut self, columns: &Columns, names: &Names) {
        let parameters = names.schemas[columns.problem].signature.parameters;
        let usual = parameters.iter().map(|(name, _)| Name::Argument(name)).chain([Name::Answer]);
        self.order = columns.names.iter().flatten().copied().collect();
        if self.order.iter().zip(usual).all(|(name, usual)| *name == usual) {
            self.order.clear();
        }
        (self.columns, self.doubt, self.turn) = (None, None, 0);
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

    /// The tokens of the record at `at` and its end, if it is a row under the header.
    pub fn row(&mut self, text: &str, at: usize, names: &Names) -> Option<(Vec<Token>, usize)> {
        let (columns, separator) = self.columns.as_ref()?;
        let line = trim(text, at..line_end(text, at), " ");
        let is_other = ["{\"", "# ", "//"].iter().any(|mark| text[line.clone()].starts_with(mark));
        if is_other
            || !text[line.clone()].contains(*separator)
            || !has_digit(&text[line.clone()])
                && text[line.clone()].matches('"').count().is_multiple_of(2)
        {
            if fold(*separator) == '|'
                && !text[line].contains(*separator)
                && !text[..at].ends_with('\r')
            {
                *self = Self::default();
            }
            return None;
        }
        let marker = |kind| Token { kind, span: at..at };
        let mut tokens = vec![marker(Kind::Break)];
        let end = self.cells.split(text, at, *separator).unwrap_or_else(|fault| {
            tokens.push(Token::poison(fault));
            next_line(text, at)
        });
        let mut cells = self.cells.spans.iter().cloned();
        for column in columns {
            let mut cell = cells.next().unwrap_or(line.clone().end..line.end);
            let Some(name) = *column else { continue };
            // A list that is not quoted was split at its own commas.
            let opened = |cell: &Span| text[cell.clone()].chars().map(nesting).sum::<isize>();
            let mut depth = opened(&cell);
            while depth > 0
                && let Some(next) = cells.next()
            {
                (depth, cell.end) = (depth + opened(&next), next.end);
            }
            let written = &text[cell.clone()];
            if written.starts_with(char::is_alphabetic)
                && (written.contains(['=', ':', '〉']) || written.contains("solution("))
            {
                return None;
            }
            if !(name == Name::Answer && cell.is_empty()) {
                tokens.push(read_cell(text, cell, name, names).unwrap_or_else(Token::poison));
            }
        }
        if tokens.iter().all(|token| token.value().is_none())
            && !text[line].contains(['[', '{', '"'])
        {
            return None;
        }
        tokens.extend(cells.next().map(|cell| Token::poison(Cause::Extra.at(cell))));
        tokens.extend([Kind::CallEnd, Kind::Break, Kind::Mark(Lexeme::Newline)].map(marker));
        Some((
            tokens,
            if text[end..].starts_with(['\r', '\n']) { next_line(text, end) } else { end },
        ))
    }
}

fn read_cell(text: &str, cell: Span, name: Name, names: &Names) -> Result<Token, Fault> {
    let mut tokens = Scanner::new(&text[..cell.end], cell.start, Dialect::Paste, names).statement();
    tokens.retain(|token| !token.is_layout());
    match &tokens[..] {
        [] => Err(Cause::EmptyCell.at(cell)),
        [Token { kind: Kind::Value(value, _), .. }] => {
            Ok(Token::of(value.clone(), Role::Named(name)))
        }
        [.., Token { kind: Kind::Broken(fault), .. }] => Err(*fault.clone()),
        _ if tokens.iter().filter_map(Token::value).count() > 1 => Err(Cause::DigitGroups.at(cell)),
        _ => Err(Cause::NotANumber.at(cell)),
    }
}
