//! Source code: puts variables into the calls of `solution` that use them, moves an expected value
//! that comes first to the end, and in a whole program keeps only those calls.

use std::collections::HashMap;
use std::ops::Range;

use super::{lines, parts};
use crate::notation::fault::Cause;
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name};
use crate::notation::token::{Data, Kind, Role, Token};

pub fn resolve(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    for at in 0..tokens.len() {
        if tokens[at].is(Lexeme::Assign('=')) {
            pair_up(&mut tokens, at);
        }
    }
    let mut code =
        Code { text, dropped: vec![false; tokens.len()], tokens, variables: HashMap::new() };
    let (mut has_definition, mut answers) = (false, HashMap::new());
    for at in 0..code.tokens.len() {
        code.note_change(at);
        code.note_assignment(at);
        let opens = code.tokens.get(at + 1).is_some_and(|next| next.is(Lexeme::Open('(')));
        if opens && names::is_solution(code.written(at)) {
            match code.call(at) {
                Some(close) => {
                    answers.extend(code.leading_answer(at).map(|answer| (close, answer)))
                }
                None => has_definition = true,
            }
        }
    }
    let is_program =
        has_definition && (0..code.tokens.len()).any(|at| code.written(at) == "return");
    let mut kept = Vec::with_capacity(code.tokens.len());
    for (at, token) in code.tokens.into_iter().enumerate().filter(|(at, _)| !code.dropped[*at]) {
        kept.push(token);
        kept.extend(answers.remove(&at));
    }
    if is_program { calls_and_rows(text, &kept) } else { kept }
}

/// Rewrites `a, b = 1, 2` as `a = 1, b = 2`, which has as many tokens.
fn pair_up(tokens: &mut [Token], assign: usize) {
    let comma = |token: &Token| token.is(Lexeme::Separator(','));
    let names = tokens[..assign].rchunks(2).take_while(|pair| pair[pair.len() - 1].is_word());
    let values = tokens[assign + 1..].chunks(2).take_while(|pair| pair[0].value().is_some());
    let count = |ends: &mut dyn Iterator<Item = bool>| {
        let mut more = true;
        ends.take_while(|&goes_on| std::mem::replace(&mut more, goes_on)).count()
    };
    let len = count(&mut names.map(|pair| comma(&pair[0])));
    if len < 2 || len != count(&mut values.map(|pair| comma(&pair[pair.len() - 1]))) {
        return;
    }
    let statement = &mut tokens[assign + 1 - 2 * len..assign + 2 * len];
    let old = statement.to_vec();
    for (index, pair) in statement.chunks_mut(4).enumerate() {
        pair[..3].clone_from_slice(
            &[2 * index, 2 * len - 1, 2 * (len + index)].map(|at| old[at].clone()),
        );
        if let Some(separator) = pair.get_mut(3) {
            *separator = old[1].clone();
        }
    }
}

struct Code<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    dropped: Vec<bool>,
    /// The tokens of each variable's latest assignment, the last being its value.
    variables: HashMap<&'a str, Range<usize>>,
}

