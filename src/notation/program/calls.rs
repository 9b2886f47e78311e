//! One call of `solution`: its arguments, and the answer that it is compared with.

use super::variables::{Literal, Variables};
use crate::notation::chars::closer;
use crate::notation::fault::Cause;
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name, Names};
use crate::notation::token::{self, Kind, Role, Token};
use crate::notation::value::Data;
use crate::signature::Type;

/// Whether `solution(` starts at `at`, with something in the brackets.
pub fn names_solution(text: &str, tokens: &[Token], at: usize) -> bool {
    matches!(&tokens[at..], [name, open, first, ..] if open.is(Lexeme::Open('(')) && first.nesting() >= 0 && names::is_solution(&text[name.span.clone()]))
}

pub fn is_definition(text: &str, tokens: &[Token], at: usize) -> bool {
    let written = |at: usize| tokens.get(at).map_or("", |token| &text[token.span.clone()]);
    let close = token::closer(tokens, at + 1).unwrap_or(at + 1);
    // As in `int x`, which no argument has.
    let is_typed = |pair: &[Token]| {
        pair[0].is_word()
            && pair[1].is_word()
            && !text[pair[0].span.end..pair[1].span.start].contains(['.', ':'])
    };
    ["def", "function", "fun", "func", "fn", "class"].contains(&written(at.wrapping_sub(1)))
        || tokens[at..close].iter().all(|token| token.value().is_none())
            && (written(close + 1) == "{" || tokens[at..close].windows(2).any(is_typed))
}

/// Adds the call at `at` to `kept` as a case, and returns the index of its last token.
pub fn read(
    text: &str,
    tokens: &[Token],
    at: usize,
    variables: &mut Variables,
    names: &Names,
    kept: &mut Vec<Token>,
) -> usize {
    let marker = |kind| tokens[at].marker(kind);
    let close = match matching_close(tokens, at + 1) {
        Ok(close) => close,
        Err(poison) => {
            kept.extend([marker(Kind::Break), poison, marker(Kind::Break)]);
            return at + 1;
        }
    };
    let parts = token::parts(tokens, at + 2..close);
    let (mut arguments, is_lone) = (Vec::new(), parts.len() == 1);
    for part in parts.into_iter().map(|part| &tokens[part]) {
        let is_spread = ["*", "..."].contains(&&text[part[0].span.clone()]);
        let value = match &part[usize::from(is_spread)..] {
            rest if is_spread || is_lone => {
                variables.argument(text, rest, true).or_else(|| variables.literal(text, rest))
            }
            rest => variables.argument(text, rest, true).filter(|value| value.len() == 1),
        };
        let last = part.iter().rfind(|token| !token.is_layout()).unwrap_or(&part[0]);
        arguments.extend(value.unwrap_or_else(|| {
            vec![Token::poison(Cause::Computed.at(part[0].span.start..last.span.end))]
        }));
    }
    let has_literal = arguments.iter().any(|token| token.value().is_some())
        || tokens[at..close].windows(2).any(|pair| pair[1].is_matrix() && !pair[0].is_word());
    kept.push(marker(Kind::Break));
    if !has_literal {
        // A call in a loop or in a test is given the whole cases that were written before it.
        let cases: Vec<_> = variables
            .unread
            .extract_if(.., |_, statement| token::holds_case(statement, names))
            .collect();
        kept.extend(
            cases
                .into_iter()
                .flat_map(|(_, statement)| statement.into_iter().chain([marker(Kind::Break)])),
        );
        return close;
    }
    variables.mark_read(&arguments);
    kept.extend(without_c_lengths(arguments, names));
    kept.push(marker(Kind::CallEnd));
    let stated = leading_answer(text, &tokens[..at], variables)
        .or_else(|| trailing_answer(text, &tokens[..at], &tokens[close + 1..], variables));
    let stated = stated
        .and_then(|literal| literal[0].value().cloned())
        .filter(|value| value.fault.is_none());
    kept.extend(stated.map(|value| Token::of(value, Role::Named(Name::Answer))));
    close
}

