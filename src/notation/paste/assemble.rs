//! Groups values into cases, a line at a time. Every number ends up in a case, in a fault, or in
//! the count of what was skipped, except in a page's prose.

use std::rc::Rc;

use super::draft::{self, Draft};
use crate::notation::fault::{Cause, Fault, Skipped, Span};
use crate::notation::lexer::{self, Dialect, Lexeme};
use crate::notation::names::{self, Name, Names};
use crate::notation::scanner::Scanner;
use crate::notation::token::{Kind, Role, Token};
use crate::notation::value::{Data, Stated, Value, Written};
use crate::signature::Type;

/// The number after such a word, as in "Test 2", is plainly no data.
const HEADINGS: &str = "테스트 예제 예시 예 케이스 입력 test case example input return";

pub struct Assembler<'a> {
    names: &'a Names,
    draft: Draft<'a>,
    /// Whether the current line has added to the draft.
    on_draft_line: bool,
    /// In a page, values that make no case are prose, and no fault.
    pub in_document: bool,
    pub done: Vec<Result<Written, Fault>>,
    pub skipped: Skipped,
    pub saw_list: bool,
}

/// A token with the line round it.
#[derive(Clone, Copy)]
struct Place<'a> {
    text: &'a str,
    line: &'a [Token],
    at: usize,
}

impl<'a> Assembler<'a> {
    pub fn new(names: &'a Names) -> Self {
        let (on_draft_line, in_document, done, skipped, saw_list) = Default::default();
        Self {
            names,
            draft: Draft::new(&names.schemas),
            on_draft_line,
            in_document,
            done,
            skipped,
            saw_list,
        }
    }

    pub fn take(&mut self, text: &str, tokens: &[Token]) {
        for line in tokens.split_inclusive(|token| token.is(Lexeme::Newline)) {
            let is_prose = self.is_prose(line);
            for (at, token) in line.iter().enumerate() {
                let place = Place { text, line, at };
                match &token.kind {
                    // On a line of prose, only a list given to a name can still be an argument.
                    Kind::Value(value, role) if is_prose && *role != Role::Foreign => {
                        self.place(value.clone(), Role::Prose, place)
                    }
                    Kind::Value(value, role) => self.place(value.clone(), *role, place),
                    Kind::Break => self.finish(text),
                    Kind::CallEnd => self.draft.sealed = true,
                    Kind::Poison(fault) => {
                        self.draft.reject(*fault.clone());
                        (self.draft.stands_alone, self.on_draft_line) = (true, true);
                    }
                    Kind::Broken(fault) => {
                        if self.draft.awaited().is_none() {
                            self.finish(text);
                        }
                        self.draft.reject(*fault.clone());
                        self.draft.stands_alone = true;
                        self.finish(text);
                    }
                    Kind::Skipped => self.skipped.add(token.span.clone()),
                    Kind::Mark(lexeme) => self.pass(*lexeme, place),
                    Kind::Name(_) => {}
                }
            }
        }
    }

    /// Takes a case that has every argument, though their shapes are not yet checked.
    pub fn take_whole(&mut self, text: &str, case: Written) {
        self.finish(text);
        self.draft.slots = case.arguments.into_iter().map(Some).collect();
        (self.draft.problem, self.draft.stated, self.draft.sealed) =
            (case.problem, case.stated, true);
        (self.saw_list, self.on_draft_line) = (true, false);
    }

    pub fn finish(&mut self, text: &str) {
        let draft = std::mem::replace(&mut self.draft, Draft::new(&self.names.schemas));
        if !draft.has_arguments() && draft.fault.is_none() {
            return draft.stated.into_iter().for_each(|stated| self.skip(stated.value.span));
        }
        // In a page, a list with nothing after it may be any grid.
        let is_bare = draft.fault.is_none() && draft.slots.iter().flatten().count() == 1;
        let is_prose = self.in_document
            && (!draft.stands_alone || is_bare)
            && !(draft.sealed && draft.has_arguments());
        let list = draft
            .first()
            .filter(|first| first.data.kind() == Type::Matrix)
            .map(|first| first.span.clone());
        match draft.finish(text) {
            Err(_) if is_prose => list.into_iter().for_each(|span| self.skipped.add(span)),
            case => self.done.push(case),
        }
    }

    fn skip(&mut self, span: Span) {
        if !self.in_document {
            self.skipped.add(span);
        }
    }

