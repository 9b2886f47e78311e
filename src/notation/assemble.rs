//! Groups values into cases, a line at a time. Every number ends up in a case, in a fault, or in
//! the count of what was skipped.

use std::collections::VecDeque;
use std::rc::Rc;

use super::draft::{Draft, Stated, Written};
use super::lexer::{self, Lexeme};
use super::rewrite::lines;
use super::scanner::Scanner;
use super::token::{Data, Kind, Role, Token, Value};
use super::{Name, Skipped, names};
use crate::notation::fault::{Cause, Fault, Span};

pub struct Assembler<'a> {
    text: &'a str,
    draft: Draft,
    /// Whether the current line has added to the draft.
    on_draft_line: bool,
    pub done: VecDeque<Result<Written, Fault>>,
    pub skipped: Skipped,
    pub saw_matrix: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(text: &'a str) -> Self {
        let (draft, done, skipped) = Default::default();
        Self { text, draft, on_draft_line: false, done, skipped, saw_matrix: false }
    }

    pub fn take(&mut self, tokens: Vec<Token>) {
        for line in lines(&tokens) {
            let is_prose = self.is_prose(line);
            for (at, token) in line.iter().enumerate() {
                match &token.kind {
                    Kind::Value(value, role) if is_prose => {
                        self.place(value.clone(), prose_role(*role), line, at)
                    }
                    Kind::Value(value, role) => self.place(value.clone(), *role, line, at),
                    Kind::Break => self.finish(),
                    Kind::CallEnd => self.draft.sealed = true,
                    Kind::Poison(fault) => {
                        self.draft.reject(*fault.clone());
                        self.on_draft_line = true;
                    }
                    Kind::Broken(fault) => {
                        if !self.draft.awaits_arguments() {
                            self.finish();
                        }
                        self.draft.reject(*fault.clone());
                        self.finish();
                    }
                    Kind::Skipped => self.skipped.add(token.span.clone()),
                    Kind::Mark(lexeme) => self.pass(*lexeme, line, at),
                    Kind::Name(_) => {}
                }
            }
        }
    }

    pub fn finish(&mut self) {
        let draft = std::mem::take(&mut self.draft);
        match draft.stated {
            _ if draft.has_arguments() || draft.fault.is_some() => {
                self.done.push_back(draft.finish(self.text))
            }
            Some(stated) => self.skipped.add(stated.value.span),
            None => {}
        }
    }

    /// A title or a sentence: words or a date, and nothing that is surely data.
    fn is_prose(&self, line: &[Token]) -> bool {
        let is_data = |token: &Token| {
            token.is_matrix()
                || matches!(token.kind, Kind::Value(_, Role::Named(_)) | Kind::CallEnd)
        };
        let is_date = !self.draft.awaits_arguments()
            && line.iter().any(|token| token.is(Lexeme::Operator) || token.is(Lexeme::Assign(':')));
        let has_no_edges =
            line.iter().filter_map(Token::value).count() > 1 && line.iter().any(is_empty_list);
        !line.iter().any(is_data)
            && !has_no_edges
            && (is_date || (0..line.len()).any(|at| is_loose_word(line, at)))
    }

    fn pass(&mut self, lexeme: Lexeme, line: &[Token], at: usize) {
        let span = line[at].span.clone();
        let doubled = at > 0 && line[at - 1].is(lexeme);
        let leaves_gap = doubled
            && self.on_draft_line
            && line.get(at + 1).is_some_and(|next| next.value().is_some());
        match lexeme {
            Lexeme::Newline => self.on_draft_line = false,
            Lexeme::Comment => self.comment(span),
            _ if !self.draft.awaits_arguments() => {}
            Lexeme::Separator('\t') if leaves_gap => self.draft.doubled_tab = Some(span),
            Lexeme::Separator(_) if leaves_gap => {
                self.draft.barrier = Some(Cause::EmptyCell.at(span))
            }
            Lexeme::Operator if self.on_draft_line => {
                self.draft.barrier = Some(Cause::Computed.at(span))
            }
            Lexeme::Word if is_loose_word(line, at) => {
                self.draft.barrier = Some(Cause::NotANumber.at(span))
            }
            _ => {}
        }
    }

    /// A comment after a case may state its answer, and any other may hide a case.
    fn comment(&mut self, span: Span) {
        let body = lexer::comment_body(self.text, span.clone());
        if self.on_draft_line && self.draft.is_complete() && self.draft.stated.is_none() {
            let tokens = Scanner::new(&self.text[body.clone()]).batch().unwrap_or_default();
            let is_label = |token: &Token| {
                matches!(
                    token.kind,
                    Kind::Name(Name::Answer) | Kind::Mark(Lexeme::Arrow | Lexeme::Assign(_))
                )
            };
            if let Some((last, labels)) = tokens.split_last()
                && let Some(value) =
                    last.value().filter(|value| value.fault.is_none() && !last.is_matrix())
                && labels.iter().all(is_label)
            {
                let span = body.start + value.span.start..body.start + value.span.end;
                self.draft.stated = Some(Stated {
                    value: Value { span, ..value.clone() },
                    certain: !labels.is_empty(),
                });
                return;
            }
        }
        if ["[[", "{{", "(("].iter().any(|opening| self.text[body.clone()].contains(opening)) {
            self.skipped.add(span);
        }
    }

    fn place(&mut self, mut value: Value, role: Role, line: &[Token], at: usize) {
        let awaits = self.draft.awaits_arguments();
        let wants_row = match role {
            Role::Named(name) => !matches!(name, Name::Edges | Name::Rectangles),
            _ => awaits && !self.draft.is_pickup(),
        };
        if let Data::Matrix(matrix) = &value.data
            && matrix.wraps_row
            && wants_row
        {
            value.data = Data::Row(Rc::new(matrix.numbers.clone()));
        }
        let is_list = matches!(value.data, Data::Matrix(_))
            || is_empty_list(&line[at]) && role != Role::Prose && {
                !awaits && line[at + 1..].iter().any(|token| token.value().is_some())
                    || !self.draft.has_arguments()
            };
        self.saw_matrix |= is_list;
        match (role, &value.data) {
            (Role::Named(Name::Answer), _) if is_list && line[at].is_matrix() => {
                self.place_list(value, None)
            }
            (Role::Named(name), _) => self.place_named(name, value),
            _ if is_list => self.place_list(value, None),
            (Role::Positional | Role::Foreign, Data::Row(_))
                if awaits && !self.draft.is_pickup() =>
            {
                self.draft.target = Some(value);
            }
            (Role::Prose, Data::Row(_))
                if awaits && !self.draft.is_pickup() && self.on_draft_line =>
            {
                self.draft.target = Some(value);
            }
            (Role::Positional, _) if awaits => self.place_in_order(value),
            (Role::Positional, Data::Int(_))
                if !self.on_draft_line && numbers_the_row(line, at) =>
            {
                return self.skip(value, line, at);
            }
            (Role::Positional, _) => self.place_leftover(value, line),
            (Role::Foreign | Role::Prose, _) => return self.skip(value, line, at),
        }
        self.on_draft_line = true;
    }

    fn skip(&mut self, value: Value, line: &[Token], at: usize) {
        if self.draft.awaits_arguments() {
            self.draft.barrier.get_or_insert(Cause::Stray.at(value.span.clone()));
        }
        // The number of a heading such as "Test 2" is plainly no data.
        let headings = [
            "테스트",
            "예제",
            "예시",
            "예",
            "케이스",
            "입력",
            "test",
            "case",
            "example",
            "input",
            "return",
        ];
        let before =
            at.checked_sub(1).and_then(|before| names::key(&self.text[line[before].span.clone()]));
        if !before
            .is_some_and(|word| headings.contains(&&*word) && matches!(value.data, Data::Int(_)))
        {
            self.skipped.add(value.span);
        }
    }

    fn place_list(&mut self, value: Value, name: Option<Name>) {
        let refused_earlier =
            self.draft.fault.is_some() && !self.on_draft_line && !self.draft.has_arguments();
        if self.draft.list.is_some() || refused_earlier {
            self.finish();
        }
        (self.draft.list, self.draft.list_name) = (Some(value), name);
        self.draft.sealed = false;
    }

    fn place_named(&mut self, name: Name, value: Value) {
        let taken = match name {
            Name::Edges | Name::Rectangles => return self.place_list(value, Some(name)),
            Name::Answer => self.draft.stated.as_ref().is_some_and(|stated| stated.certain),
            Name::Target => self.draft.target.is_some(),
            Name::Coordinate(index) => self.draft.coordinates[index].is_some(),
            Name::Point(index) => self.draft.coordinates[2 * index].is_some(),
        };
        if taken && self.draft.list.is_some() && !self.draft.is_complete() && self.on_draft_line {
            return self.draft.reject(Cause::Repeated(name).at(value.span));
        }
        if taken || name != Name::Answer && self.draft.is_complete() {
            self.finish();
        }
        self.draft.named |= name != Name::Answer;
        match (name, &value.data) {
            (Name::Target, _) => self.draft.target = Some(value),
            (Name::Coordinate(index), _) => self.draft.coordinates[index] = Some(value),
            (Name::Point(index), Data::Row(row)) if row.len() == 2 => {
                self.spread(&value, 2 * index)
            }
            (Name::Point(_), _) => self.draft.reject(Cause::WrongShape(name).at(value.span)),
            _ => self.draft.stated = Some(Stated { value, certain: true }),
        }
    }

    fn place_in_order(&mut self, value: Value) {
        if let Some(barrier) = self.draft.barrier.take() {
            self.draft.reject(barrier);
        }
        let next = self.draft.coordinates.iter().take_while(|slot| slot.is_some()).count();
        let free = self.draft.coordinates[next..].iter().take_while(|slot| slot.is_none()).count();
        match &value.data {
            Data::Int(_) => self.draft.coordinates[next] = Some(value),
            Data::Row(row) if matches!(row.len(), 2 | 4) && next % 2 == 0 && row.len() <= free => {
                self.spread(&value, next)
            }
            _ => {
                let wrong_shape = Cause::WrongShape(Name::Coordinate(next)).at(value.span);
                self.draft.reject(value.fault.map_or(wrong_shape, |fault| *fault));
            }
        }
    }

    /// Puts the numbers of a row such as `(7, 8)` into the coordinates from `first` on.
    fn spread(&mut self, value: &Value, first: usize) {
        let Data::Row(row) = &value.data else { return };
        for (slot, &number) in self.draft.coordinates[first..].iter_mut().zip(row.iter()) {
            *slot = Some(Value { data: Data::Int(number), ..value.clone() });
        }
    }

    /// A value that no argument needs: the answer if it comes right after a case, else a fault.
    fn place_leftover(&mut self, value: Value, line: &[Token]) {
        let alone = line.iter().filter_map(Token::value).nth(1).is_none();
        let follows_case = self.on_draft_line || alone;
        if self.draft.has_arguments() && follows_case && self.draft.stated.is_none() {
            let named_just_before =
                self.draft.named && !self.draft.sealed && self.draft.target.is_none();
            if !named_just_before {
                self.draft.stated = Some(Stated { value, certain: true });
                return;
            }
        }
        if self.draft.has_arguments() && !self.on_draft_line {
            self.finish();
        }
        let after_digit = self.text[..value.span.start]
            .strip_suffix(',')
            .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
        let cause = match value.data {
            _ if self.draft.named && after_digit => Cause::DigitGroups,
            _ if self.draft.has_arguments() => Cause::Extra,
            Data::Row(_) => Cause::UnknownProblem,
            _ => Cause::Stray,
        };
        let from_comma = value.span.start - usize::from(cause == Cause::DigitGroups);
        self.draft.reject(value.fault.map_or(cause.at(from_comma..value.span.end), |fault| *fault));
    }
}

/// On a line of prose, only a list given to a name can still be an argument.
fn prose_role(role: Role) -> Role {
    if role == Role::Foreign { role } else { Role::Prose }
}

/// Whether a case's list is the next value on the line.
fn numbers_the_row(line: &[Token], at: usize) -> bool {
    line[at + 1..].iter().find(|token| token.value().is_some()).is_some_and(Token::is_matrix)
}

fn is_empty_list(token: &Token) -> bool {
    matches!(token.value(), Some(Value { data: Data::Row(row), .. }) if row.is_empty())
}

/// A word that is not the name of a call.
fn is_loose_word(line: &[Token], at: usize) -> bool {
    let opens_call =
        |next: &Token| next.is(Lexeme::Open('(')) && next.span.start == line[at].span.end;
    line[at].is(Lexeme::Word) && !line.get(at + 1).is_some_and(opens_call)
}
