//! Whether code changes a variable in some other way than by assigning to it.

use super::code::{Code, REACH};
use crate::notation::lexer::Lexeme;
use crate::notation::{names, token};

const READING_METHODS: &str =
    "size len begin end index count join map each slice contains includes";

/// For the variable at `at`, which stands in the brackets after the word `caller`.
pub fn may_change(code: Code, at: usize, is_list: bool, caller: &str) -> bool {
    // `sorted` and `reversed` make a copy.
    let rearranges = names::rearranges(caller) && !caller.ends_with("ed") && caller != "range";
    let is_handed_over =
        if is_list { rearranges } else { caller == "swap" || code.back(at, 1) == "&" };
    is_handed_over
        || ["del", "global", "nonlocal"].contains(&code.word(0))
        || ["++", "--"].contains(&code.back(at, 1))
        || (code.back(at, 2), code.back(at, 1)) == (">", ">")
        || is_written_to(code, at)
}

/// Whether what follows the variable and its subscripts stores into it.
fn is_written_to(code: Code, at: usize) -> bool {
    let mut next = at + 1;
    while code.word(next).starts_with('[') {
        next = token::closer(&code, next).unwrap_or(code.len()) + 1;
    }
    let Some(mark) = code.get(next) else { return false };
    let after = code.text_after(at);
    let is_element = after.starts_with('[') && !code.back(at, 1).starts_with(char::is_alphabetic);
    let mut line = (next..code.len()).take(REACH).take_while(|&at| !code[at].is_layout());
    match code.word(next) {
        "++" | "--" => true,
        "=" => is_element || after.trim_start().starts_with("**"),
        "," => is_element && line.any(|at| code.word(at) == "="),
        method if code.is_member(next) && code.word(next + 1).starts_with('(') => {
            !names::preserves(method) && !names::has_part(method, READING_METHODS)
        }
        operator => {
            (mark.is(Lexeme::Operator) || ["|", "&"].contains(&operator))
                && code.word(next + 1) == "="
        }
    }
}