    /// A title or a sentence: words or a date, and nothing that is surely data.
    fn is_prose(&self, line: &[Token]) -> bool {
        let has_labels =
            !self.in_document || line[0].name().is_some() || line.iter().any(Token::is_assign);
        let is_data = |token: &Token| match token.kind {
            Kind::Value(_, Role::Named(_)) if has_labels => true,
            _ => token.is_matrix() || matches!(token.kind, Kind::CallEnd),
        };
        let is_date = self.draft.awaited().is_none()
            && line.iter().any(|token| token.is(Lexeme::Operator) || token.is(Lexeme::Assign(':')));
        let has_no_rows =
            line.iter().filter_map(Token::value).count() > 1 && line.iter().any(is_empty_list);
        !line.iter().any(is_data)
            && !has_no_rows
            && (is_date && !line[0].is(Lexeme::Arrow)
                || (0..line.len()).any(|at| is_loose_word(line, at)))
    }

    fn pass(&mut self, lexeme: Lexeme, Place { text, line, at }: Place) {
        let span = line[at].span.clone();
        let doubled = at > 0 && line[at - 1].is(lexeme);
        let leaves_gap = doubled
            && self.on_draft_line
            && line.get(at + 1).is_some_and(|next| next.value().is_some());
        let barrier = match lexeme {
            Lexeme::Newline => return self.on_draft_line = false,
            Lexeme::Comment => return self.comment(text, span),
            _ if self.draft.awaited().is_none() => return,
            Lexeme::Separator('\t') if leaves_gap => return self.draft.doubled_tab = Some(span),
            Lexeme::Separator(_) if leaves_gap => Cause::EmptyCell,
            Lexeme::Operator if self.on_draft_line => Cause::Computed,
            Lexeme::Word if is_loose_word(line, at) => Cause::NotANumber,
            _ => return,
        };
        self.draft.barrier = Some(barrier.at(span));
    }

    /// A comment after a case may state its answer, and any other may hide a case.
    fn comment(&mut self, text: &str, span: Span) {
        let body = lexer::comment_body(text, span.clone());
        if self.on_draft_line && self.draft.is_complete() && self.draft.stated.is_none() {
            let tokens =
                Scanner::new(&text[..body.end], body.start, Dialect::Paste, self.names).statement();
            let is_label = |token: &Token| {
                token.name() == Some(Name::Answer) || token.is(Lexeme::Arrow) || token.is_assign()
            };
            if let Some((last, labels)) = tokens.split_last()
                && let Some(value) =
                    last.value().filter(|value| value.fault.is_none() && !last.is_matrix())
                && labels.iter().all(is_label)
            {
                return self.draft.stated =
                    Some(Stated { value: value.clone(), certain: !labels.is_empty() });
            }
        }
        if ["[[", "{{", "(("].iter().any(|opening| text[body.clone()].contains(opening)) {
            self.skipped.add(span);
        }
    }

    fn place(&mut self, mut value: Value, role: Role, place: Place) {
        let Place { text, line, at } = place;
        let awaited = self.draft.awaited().map(|(_, kind)| kind);
        let wants_row = match role {
            Role::Named(name) => !self.names.has_type(name, Type::Matrix),
            _ => awaited == Some(Type::Row),
        };
        if let Data::Matrix(matrix) = &value.data
            && matrix.wraps_row
            && wants_row
        {
            value.data = Data::Row(Rc::new(matrix.numbers()));
        }
        let kind = value.data.kind();
        let next_value = || line[at + 1..].iter().find(|token| token.value().is_some());
        // In a page, `[]` is far likelier a part of some printed graph than a tree with no edges.
        let may_have_no_rows = || {
            role != Role::Prose
                && (!self.in_document
                    || line[at..].iter().take(8).any(|token| matches!(token.kind, Kind::CallEnd)))
                && (awaited.is_none() && next_value().is_some() || !self.draft.has_arguments())
        };
        let is_list = kind == Type::Matrix || is_empty_list(&line[at]) && may_have_no_rows();
        let starts_case = is_list && awaited != Some(Type::Matrix)
            || role == Role::Positional
                && awaited.is_none()
                && !self.on_draft_line
                && self.names.schemas.iter().any(|schema| draft::starts(schema, &value));
        // Such as the number of a row, or of a case in a list of them.
        let leads_row = (kind == Type::Int && !self.on_draft_line
            || at > 0 && line[at - 1].nesting() > 0)
            && next_value().is_some_and(Token::is_matrix);
        self.saw_list |= is_list;
        match role {
            Role::Named(Name::Answer) if kind == Type::Matrix => {
                self.place_first(value, None, place)
            }
            Role::Named(name) => self.place_named(name, value, place),
            _ if starts_case => self.place_first(value, None, place),
            _ if kind != Type::Int
                && awaited == Some(kind)
                && (role != Role::Prose || self.on_draft_line) =>
            {
                self.draft.fill_next(value)
            }
            Role::Positional if awaited.is_some() => {
                self.draft
                    .barrier
                    .take()
                    .into_iter()
                    .for_each(|barrier| self.draft.reject(barrier));
                self.draft.fill_next(value);
            }
            Role::Positional if !leads_row => self.place_leftover(value, place),
            _ => {
                if awaited.is_some() {
                    self.draft.barrier.get_or_insert(Cause::Stray.at(value.span.clone()));
                }
                let before =
                    at.checked_sub(1).map(|before| names::key(&text[line[before].span.clone()]));
                if kind != Type::Int
                    || !HEADINGS.split(' ').any(|heading| Some(heading) == before.as_deref())
                {
                    self.skip(value.span);
                }
                return;
            }
        }
        self.on_draft_line = true;
    }