impl<'a> Code<'a> {
    fn written(&self, at: usize) -> &'a str {
        &self.text[self.tokens[at].span.clone()]
    }

    /// Recognises `name = value`, `name: Type = value` and `name {value}`, ending at `at`.
    fn note_assignment(&mut self, at: usize) {
        let Some(value) = self.tokens[at].value() else { return };
        let mut before =
            (at.saturating_sub(12)..at).rev().filter(|&at| !self.tokens[at].is_layout());
        let name = match before.next() {
            Some(assign) if self.tokens[assign].is(Lexeme::Assign('=')) => {
                let in_type =
                    |&at: &usize| self.tokens[at].is_word() || self.tokens[at].nesting() != 0;
                let colon = (assign.saturating_sub(12)..assign).rev().find(|at| !in_type(at));
                colon
                    .filter(|&at| self.tokens[at].is(Lexeme::Assign(':')))
                    .unwrap_or(assign)
                    .checked_sub(1)
            }
            word => word.filter(|_| !matches!(value.data, Data::Int(_))),
        };
        if let Some(name) = name.filter(|&name| self.tokens[name].is_word()) {
            let computed = self.tokens.get(at + 1).is_some_and(|next| next.is(Lexeme::Operator));
            self.variables.insert(self.written(name), name..at + 1);
            if computed {
                self.spoil(at, at + 1);
            }
        }
    }

    /// Spoils a variable that the code at `at` may change.
    fn note_change(&mut self, at: usize) {
        let Some(assignment) = self.lookup(at) else { return };
        let near = |offset: isize| self.tokens.get(at.wrapping_add_signed(offset));
        let is = |offset: isize, lexeme: Lexeme| near(offset).is_some_and(|token| token.is(lexeme));
        let spelled =
            |offset: isize| near(offset).map_or("", |token| &self.text[token.span.clone()]);
        let after = &self.text[self.tokens[at].span.end..];
        let is_indexed = after.starts_with('[')
            && !near(1).is_some_and(Token::is_matrix)
            && !near(-1).is_some_and(Token::is_word);
        let is_stepped = [-1, 1].map(spelled).iter().any(|mark| ["++", "--"].contains(mark))
            || is(1, Lexeme::Operator) && is(2, Lexeme::Assign('='));
        let is_argument = is(-1, Lexeme::Open('(')) || is(-1, Lexeme::Separator(','));
        let is_replaced =
            !is_argument && is(1, Lexeme::Assign('=')) && near(2).is_some_and(Token::is_word);
        let is_rearranged = is(-1, Lexeme::Open('(')) && names::rearranges(spelled(-2));
        if is_indexed
            || is_stepped
            || is_replaced
            || is_rearranged
            || names::calls_changing_method(after)
        {
            self.spoil(assignment.end - 1, at);
        }
    }

    fn spoil(&mut self, value: usize, culprit: usize) {
        let fault = Cause::Computed.at(self.tokens[culprit].span.clone());
        if let Kind::Value(value, _) = &mut self.tokens[value].kind {
            value.fault.get_or_insert(Box::new(fault));
        }
    }

    /// The assignment of the variable at `at`.
    fn lookup(&self, at: usize) -> Option<Range<usize>> {
        self.variables.get(self.written(at)).filter(|_| self.tokens[at].is_word()).cloned()
    }

    /// Takes a variable's value out of its assignment, so that it makes no case there.
    fn take(&mut self, assignment: Range<usize>) -> Kind {
        for at in assignment.clone() {
            self.dropped[at] = self.tokens[at].nesting() == 0;
        }
        self.tokens[assignment.end - 1].kind.clone()
    }

    /// Resolves the call at `at` and returns its end, or `None` if it is not given values.
    fn call(&mut self, at: usize) -> Option<usize> {
        let (arguments, close) = parts(&self.tokens, at + 1)?;
        let mut uses = Vec::new();
        for argument in &arguments {
            if self.tokens[argument.clone()].iter().all(|token| token.value().is_none()) {
                let last = argument.clone().rfind(|&at| !self.tokens[at].is_layout())?;
                let alone = last == argument.start
                    || matches!(self.tokens[last - 1].kind, Kind::Mark(Lexeme::Assign(_)));
                uses.push((last, self.lookup(last).filter(|_| alone)));
            }
        }
        let unknown = uses.iter().filter(|(_, assignment)| assignment.is_none()).count();
        let is_declared = at > 0 && ["def", "function", "fun"].contains(&self.written(at - 1));
        if unknown == arguments.len() || is_declared {
            return None;
        }
        for (at, assignment) in uses {
            if let Some(assignment) = assignment {
                self.tokens[at].kind = self.take(assignment);
            }
        }
        // In `answer = 0; answer = solution(...)` the first value is no stated answer.
        let assign = (at.saturating_sub(4)..at).rfind(|&at| !self.tokens[at].is_word());
        let receiver = assign
            .filter(|&at| self.tokens[at].is(Lexeme::Assign('=')))
            .and_then(|at| at.checked_sub(1));
        if let Some(assignment) = receiver.and_then(|at| self.lookup(at)) {
            self.take(assignment);
        }
        self.drop_c_lengths(&arguments);
        self.tokens[close].kind = Kind::CallEnd;
        Some(close)
    }

    /// C passes each list's dimensions after it.
    fn drop_c_lengths(&mut self, arguments: &[Range<usize>]) {
        let data = |index: usize| Some(&self.tokens[arguments.get(index)?.start].value()?.data);
        let is = |index: usize, len: usize| data(index) == Some(&Data::Int(len as i64));
        let Some(Data::Matrix(matrix)) = data(0) else { return };
        let lengths: &[usize] = match data(3) {
            _ if !is(1, matrix.starts.len()) || !is(2, matrix.width) => return,
            Some(Data::Row(target)) if is(4, target.len()) => &[1, 2, 4],
            _ if arguments.len() == 7 => &[1, 2],
            _ => return,
        };
        for argument in lengths.iter().map(|&index| &arguments[index]) {
            self.dropped[argument.start..argument.end].fill(true);
            self.dropped[argument.end] = self.tokens[argument.end].nesting() == 0;
        }
    }

    /// The 17 in `assertEquals(17, new Solution().solution(` or `17 == solution(`.
    fn leading_answer(&mut self, call: usize) -> Option<Token> {
        let mut before =
            (call.saturating_sub(16)..call).rev().filter(|&at| !self.tokens[at].is_layout());
        let mark =
            before.find(|&at| !self.tokens[at].is_word() && self.tokens[at].nesting() == 0)?;
        let at = before.next()?;
        let asserted = before.nth(1).is_some_and(|name| {
            self.tokens[name + 1].is(Lexeme::Open('('))
                && self.written(name).to_lowercase().contains("eq")
        });
        if !(self.written(mark).starts_with("==")
            || asserted && self.tokens[mark].is(Lexeme::Separator(',')))
        {
            return None;
        }
        let assignment = self.lookup(at).or(self.tokens[at].value().map(|_| at..at + 1))?;
        let Kind::Value(value, _) = self.take(assignment) else { return None };
        self.dropped[at..=mark].fill(true);
        Some(Token {
            span: value.span.clone(),
            kind: Kind::Value(value, Role::Named(Name::Answer)),
        })
    }
}

/// Keeps the lines of calls, and rows of a table of examples.
fn calls_and_rows(text: &str, tokens: &[Token]) -> Vec<Token> {
    let lines: Vec<&[Token]> = lines(tokens).collect();
    let (mut in_call, mut kept) = (false, Vec::new());
    // Backwards, since only its end shows that a call was given values.
    for line in lines.into_iter().rev() {
        in_call |= line.iter().any(|token| matches!(token.kind, Kind::CallEnd));
        let from_list = line.iter().skip_while(|token| !token.is_matrix());
        let is_row = from_list.clone().filter_map(Token::value).count() >= 2
            && !line
                .iter()
                .any(|token| token.is(Lexeme::Assign('=')) || token.is(Lexeme::Operator));
        if in_call
            || is_row
            || line.iter().any(|token| matches!(token.kind, Kind::Poison(_) | Kind::Broken(_)))
        {
            kept.extend(line.iter().rev().cloned());
        } else {
            kept.extend(
                from_list
                    .take(1)
                    .map(|list| Token { kind: Kind::Skipped, span: list.span.clone() }),
            );
        }
        in_call &= !line.iter().any(|token| names::is_solution(&text[token.span.clone()]));
    }
    kept.reverse();
    kept
}
