//! Gives each value the role that the words before it imply.

use crate::notation::fault::{Cause, Span};
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name};
use crate::notation::token::{Data, Kind, Role, Token};

#[derive(Default)]
pub struct Labels {
    /// The name that waits for a value.
    pending: Option<Name>,
    /// Whether `=` or `:` has followed it.
    assigned: bool,
    /// Whether another word has followed it, or its `=`.
    interrupted: bool,
    /// The point that a bare `x` or `y` belongs to.
    owner: Option<usize>,
}

impl Labels {
    pub fn assign_roles(&mut self, text: &str, tokens: &mut [Token]) {
        for at in 0..tokens.len() {
            match tokens[at].kind {
                Kind::Value(_, Role::Positional) => {
                    let role = self.role(text, tokens, at);
                    let operator = [at + 1, at.wrapping_sub(1)]
                        .into_iter()
                        .find(|&side| changes(text, tokens, at, side));
                    let fault =
                        operator.map(|side| Box::new(Cause::Computed.at(around(tokens, at, side))));
                    let called = changing_call(text, tokens, at)
                        .map(|span| Box::new(Cause::Computed.at(span)));
                    if let Kind::Value(value, slot) = &mut tokens[at].kind {
                        *slot = role;
                        value.fault = value.fault.take().or(fault).or(called);
                    }
                }
                // A statement, where `Return` or `return:` would be a label.
                Kind::Name(_) if text[tokens[at].span.start..].starts_with("return ") => {
                    *self = Self::default()
                }
                Kind::Name(name) => self.expect(name),
                Kind::Mark(Lexeme::Word) => {
                    let word = &text[tokens[at].span.clone()];
                    let axis = names::key(word)
                        .and_then(|key| ["x", "y"].iter().position(|axis| *axis == key));
                    if let Some((owner, axis)) = self.owner.zip(axis) {
                        tokens[at].kind = Kind::Name(Name::Coordinate(2 * owner + axis));
                        self.expect(Name::Coordinate(2 * owner + axis));
                    } else {
                        self.pending.take_if(|_| names::is_solution(word));
                        self.interrupted = true;
                    }
                }
                Kind::Mark(Lexeme::Arrow) if self.pending.is_none() || self.interrupted => {
                    self.expect(Name::Answer);
                    self.assigned = true;
                }
                Kind::Mark(Lexeme::Assign(_) | Lexeme::Arrow) => {
                    (self.assigned, self.interrupted) = (true, false)
                }
                Kind::Mark(Lexeme::Separator(mark)) => {
                    self.pending.take_if(|_| {
                        self.interrupted || self.assigned && matches!(mark, ',' | ';')
                    });
                }
                Kind::Mark(Lexeme::Newline) => {
                    let ends_sentence = at >= 2 && tokens[at - 2].is_word() && !self.assigned;
                    self.pending.take_if(|_| self.interrupted || ends_sentence);
                }
                // The bracket of a type such as `List[int]` is followed by `=`.
                Kind::Mark(Lexeme::Close(']')) if self.interrupted => {}
                Kind::Value(..)
                | Kind::Break
                | Kind::Broken(_)
                | Kind::CallEnd
                | Kind::Mark(Lexeme::Close(_)) => *self = Self::default(),
                _ => {}
            }
        }
    }

    fn expect(&mut self, name: Name) {
        let owner = if let Name::Point(owner) = name { Some(owner) } else { self.owner };
        *self = Self { pending: Some(name), assigned: false, interrupted: false, owner };
    }