    fn place_first(&mut self, value: Value, name: Option<&str>, Place { text, line, at }: Place) {
        let refused_earlier = self.draft.fault.is_some() && !self.draft.has_arguments();
        let is_apart = refused_earlier || self.in_document && name.is_none();
        if self.draft.first().is_some() || is_apart && !self.on_draft_line {
            self.finish(text);
        }
        let near = at.saturating_sub(32)..line.len().min(at + 32);
        let in_prose = line[0].is(Lexeme::Separator('|'))
            || near.into_iter().any(|at| is_loose_word(line, at));
        self.draft.fill(name, value);
        (self.draft.sealed, self.draft.stands_alone) =
            (false, self.draft.stands_alone || !in_prose);
    }

    fn place_named(&mut self, name: Name, value: Value, place: Place) {
        let axes =
            |point| ["x", "y"].map(|axis| self.names.axis(point, axis).map_or("", Name::official));
        let taken = match name {
            Name::Argument(first) if self.names.is_first(name) => {
                return self.place_first(value, Some(first), place);
            }
            Name::Argument(name) => self.draft.has(name),
            Name::Point(point) => self.draft.has(axes(point)[0]),
            Name::Answer => self.draft.stated.as_ref().is_some_and(|stated| stated.certain),
        };
        if taken && self.draft.first().is_some() && !self.draft.is_complete() && self.on_draft_line
        {
            return self.draft.reject(Cause::Repeated(name.official()).at(value.span));
        }
        let axes = if let Name::Point(point) = name { axes(point) } else { [""; 2] };
        if taken || name != Name::Answer && self.draft.is_complete() {
            self.finish(place.text);
        }
        self.draft.named |= name != Name::Answer;
        match (name, &value.data) {
            (Name::Argument(name), _) => self.draft.fill(Some(name), value),
            (Name::Point(_), Data::Row(row)) if row.len() == 2 => {
                for (axis, &number) in axes.into_iter().zip(row.iter()) {
                    self.draft.fill(Some(axis), Value { data: Data::Int(number), ..value.clone() });
                }
            }
            (Name::Point(point), _) => self.draft.reject(Cause::NotAPair(point).at(value.span)),
            (Name::Answer, _) => self.draft.stated = Some(Stated { value, certain: true }),
        }
    }

    /// A value that no argument needs: the answer if it comes right after a case, else a fault.
    fn place_leftover(&mut self, value: Value, Place { text, line, .. }: Place) {
        let follows_case =
            self.on_draft_line || line.iter().filter_map(Token::value).nth(1).is_none();
        let ends_in_number = self
            .draft
            .slots
            .last()
            .is_none_or(|last| last.as_ref().is_none_or(|last| last.data.kind() == Type::Int));
        let named_just_before = self.draft.named && !self.draft.sealed && ends_in_number;
        if self.draft.has_arguments()
            && follows_case
            && self.draft.stated.is_none()
            && !named_just_before
        {
            return self.draft.stated =
                Some(Stated { value, certain: self.on_draft_line || !self.in_document });
        }
        if self.draft.has_arguments() && !self.on_draft_line {
            self.finish(text);
        }
        let after_digit = text[..value.span.start]
            .strip_suffix(',')
            .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
        let cause = match value.data {
            _ if self.draft.named && after_digit => Cause::DigitGroups,
            _ if self.draft.has_arguments() => Cause::Extra,
            Data::Row(_) => draft::unknown_problem(&self.names.schemas),
            _ => Cause::Stray,
        };
        let from_comma = value.span.start - usize::from(cause == Cause::DigitGroups);
        self.draft.reject(value.fault.map_or(cause.at(from_comma..value.span.end), |fault| *fault));
    }
}

fn is_empty_list(token: &Token) -> bool {
    token.value().is_some_and(Value::is_empty_list)
}

/// A word that is not the name of a call.
fn is_loose_word(line: &[Token], at: usize) -> bool {
    let opens_call =
        |next: &Token| next.is(Lexeme::Open('(')) && next.span.start == line[at].span.end;
    line[at].is(Lexeme::Word) && !line.get(at + 1).is_some_and(opens_call)
}
