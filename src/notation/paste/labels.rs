//! Gives each value the role that the words before it imply.

use crate::notation::fault::{Cause, Span};
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name, Names};
use crate::notation::schema::Shape;
use crate::notation::token::{Kind, Role, Token};
use crate::notation::value::Data;

#[derive(Default)]
pub struct Labels {
    /// The name that waits for a value.
    pending: Option<Name>,
    /// Whether `=` or `:` has followed it.
    assigned: bool,
    /// Whether another word has followed it, or its `=`.
    interrupted: bool,
    /// The point that a bare `x` or `y` belongs to.
    owner: Option<&'static str>,
}

impl Labels {
    pub fn assign_roles(&mut self, text: &str, tokens: &mut [Token], names: &Names) {
        name_tuple(tokens);
        for at in 0..tokens.len() {
            match tokens[at].kind {
                Kind::Value(_, given) => {
                    let change = change(text, tokens, at);
                    let role = match given {
                        Role::Positional => self.role(text, tokens, at, names),
                        _ => {
                            *self = Self::default();
                            given
                        }
                    };
                    if let Kind::Value(value, slot) = &mut tokens[at].kind {
                        *slot = role;
                        value.fault = value
                            .fault
                            .take()
                            .or(change.map(|span| Box::new(Cause::Computed.at(span))));
                    }
                }
                // A statement, where `Return` or `return:` would be a label.
                Kind::Name(_) if text[tokens[at].span.start..].starts_with("return ") => {
                    *self = Self::default()
                }
                Kind::Name(name) => self.expect(name),
                Kind::Mark(Lexeme::Word) => {
                    let axis = names::key(&text[tokens[at].span.clone()]);
                    match self
                        .owner
                        .filter(|_| axis.len() == 1)
                        .and_then(|owner| names.axis(owner, &axis))
                    {
                        Some(name) if matches!(name, Name::Argument(_)) => {
                            tokens[at].kind = Kind::Name(name);
                            self.expect(name);
                        }
                        _ => self.interrupted = true,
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
                Kind::Break | Kind::Broken(_) | Kind::CallEnd | Kind::Mark(Lexeme::Close(_)) => {
                    *self = Self::default()
                }
                _ => {}
            }
        }
    }

    fn expect(&mut self, name: Name) {
        let owner = if let Name::Point(owner) = name { Some(owner) } else { self.owner };
        *self = Self { pending: Some(name), assigned: false, interrupted: false, owner };
    }

    fn role(&mut self, text: &str, tokens: &[Token], at: usize, names: &Names) -> Role {
        let token = |at: usize| tokens.get(at).filter(|token| !token.is(Lexeme::Newline));
        let (before, after) = (token(at.wrapping_sub(1)), token(at + 1));
        let is_assign = |token: Option<&Token>| token.is_some_and(Token::is_assign);
        let data = tokens[at].value().map(|value| &value.data);
        let scalar = matches!(data, Some(Data::Int(_)));
        let numbers_the_line =
            before.is_none() && after.is_some_and(|next| next.is_word() || next.is_matrix()) && {
                let short_row = matches!(data, Some(Data::Row(row)) if row.len() == 1);
                short_row || text[tokens[at].span.clone()].ends_with('.')
            };
        let is_key = token(at + 2).is_some_and(|next| next.nesting() > 0);
        let is_label = is_assign(after) && (before.is_none_or(Token::is_word) || is_key);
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
            Some(name)
                if scalar
                    && !self.assigned
                    && (matches!(name, Name::Point(_)) || names.has_type(name, Shape::Matrix)) =>
            {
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

/// Gives each value of `itemX, itemY = 4, 7` its name.
fn name_tuple(tokens: &mut [Token]) {
    let is_comma = |token: &Token| token.is(Lexeme::Separator(','));
    for assign in 3..tokens.len() {
        if !tokens[assign].is(Lexeme::Assign('=')) {
            continue;
        }
        let is_listed =
            |pair: &&[Token]| matches!(pair, [name, comma] if name.is_word() && is_comma(comma));
        let count = 1 + tokens[..assign - 1].rchunks(2).take_while(is_listed).count();
        let values = tokens[assign + 1..].iter().step_by(2).take(count).filter_map(Token::value);
        if count < 2 || values.count() < count {
            continue;
        }
        for at in (assign + 1..).step_by(2).take(count) {
            let name = tokens[at - 2 * count].name();
            if let Kind::Value(_, role) = &mut tokens[at].kind {
                *role = name.map_or(Role::Foreign, Role::Named);
            }
        }
    }
}

/// The code that makes the value at `at` part of an expression: an operator, a slice or a call.
fn change(text: &str, tokens: &[Token], at: usize) -> Option<Span> {
    let (value, written) = (&tokens[at], |token: &Token| &text[token.span.clone()]);
    let (before, after) = (tokens.get(at.wrapping_sub(1)), tokens.get(at + 1));
    let operand = tokens.get(at + 2).filter(|next| !next.is_layout() && !next.span.is_empty());
    // A dash may just lead to a remark.
    let is_remark = operand.is_none_or(|next| next.is_word() && !written(next).is_ascii());
    let leads_remark = |dash: &Token| is_remark && ["-", "—", "–", "--"].contains(&written(dash));
    if let Some(operator) = after.filter(|next| next.is(Lexeme::Operator) && !leads_remark(next)) {
        let expression = value.span.start..operand.unwrap_or(operator).span.end;
        return Some(if value.is_matrix() { operator.span.clone() } else { expression });
    }
    if let Some(operator) = before.filter(|last| last.is(Lexeme::Operator) && !value.is_matrix()) {
        return Some(operator.span.start..value.span.end);
    }
    let is_called = |word: &&Token| word.is_word() && text[word.span.end..].starts_with('(');
    let caller = tokens[..at].iter().rev().take(3).find(|token| !token.is(Lexeme::Open('(')));
    let caller = caller.filter(is_called).filter(|word| names::rearranges(written(word)));
    let method = after
        .filter(is_called)
        .filter(|word| text[value.span.end..].starts_with('.') && !names::preserves(written(word)));
    let slice = after.filter(|next| {
        next.span.start == value.span.end
            && written(next).starts_with('[')
            && written(next).contains(':')
    });
    caller.or(method).or(slice).map(|token| token.span.clone())
}
