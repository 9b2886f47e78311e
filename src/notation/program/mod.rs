//! A program. Only its calls of `solution` matter, and the variables that they use.

mod assignment;
mod calls;
mod changes;
mod code;
mod mutation;
mod order;
mod stated;
mod variables;

use super::fault::{Cause, Fault, Span};
use super::lexer::{Dialect, Lexeme, Lexer};
use super::names::{self, Names};
use super::scanner::Scanner;
use super::token::{self, Kind, Token};
use calls::Call;
use changes::Changes;
use code::Code;
use variables::Variables;

const BRACE_MARKS: [&str; 9] =
    [";", "let", "var", "val", "const", "function", "func", "fun", "console"];
const CODE_MARKS: &str = "{ } ++ -- def function return for global nonlocal del cin";

/// `None` if the text neither defines nor calls `solution`.
pub fn dialect(text: &str) -> Option<Dialect> {
    let names_solution = |(lexeme, span): (Lexeme, Span)| {
        let after = text[span.end..].trim_start_matches([' ', '\x1a']);
        lexeme == Lexeme::Word
            && names::is_solution(&text[span])
            && ["(", "（", "= (", "= function"].iter().any(|mark| after.starts_with(mark))
    };
    let is_program =
        text.contains("olution") && Lexer::new(text, 0, Dialect::Braces).any(names_solution);
    is_program.then(|| language(text))
}

fn language(text: &str) -> Dialect {
    let mut dialect = Dialect::Python;
    for (_, span) in Lexer::new(text, 0, Dialect::Braces) {
        let is_assigned = text[span.end..].trim_start_matches([' ', '\x1a']).starts_with('=');
        match &text[span] {
            "def" => return Dialect::Python,
            word if BRACE_MARKS.contains(&word) && !is_assigned => dialect = Dialect::Braces,
            _ => {}
        }
    }
    dialect
}

/// One file, or all the blocks of code in a page, which share their outermost variables.
pub struct Program<'a> {
    names: &'a Names,
    changes: Changes<'a>,
    variables: Variables<'a>,
    has_direct_call: bool,
    /// The first call with no known argument, as in a loop or a helper, with why it is no case.
    /// Once there is one, whole cases that are written as literals count.
    pub open_call: Option<Fault>,
}

impl<'a> Program<'a> {
    pub fn new(names: &'a Names) -> Self {
        let (changes, variables) = (Changes::new(Dialect::Python), Variables::default());
        Self { names, changes, variables, has_direct_call: false, open_call: None }
    }

    pub fn start_block(&mut self, dialect: Dialect) {
        self.changes = Changes::new(dialect);
        self.variables.scopes.clear();
    }

    /// Follows the variables of a block that has no `solution`, from `start` on.
    pub fn watch(&mut self, text: &'a str, start: usize) {
        let dialect = language(&text[start..]);
        self.start_block(dialect);
        let mut scanner = Scanner::new(text, start, dialect, self.names);
        while scanner.at() < text.len() {
            let code = Code { text, tokens: &scanner.statement() };
            self.changes.start_statement(code, &mut self.variables);
            (0..code.len()).for_each(|at| self.changes.note(code, at, &mut self.variables));
        }
    }

    /// What a statement adds to the cases: itself if it is pasted data, or else its calls.
    pub fn filter(&mut self, text: &'a str, tokens: Vec<Token>) -> Vec<Token> {
        let code = Code { text, tokens: &tokens };
        self.changes.start_statement(code, &mut self.variables);
        if self.is_data(code) {
            return tokens;
        }
        let first_call = (0..code.len()).find(|&at| calls::names_solution(code, at));
        let list = self.variables.set_aside(&code[..first_call.unwrap_or(code.len())]);
        let (mut kept, mut at) = (Vec::new(), 0);
        while at < code.len() {
            if code[at].is_layout() {
                kept.push(code[at].clone());
            } else if self.variables.in_solution() || !calls::is_use(code, at) {
                self.changes.note(code, at, &mut self.variables);
            } else if calls::names_solution(code, at) {
                at = self.call(code, at, &mut kept);
            } else {
                self.open_call.get_or_insert(Cause::Computed.at(code[at].span.clone()));
            }
            at += 1;
        }
        // A variable's case waits, as a later call may use it.
        if self.open_call.is_some()
            && let Some(list) =
                list.filter(|_| !code.iter().any(|token| token.is(Lexeme::Assign('='))))
        {
            kept.splice(..0, self.variables.take_cases(list.., self.names));
        }
        kept
    }

    /// The cases that waited for the block's end, and marks for the lists that may be cases too.
    pub fn end_block(&mut self) -> Vec<Token> {
        let is_open = self.open_call.is_some();
        let mut tokens =
            if is_open { self.variables.take_cases(0.., self.names) } else { Vec::new() };
        for (start, statement) in std::mem::take(&mut self.variables.unread) {
            if is_open || !self.has_direct_call || token::holds_case(&statement, self.names) {
                tokens.push(Token { kind: Kind::Skipped, span: start..start });
            }
        }
        tokens
    }

    /// Adds the cases of the call at `at` to `kept`, and returns the index of its last token.
    fn call(&mut self, code: Code, at: usize, kept: &mut Vec<Token>) -> usize {
        let Call { tokens, unknown, reorders, last } =
            calls::read(code, at, &mut self.variables, self.names);
        let Some(fault) = unknown else {
            self.has_direct_call = true;
            kept.extend(tokens);
            return last;
        };
        let cases = self.variables.take_cases(0.., self.names);
        let was_changed = (at..last).any(|at| self.variables.was_changed(code.word(at)));
        let are_keyed =
            cases.windows(2).any(|pair| pair[0].name().is_some() && pair[1].is_assign());
        if cases.is_empty() && was_changed || reorders && !are_keyed {
            kept.extend(tokens);
        } else {
            self.open_call.get_or_insert(fault);
            kept.extend(cases);
        }
        last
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
