//! A program. Only its calls of `solution` matter, and the variables that they use.

mod calls;
mod changes;
mod variables;

use super::fault::Span;
use super::lexer::{Dialect, Lexeme, Lexer};
use super::names::{self, Names};
use super::token::{self, Kind, Token};
use changes::Changes;
use variables::Variables;

const CODE_MARKS: &str = "{ } ++ -- def function return for global nonlocal del cin";

/// `None` if the text neither defines nor calls `solution`.
pub fn dialect(text: &str) -> Option<Dialect> {
    if !text.contains("olution") {
        return None;
    }
    let (mut is_program, mut has_def, mut has_braces) = (false, false, false);
    for (lexeme, span) in Lexer::new(text, 0, Dialect::Braces) {
        let (word, after) =
            (&text[span.clone()], text[span.end..].trim_start_matches([' ', '\x1a']));
        let is_arrow_function = after.starts_with("= (") || after.starts_with("= function");
        is_program |= lexeme == Lexeme::Word
            && names::is_solution(word)
            && (after.starts_with(['(', '（']) || is_arrow_function);
        has_def |= word == "def";
        has_braces |= [";", "let", "var", "val", "const", "function", "func", "fun", "console"]
            .contains(&word)
            && !after.starts_with('=');
    }
    is_program.then_some(if has_def || !has_braces { Dialect::Python } else { Dialect::Braces })
}

pub struct Program<'a> {
    text: &'a str,
    names: &'a Names,
    changes: Changes<'a>,
    variables: Variables<'a>,
}

impl<'a> Program<'a> {
    pub fn new(text: &'a str, dialect: Dialect, names: &'a Names) -> Self {
        Self { text, names, changes: Changes::new(text, dialect), variables: Variables::default() }
    }

    /// What a statement adds to the cases: itself if it is pasted data, or else its calls.
    pub fn filter(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        self.changes.start(&tokens, &mut self.variables);
        if self.is_data(&tokens) {
            return tokens;
        }
        let is_call = |&at: &usize| calls::names_solution(self.text, &tokens, at);
        let first_call = (0..tokens.len()).find(is_call).unwrap_or(tokens.len());
        self.variables.set_aside(&tokens[..first_call]);
        let (mut kept, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            if is_call(&at)
                && !self.variables.in_solution()
                && !calls::is_definition(self.text, &tokens, at)
            {
                at =
                    calls::read(self.text, &tokens, at, &mut self.variables, self.names, &mut kept);
            } else if tokens[at].is_layout() {
                kept.push(tokens[at].clone());
            } else {
                self.changes.note(&tokens, at, &mut self.variables);
            }
            at += 1;
        }
        kept
    }

    /// Where the lists of lists stand that no call used.
    pub fn unread(self) -> impl Iterator<Item = Span> {
        self.variables.unread.into_keys().map(|start| start..start)
    }

    /// A row of examples, a line of the site's console or a printed answer, among the code.
    fn is_data(&self, tokens: &[Token]) -> bool {
        if tokens.iter().any(|token| matches!(token.kind, Kind::Broken(_))) {
            return true;
        }
        let written = |token: &Token| &self.text[token.span.clone()];
        let is_statement =
            |token: &Token| names::is_solution(written(token)) || written(token) == "=";
        if !self.variables.is_top_level() || tokens.iter().any(is_statement) {
            return false;
        }
        let has_case = token::holds_case(tokens, self.names);
        if has_case && tokens[0].nesting() > 0 {
            return true;
        }
        let has_values = tokens.iter().any(|token| token.value().is_some());
        let is_own_word = |token: &Token| token.is(Lexeme::Word) && written(token).is_ascii();
        let has_own_values = has_values && !has_case && tokens.iter().any(is_own_word);
        !has_own_values && !tokens.iter().any(|token| self.is_code(token))
    }

    fn is_code(&self, token: &Token) -> bool {
        let word = &self.text[token.span.clone()];
        let is_called =
            token.is_word() && word.is_ascii() && self.text[token.span.end..].starts_with('(');
        let only_builds = names::is_constructor(word) && !names::rearranges(word);
        is_called && !only_builds || CODE_MARKS.split(' ').any(|mark| mark == word)
    }
}