    fn role(&mut self, text: &str, tokens: &[Token], at: usize) -> Role {
        let token = |at: usize| tokens.get(at).filter(|token| !token.is(Lexeme::Newline));
        let (before, after) = (token(at.wrapping_sub(1)), token(at + 1));
        let is_assign = |token: Option<&Token>| {
            token.is_some_and(|token| matches!(token.kind, Kind::Mark(Lexeme::Assign(_))))
        };
        let data = tokens[at].value().map(|value| &value.data);
        let scalar = matches!(data, Some(Data::Int(_)));
        let numbers_the_line =
            before.is_none() && after.is_some_and(|next| next.is_word() || next.is_matrix()) && {
                let short_row = matches!(data, Some(Data::Row(row)) if row.len() == 1);
                short_row || text[tokens[at].span.clone()].ends_with('.')
            };
        let is_label = before.is_none_or(Token::is_word) && is_assign(after);
        if numbers_the_line || scalar && is_label {
            return Role::Prose;
        }
        match self.pending.take() {
            Some(Name::Answer)
                if matches!(data, Some(Data::Matrix(matrix)) if !matrix.wraps_row)
                    && !self.assigned =>
            {
                Role::Positional
            }
            Some(Name::Edges | Name::Rectangles | Name::Point(_)) if scalar && !self.assigned => {
                Role::Prose
            }
            Some(name) if !self.interrupted || self.assigned && !scalar => Role::Named(name),
            _ if before.is_some_and(Token::is_word) => Role::Prose,
            _ if !is_assign(before) => Role::Positional,
            _ => match token(at.wrapping_sub(2)).map(|token| &token.kind) {
                Some(Kind::CallEnd | Kind::Mark(Lexeme::Close(')'))) => Role::Named(Name::Answer),
                Some(Kind::Value(_, Role::Positional))
                    if tokens[at - 1].is(Lexeme::Assign('=')) =>
                {
                    Role::Named(Name::Answer)
                }
                _ => Role::Foreign,
            },
        }
    }
}

/// Whether the token at `side` is an operator that makes the value at `at` part of an expression.
fn changes(text: &str, tokens: &[Token], at: usize, side: usize) -> bool {
    let is_row =
        |token: &Token| matches!(token.value().map(|value| &value.data), Some(Data::Row(_)));
    let is_subscript = |next: &Token| {
        side > at && is_row(&tokens[at]) && is_row(next) && next.span.start == tokens[at].span.end
    };
    if tokens
        .get(side)
        .is_some_and(|next| is_subscript(next) && text[next.span.clone()].contains(':'))
    {
        return true;
    }
    if !tokens.get(side).is_some_and(|token| token.is(Lexeme::Operator)) {
        return false;
    }
    if side < at {
        return !tokens[at].is_matrix();
    }
    // A dash may just lead to a remark.
    let is_dash = matches!(&text[tokens[side].span.clone()], "-" | "—" | "–" | "--");
    let remark =
        |next: &Token| next.is_layout() || next.is_word() && !text[next.span.clone()].is_ascii();
    !(is_dash && tokens.get(side + 1).is_none_or(remark))
}

/// The call round or after the value at `at` that changes it, as `sorted(...)` does.
fn changing_call(text: &str, tokens: &[Token], at: usize) -> Option<Span> {
    let span = &tokens[at].span;
    let caller = tokens[..at]
        .iter()
        .rev()
        .take(3)
        .find(|token| !token.is(Lexeme::Open('(')))
        .filter(|word| word.is_word());
    let caller = caller.filter(|word| {
        text[word.span.end..].starts_with('(') && names::rearranges(&text[word.span.clone()])
    });
    let method =
        names::calls_changing_method(&text[span.end..]).then(|| tokens.get(at + 1)).flatten();
    caller.or(method).map(|word| word.span.clone())
}

/// The expression, or just the operator if the value is a whole list.
fn around(tokens: &[Token], at: usize, side: usize) -> Span {
    let (value, operator) = (&tokens[at].span, &tokens[side].span);
    if tokens[at].is_matrix() {
        return operator.clone();
    }
    let operand =
        tokens.get(side + 1).filter(|next| !next.is_layout()).map_or(operator, |next| &next.span);
    value.start.min(operator.start)..value.end.max(operand.end)
}
