//! Makes each `{key: value}` object a case of its own, and drops the keys that are no arguments.

use std::ops::Range;

use crate::notation::fault::Cause;
use crate::notation::header::{self, Header};
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name, Names};
use crate::notation::token::{self, Kind, Token};

pub fn keep_arguments(text: &str, mut tokens: Vec<Token>, names: &Names) -> Vec<Token> {
    let (mut dropped, mut depth) = (vec![false; tokens.len()], 0);
    // An object round a list of cases is split over statements, and goes on after the list's end.
    let list_end = tokens.iter().position(|token| {
        depth += token.nesting();
        depth < 0
    });
    for open in 0..tokens.len() {
        let resumes = Some(open) == list_end && tokens[open].is(Lexeme::Close(']'));
        if dropped[open] || !(resumes || tokens[open].is(Lexeme::Open('{'))) {
            continue;
        }
        let close = match resumes {
            true => tokens
                .iter()
                .rposition(|token| token.is(Lexeme::Close('}')))
                .filter(|&close| close > open),
            false => token::closer(&tokens, open),
        };
        let members = token::parts(&tokens, open + 1..close.unwrap_or(tokens.len()));
        if members.is_empty()
            || !members.iter().all(|member| starts_with_key(&tokens[member.clone()]))
        {
            continue;
        }
        let mut seen = Vec::new();
        for (member, wanted) in members.iter().zip(wanted(text, &tokens, &members, names, resumes))
        {
            let key = &tokens[member.start];
            match key.name() {
                _ if !wanted => dropped
                    [member.start..(member.end + 1).min(close.unwrap_or(tokens.len()))]
                    .fill(true),
                Some(name) if seen.contains(&name) => {
                    tokens[member.start] =
                        Token::poison(Cause::Repeated(name.official()).at(key.span.clone()));
                    dropped[member.start + 1..member.end].fill(true);
                }
                name => seen.extend(name),
            }
        }
        let before = tokens[..open].iter().rfind(|token| !token.is_layout());
        if let Some(close) = close.filter(|_| !resumes && !before.is_some_and(Token::is_assign)) {
            (tokens[open].kind, tokens[close].kind) = (Kind::Break, Kind::CallEnd);
        }
    }
    let mut dropped = dropped.into_iter();
    tokens.retain(|_| dropped.next() != Some(true));
    tokens
}

fn starts_with_key(member: &[Token]) -> bool {
    matches!(member, [key, mark, ..] if (key.is_word() || key.value().is_some()) && (mark.is(Lexeme::Assign(':')) || mark.is(Lexeme::Arrow)))
}

/// For each member, whether it is an argument, the answer, or wraps a case.
fn wanted(
    text: &str,
    tokens: &[Token],
    members: &[Range<usize>],
    names: &Names,
    wraps: bool,
) -> Vec<bool> {
    let keys: Vec<&str> =
        members.iter().map(|member| &text[tokens[member.start].span.clone()]).collect();
    if let Header::Known(columns) = header::read(&keys, names) {
        return columns.names.iter().map(Option::is_some).collect();
    }
    let name = |member: &Range<usize>| tokens[member.start].name();
    let has_case =
        |member: &Range<usize>| token::holds_case(&tokens[member.start + 2..member.end], names);
    let has_list = members.iter().filter_map(name).any(|name| names.is_first(name));
    let wraps = wraps || !has_list && members.iter().any(has_case);
    let is_wanted = |(member, key): (&Range<usize>, &&str)| match name(member) {
        Some(Name::Answer) => true,
        _ if wraps => has_case(member),
        Some(_) => true,
        None => {
            !has_list
                && (["x", "y"].contains(&&*names::key(key))
                    || tokens[member.clone()].iter().any(Token::is_matrix))
        }
    };
    members.iter().zip(&keys).map(is_wanted).collect()
}
