//! Follows a program token by token, and keeps its variables and their scopes up to date.

use super::code::{Code, REACH};
use super::variables::{Scope, Variables};
use super::{assignment, mutation};
use crate::notation::lexer::Dialect;
use crate::notation::names;
use crate::notation::schema::Shape;
use crate::notation::token::{self, Token};

pub struct Changes<'a> {
    is_python: bool,
    /// Where the brackets are that are open in the statement.
    open: Vec<usize>,
    /// The scope of the function whose parameters have just been read.
    next_scope: Scope<'a>,
}

impl<'a> Changes<'a> {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            is_python: dialect == Dialect::Python,
            open: Vec::new(),
            next_scope: Scope::default(),
        }
    }

    pub fn start_statement(&mut self, code: Code<'a, '_>, variables: &mut Variables<'a>) {
        self.open.clear();
        let Some(first) = code.first_solid(0..code.len()) else { return };
        if self.is_python {
            while variables.scopes.pop_if(|scope| scope.indent >= indent(code, first)).is_some() {}
        } else if !["{", "throws", ":", "->"].contains(&code.word(first)) {
            // No body follows the parentheses of the line before.
            self.next_scope = Scope::default();
        }
        // A loop's variable has no one value, even in a comprehension that names it after its use.
        for keyword in (0..code.len()).filter(|&at| code.word(at) == "for") {
            let head = (keyword + 1..code.len()).take(REACH).map(|at| code.word(at));
            for word in head.take_while(|word| !["in", "of", ":", "=", ";", ")"].contains(word)) {
                variables.order.list([word]);
                if variables.get(word).is_some() {
                    variables.assign(word, None, true);
                }
            }
        }
    }

    pub fn note(&mut self, code: Code<'a, '_>, at: usize, variables: &mut Variables<'a>) {
        match code.word(at) {
            "=" => {
                let bracket = self
                    .open
                    .last()
                    .copied()
                    .filter(|&open| self.is_python || code.word(open) != "{");
                assignment::apply(code, at, bracket, self.is_python, variables);
            }
            ";" => self.next_scope = Scope::default(),
            "{" if !self.is_python => variables.enter(std::mem::take(&mut self.next_scope)),
            "}" if !self.is_python => drop(variables.scopes.pop()),
            ")" => self.parameters(code, at, variables),
            _ if code[at].is_word() && !code.is_member(at) => self.mention(code, at, variables),
            _ => {}
        }
        match code[at].nesting() {
            1 => self.open.push(at),
            -1 => drop(self.open.pop()),
            _ => {}
        }
    }

    /// A word may declare a variable, as in `vector<int> target {0, 4}`, or change one.
    fn mention(&self, code: Code<'a, '_>, at: usize, variables: &mut Variables<'a>) {
        let has_type = !self.is_python && at > 0 && code[at - 1].is_word();
        let after = code.text_after(at).trim_start();
        if has_type && at + 1 < code.len() && (after.starts_with('{') || after.starts_with("({")) {
            let last = if after.starts_with('(') { token::closer(&code, at + 1) } else { None };
            let value = variables.evaluate(code.part(at + 1..last.unwrap_or(at + 1) + 1), false);
            return variables.assign(code.word(at), value, true);
        }
        let Some(Some(literal)) = variables.get(code.word(at)) else { return };
        let is_list =
            literal.iter().filter_map(Token::value).any(|value| value.data.kind() != Shape::Int);
        let caller = self.open.last().map_or("", |&open| code.back(open, 1));
        if mutation::may_change(code, at, is_list, caller) {
            variables.spoil(code.word(at));
        }
    }

    /// The words between parentheses are parameters, if a function's body follows.
    fn parameters(&mut self, code: Code<'a, '_>, close: usize, variables: &mut Variables<'a>) {
        let Some(&open) = self.open.last() else { return };
        let back = |steps: usize| code.back(open, steps);
        self.next_scope = Scope::default();
        if self.is_python && back(2) != "def"
            || ["if", "while", "switch", "when"].contains(&back(1))
        {
            return;
        }
        // What a loop's head declares was noted at the start of the statement.
        if back(1) != "for" {
            let words = (open..close).map(|at| code.word(at));
            let known = words.clone().filter(|word| variables.get(word).is_some());
            self.next_scope.values = known.map(|word| (word, None)).collect();
            let after = code.text_after(close).trim_start();
            if ["{", ":", "=>", "->", "throws"].iter().any(|mark| after.starts_with(mark)) {
                variables.order.list(words);
            }
        }
        let names_solution = |steps| names::is_solution(back(steps)) && back(steps + 1) != "class";
        self.next_scope.is_solution = (1..=3).any(names_solution);
        if self.is_python {
            self.next_scope.indent = indent(code, open - 2);
            variables.enter(std::mem::take(&mut self.next_scope));
        }
    }
}

/// How many blanks stand before the token on its line.
fn indent(code: Code, at: usize) -> usize {
    let line = code.text_before(at).chars().rev().take(1000).take_while(|c| !"\r\n".contains(*c));
    line.filter(|c| c.is_whitespace()).count()
}