/// The closer of the bracket at `open`, or the fault in its place.
fn matching_close(tokens: &[Token], open: usize) -> Result<usize, Token> {
    let mut stack = Vec::new();
    for (at, token) in tokens.iter().enumerate().skip(open) {
        match (&token.kind, stack.last().copied()) {
            (Kind::Mark(Lexeme::Open(open)), _) => stack.push(*open),
            (Kind::Mark(Lexeme::Close(close)), Some(open)) if closer(open) != *close => {
                return Err(Token::poison(Cause::Mismatched { open }.at(token.span.clone())));
            }
            (Kind::Mark(Lexeme::Close(_)), _) if stack.pop().is_some() && stack.is_empty() => {
                return Ok(at);
            }
            _ => {}
        }
    }
    Err(Token::poison(Cause::Unclosed.at(tokens[open].span.clone())))
}

/// C passes each list's dimensions after it.
fn without_c_lengths(arguments: Vec<Token>, names: &Names) -> Vec<Token> {
    let strip = |parameters: &[(&str, Type)]| {
        let (mut rest, mut kept) = (arguments.iter(), Vec::new());
        for &(_, kind) in parameters {
            let argument = rest.next()?;
            let lengths = match &argument.value().filter(|value| value.data.kind() == kind)?.data {
                Data::Int(_) => vec![],
                Data::Row(row) => vec![row.len()],
                Data::Matrix(matrix) => vec![matrix.starts.len(), matrix.width],
            };
            for length in lengths {
                rest.next()?.value().filter(|value| value.data == Data::Int(length as i64))?;
            }
            kept.push(argument.clone());
        }
        rest.next().is_none().then_some(kept)
    };
    names.schemas.iter().find_map(|schema| strip(schema.signature.parameters)).unwrap_or(arguments)
}

/// The 17 in `assertEquals(17, new Solution().solution(` or `17 == solution(`.
fn leading_answer(text: &str, before: &[Token], variables: &Variables) -> Option<Literal> {
    let before = &before[before.len().saturating_sub(32)..];
    let mark = before
        .iter()
        .rposition(|token| !token.is_word() && token.nesting() == 0 && !token.is_layout())?;
    let value = before[..mark].iter().rposition(|token| !token.is_layout())?;
    let caller = before[..value].iter().rfind(|token| {
        token.is_word() && !names::is_constructor(&text[token.span.clone()])
            || names::has_part(&text[token.span.clone()], "eq")
    });
    let is_asserted = before[mark].is(Lexeme::Separator(','))
        && caller.is_some_and(|word| names::has_part(&text[word.span.clone()], "eq"));
    let is_compared = text[before[mark].span.clone()].starts_with("==");
    variables.evaluate(text, &before[value..mark], true).filter(|_| is_asserted || is_compared)
}

/// The 17 in `) == 17`, `), 17)` or `)).toBe(17)`.
fn trailing_answer(
    text: &str,
    before: &[Token],
    after: &[Token],
    variables: &Variables,
) -> Option<Literal> {
    let written = |token: &Token| &text[token.span.clone()];
    let line = || before.iter().rev().take(32).take_while(|token| !token.is(Lexeme::Newline));
    let measures = ["len", "sum", "max", "min", "sorted", "set"];
    if line().take(2).any(|token| measures.contains(&written(token))) {
        return None;
    }
    let passes_on = |token: &Token| {
        token.nesting() != 0 && written(token) != "{"
            || token.is(Lexeme::Word) && names::preserves(written(token))
    };
    let (lead, rest) = after[after.iter().position(|token| !passes_on(token))?..].split_first()?;
    let is_comma = lead.is(Lexeme::Separator(','));
    let is_label = |token: &Token| {
        token.name() == Some(Name::Answer) || token.is_assign() && written(token) != ">"
    };
    if !(is_comma || lead.is(Lexeme::Arrow) || is_label(lead)) {
        return None;
    }
    let comes_first = |token: &&Token| match is_comma {
        true => token.is_layout(),
        false => is_label(token) && variables.get(written(token)).is_none(),
    };
    let rest = &rest[rest.iter().take_while(comes_first).count()..];
    // A variable that is only printed beside the call may be anything.
    let follows = !is_comma || line().any(|token| names::has_part(written(token), "eq assert"));
    variables.evaluate(text, first_expression(text, rest), follows)
}

fn first_expression<'a>(text: &str, tokens: &'a [Token]) -> &'a [Token] {
    let (near, mut depth) = (&tokens[..tokens.len().min(32)], 0);
    for (at, token) in near.iter().enumerate() {
        depth += token.nesting();
        let mark = &text[token.span.clone()];
        let is_end = token.is_layout() || [",", ";", ":"].contains(&mark);
        if depth < 0 || depth == 0 && is_end || mark == "{" {
            return &near[..at];
        }
    }
    near
}
