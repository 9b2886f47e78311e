//! Makes each `{key: value}` object a case of its own, and drops the keys that are no arguments.

use std::ops::Range;

use super::parts;
use crate::notation::fault::Cause;
use crate::notation::lexer::Lexeme;
use crate::notation::names::{self, Name};
use crate::notation::token::{Kind, Token};

pub fn keep_arguments(text: &str, mut tokens: Vec<Token>) -> Vec<Token> {
    let mut dropped = vec![false; tokens.len()];
    for open in 0..tokens.len() {
        let is_object = !dropped[open] && tokens[open].is(Lexeme::Open('{'));
        let Some((members, close)) = is_object.then(|| members(&tokens, open)).flatten() else {
            continue;
        };
        let key = |member: &Range<usize>| &tokens[member.start];
        let is_official = |member: &&Range<usize>| {
            let (name, written) = (key(member).name(), names::key(&text[key(member).span.clone()]));
            name.zip(written)
                .is_some_and(|(name, written)| name.official().eq_ignore_ascii_case(&written))
        };
        let official: Vec<Name> =
            members.iter().filter(is_official).filter_map(|member| key(member).name()).collect();
        let whole_case = Name::complete_set(&official);
        let has_list = members
            .iter()
            .any(|member| matches!(key(member).name(), Some(Name::Edges | Name::Rectangles)));
        let (mut seen, mut repeated) = (Vec::new(), None);
        for member in &members {
            let is_axis = || {
                matches!(names::key(&text[key(member).span.clone()]).as_deref(), Some("x" | "y"))
            };
            let wanted = match (key(member).name(), whole_case) {
                (Some(Name::Answer), _) => {
                    is_official(&member) || !official.contains(&Name::Answer)
                }
                (Some(name), Some(arguments)) => is_official(&member) && arguments.contains(&name),
                (Some(_), None) => true,
                // Without arguments of its own, the object may wrap a case.
                (None, _) => {
                    !has_list && (is_axis() || tokens[member.clone()].iter().any(Token::is_matrix))
                }
            };
            match key(member).name() {
                _ if !wanted => dropped[member.start..(member.end + 1).min(close)].fill(true),
                Some(name) if seen.contains(&name) => {
                    repeated =
                        Some((member.clone(), Cause::Repeated(name).at(key(member).span.clone())));
                    dropped[member.clone()].fill(true);
                }
                name => seen.extend(name),
            }
        }
        if let Some((member, fault)) = repeated {
            tokens[member.start].kind = Kind::Poison(Box::new(fault));
            dropped[member.start] = false;
        }
        let before = tokens[..open].iter().rfind(|token| !token.is_layout());
        if !before.is_some_and(|token| matches!(token.kind, Kind::Mark(Lexeme::Assign(_)))) {
            tokens[open].kind = Kind::Break;
            tokens[close].kind = Kind::CallEnd;
        }
    }
    let mut dropped = dropped.into_iter();
    tokens.retain(|_| dropped.next() != Some(true));
    tokens
}

fn members(tokens: &[Token], open: usize) -> Option<(Vec<Range<usize>>, usize)> {
    let starts_member = |at: usize| {
        (tokens[at].is_word() || tokens[at].value().is_some())
            && tokens
                .get(at + 1)
                .is_some_and(|next| next.is(Lexeme::Assign(':')) || next.is(Lexeme::Arrow))
    };
    (open + 1..tokens.len()).find(|&at| !tokens[at].is_layout()).filter(|&at| starts_member(at))?;
    parts(tokens, open)
        .filter(|(members, _)| members.iter().all(|member| starts_member(member.start)))
}
