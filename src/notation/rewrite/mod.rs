//! Passes over the tokens that settle which argument each value is.

mod calls;
mod console;
mod header;
mod labels;
mod objects;

use super::lexer::Lexeme;
use super::token::Token;

pub struct Rewriter<'a> {
    text: &'a str,
    console: console::Console,
    header: header::Header,
    labels: labels::Labels,
}

impl<'a> Rewriter<'a> {
    pub fn new(text: &'a str) -> Self {
        let (console, header, labels) = Default::default();
        Self { text, console, header, labels }
    }

    pub fn rewrite(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        let tokens = self.console.drop_run_output(self.text, tokens);
        let tokens = objects::keep_arguments(self.text, tokens);
        let tokens = calls::resolve(self.text, tokens);
        let mut tokens = self.header.name_cells(self.text, tokens);
        self.labels.assign_roles(self.text, &mut tokens);
        tokens
    }
}

/// Each line with its newline.
pub fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.split_inclusive(|token| token.is(Lexeme::Newline))
}

/// The comma-separated parts inside the bracket at `open`, and the index of its closer.
fn parts(tokens: &[Token], open: usize) -> Option<(Vec<std::ops::Range<usize>>, usize)> {
    let (mut depth, mut from, mut parts) = (0, open + 1, Vec::new());
    for (at, token) in tokens.iter().enumerate().skip(open) {
        depth += token.nesting();
        if depth == 0 || depth == 1 && token.is(Lexeme::Separator(',')) {
            let start = (from..at).find(|&at| !tokens[at].is_layout());
            parts.extend(start.map(|start| start..at));
            from = at + 1;
        }
        if depth == 0 {
            return Some((parts, at));
        }
    }
    None
}
