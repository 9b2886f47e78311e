//! A program. Only its calls of `solution` matter, and the variables that they use.

mod assignment;
mod calls;
mod changes;
mod code;
mod mutation;
mod stated;
mod variables;

use super::fault::Span;
use super::lexer::{Dialect, Lexeme, Lexer};
use super::names::{self, Names};
use super::token::{self, Kind, Token};
use changes::Changes;
use code::Code;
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
        Self { text, names, changes: Changes::new(dialect), variables: Variables::default() }
    }

    /// What a statement adds to the cases: itself if it is pasted data, or else its calls.
    pub fn filter(&mut self, tokens: Vec<Token>) -> Vec<Token> {
        let code = Code { text: self.text, tokens: &tokens };
        self.changes.start_statement(code, &mut self.variables);
        if self.is_data(code) {
            return tokens;
        }
        let first_call = (0..code.len()).find(|&at| calls::names_solution(code, at));
        self.variables.set_aside(&code[..first_call.unwrap_or(code.len())]);
        let (mut kept, mut at) = (Vec::new(), 0);
        while at < code.len() {
            if calls::names_solution(code, at)
                && !self.variables.in_solution()
                && !calls::is_definition(code, at)
            {
                let (cases, last) = calls::read(code, at, &mut self.variables, self.names);
                kept.extend(cases);
                at = last;
            } else if code[at].is_layout() {
                kept.push(code[at].clone());
            } else {
                self.changes.note(code, at, &mut self.variables);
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
    fn is_data(&self, code: Code) -> bool {
        if code.iter().any(|token| matches!(token.kind, Kind::Broken(_))) {
            return true;
        }
        let is_statement = |at| names::is_solution(code.word(at)) || code.word(at) == "=";
        if !self.variables.is_top_level() || (0..code.len()).any(is_statement) {
            return false;
        }
        let has_case = token::holds_case(&code, self.names);
        if has_case && code[0].nesting() > 0 {
            return true;
        }
        let has_values = code.iter().any(|token| token.value().is_some());
        let is_own_word = |at: usize| code[at].is(Lexeme::Word) && code.word(at).is_ascii();
        let has_own_values = has_values && !has_case && (0..code.len()).any(is_own_word);
        !has_own_values && !(0..code.len()).any(|at| is_code(code, at))
    }
}

fn is_code(code: Code, at: usize) -> bool {
    let word = code.word(at);
    let is_called = code[at].is_word() && word.is_ascii() && code.text_after(at).starts_with('(');
    let only_builds = names::is_constructor(word) && !names::rearranges(word);
    is_called && !only_builds || CODE_MARKS.split(' ').any(|mark| mark == word)
}
