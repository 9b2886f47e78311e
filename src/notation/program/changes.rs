//! Follows what code does to its variables: assignments, changes, and the scopes of functions.

use super::variables::{Literal, Scope, Variables};
use crate::notation::lexer::{Dialect, Lexeme};
use crate::notation::names;
use crate::notation::token::{self, Role, Token};
use crate::notation::value::{Data, Value};
use crate::signature::Type;

/// How many tokens a declaration or a list of parameters may have.
const REACH: usize = 64;
const READING_METHODS: &str =
    "size len begin end index count join map each slice contains includes";
const DECLARATORS: [&str; 6] = ["let", "var", "val", "const", "mut", "auto"];

pub struct Changes<'a> {
    text: &'a str,
    is_python: bool,
    /// The brackets that are open in the statement, each with its index.
    open: Vec<usize>,
    /// The scope of the function whose parameters have just been read.
    next_scope: Scope<'a>,
}

impl<'a> Changes<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self {
            text,
            is_python: dialect == Dialect::Python,
            open: Vec::new(),
            next_scope: Scope::default(),
        }
    }

    /// Leaves the Python functions that a statement's indentation ends.
    pub fn start(&mut self, tokens: &[Token], variables: &mut Variables<'a>) {
        self.open.clear();
        if let Some(first) =
            tokens.iter().find(|token| !token.is_layout()).filter(|_| self.is_python)
        {
            while variables.scopes.pop_if(|scope| scope.indent >= self.indent(first)).is_some() {}
        }
        // A loop's variable has no one value, even in a comprehension that names it after its use.
        for at in (0..tokens.len()).filter(|&at| self.word(tokens, at) == "for") {
            let ends =
                |&at: &usize| ["in", "of", ":", "=", ";", ")"].contains(&self.word(tokens, at));
            for at in (at + 1..tokens.len())
                .take(REACH)
                .take_while(|at| !ends(at))
                .filter(|&at| tokens[at].is_word())
            {
                if variables.get(self.word(tokens, at)).is_some() {
                    variables.assign(self.word(tokens, at), None, true);
                }
            }
        }
    }

    pub fn note(&mut self, tokens: &[Token], at: usize, variables: &mut Variables<'a>) {
        match self.word(tokens, at) {
            "=" => self.assignment(tokens, at, variables),
            ";" => self.next_scope = Scope::default(),
            "{" if !self.is_python => variables.enter(std::mem::take(&mut self.next_scope)),
            "}" if !self.is_python => drop(variables.scopes.pop()),
            ")" => self.parameters(tokens, at, variables),
            word if tokens[at].is_word() && !self.is_member(&tokens[at]) => {
                // As in `vector<int> target {0, 4}`.
                let has_type = at > 0 && tokens[at - 1].is_word() && !self.is_python;
                if has_type
                    && at + 1 < tokens.len()
                    && self.text[tokens[at].span.end..].trim_start().starts_with('{')
                {
                    variables.assign(
                        word,
                        variables.evaluate(self.text, &tokens[at + 1..at + 2], false),
                        true,
                    );
                } else if variables
                    .get(word)
                    .flatten()
                    .is_some_and(|value| self.is_changed(tokens, at, value))
                {
                    variables.spoil(word);
                }
            }
            _ => {}
        }
        match tokens[at].nesting() {
            1 => self.open.push(at),
            -1 => drop(self.open.pop()),
            _ => {}
        }
    }

    fn word(&self, tokens: &[Token], at: usize) -> &'a str {
        tokens.get(at).map_or("", |token| &self.text[token.span.clone()])
    }

    fn is_member(&self, word: &Token) -> bool {
        self.text[..word.span.start].ends_with('.') && !self.text[..word.span.start].ends_with("..")
    }

    fn indent(&self, token: &Token) -> usize {
        let before = self.text[..token.span.start]
            .chars()
            .rev()
            .take(1000)
            .take_while(|c| !"\r\n".contains(*c));
        before.filter(|c| c.is_whitespace()).count()
    }

    /// The words between parentheses are parameters, if a function's body follows.
    fn parameters(&mut self, tokens: &[Token], close: usize, variables: &mut Variables<'a>) {
        let Some(&open) = self.open.last() else { return };
        let back = |steps: usize| self.word(tokens, open.wrapping_sub(steps));
        if self.is_python && back(2) != "def"
            || ["if", "while", "switch", "when"].contains(&back(1))
        {
            return self.next_scope = Scope::default();
        }
        let words =
            (open..close).filter(|&at| tokens[at].is_word()).map(|at| self.word(tokens, at));
        // Not the types among them, and of a loop's head only what it declares.
        let values = words
            .filter(|word| variables.get(word).is_some() && back(1) != "for")
            .map(|word| (word, None))
            .collect();
        let is_solution =
            (1..=3).any(|steps| names::is_solution(back(steps)) && back(steps + 1) != "class");
        self.next_scope = Scope {
            values,
            is_solution,
            indent: tokens.get(open.wrapping_sub(2)).map_or(0, |def| self.indent(def)),
        };
        if self.is_python {
            variables.enter(std::mem::take(&mut self.next_scope));
        }
    }

    /// Whether the code round the variable at `at` may change it.
    fn is_changed(&self, tokens: &[Token], at: usize, value: &Literal) -> bool {
        let back = |steps: usize| self.word(tokens, at.wrapping_sub(steps));
        let is_list =
            value.iter().filter_map(Token::value).any(|value| value.data.kind() != Type::Int);
        let caller = self.open.last().map_or("", |&open| self.word(tokens, open.wrapping_sub(1)));
        // `sorted` and `reversed` make a copy.
        let rearranges = names::rearranges(caller) && !caller.ends_with("ed") && caller != "range";
        let is_handed_over = if is_list { rearranges } else { caller == "swap" || back(1) == "&" };
        is_handed_over
            || ["del", "global", "nonlocal"].contains(&self.word(tokens, 0))
            || ["++", "--"].contains(&back(1))
            || (back(2), back(1)) == (">", ">")
            || self.is_written_to(tokens, at)
    }

    /// Whether what follows the variable and its subscripts stores into it.
    fn is_written_to(&self, tokens: &[Token], at: usize) -> bool {
        let word = |at: usize| self.word(tokens, at);
        let mut next = at + 1;
        while word(next).starts_with('[') {
            next = token::closer(tokens, next).unwrap_or(tokens.len()) + 1;
        }
        let Some(mark) = tokens.get(next) else { return false };
        let after = &self.text[tokens[at].span.end..];
        let is_element =
            after.starts_with('[') && !word(at.wrapping_sub(1)).starts_with(char::is_alphabetic);
        let mut line = (next..tokens.len()).take(REACH).take_while(|&at| !tokens[at].is_layout());
        match word(next) {
            "++" | "--" => true,
            "=" => is_element || after.trim_start().starts_with("**"),
            "," => is_element && line.any(|at| word(at) == "="),
            method if self.is_member(mark) && word(next + 1).starts_with('(') => {
                !names::preserves(method) && !names::has_part(method, READING_METHODS)
            }
            operator => {
                (mark.is(Lexeme::Operator) || ["|", "&"].contains(&operator))
                    && word(next + 1) == "="
            }
        }
    }

    fn assignment(&self, tokens: &[Token], assign: usize, variables: &mut Variables<'a>) {
        let bracket =
            self.open.last().filter(|&&open| self.word(tokens, open) != "{" || self.is_python);
        let ends_statement = |&at: &usize| {
            tokens[at].is(Lexeme::Newline) || [";", "{", "}"].contains(&self.word(tokens, at))
        };
        let start = (0..assign)
            .rev()
            .take(REACH)
            .find(ends_statement)
            .map_or(assign.saturating_sub(REACH), |at| at + 1);
        let start = (start.max(bracket.map_or(0, |open| open + 1))..assign)
            .find(|&at| !tokens[at].is_layout())
            .unwrap_or(assign);
        let targets = self.targets(tokens, start, assign);
        let declares = self.is_python
            || DECLARATORS.contains(&self.word(tokens, start))
            || tokens[start..assign].iter().take_while(|token| token.is_word()).count() >= 2
                && self.word(tokens, start) != "else";
        let mut values = vec![None; targets.len()];
        match (bracket, variables.literal(self.text, right_side(tokens, assign))) {
            // A keyword argument or a default is no assignment.
            (Some(_), _)
                if self.is_python && !self.text[..tokens[assign].span.start].ends_with(':') =>
            {
                return;
            }
            (Some(_), _) | (_, None) => {}
            (_, Some(literal)) if targets.len() == 1 => values[0] = Some(literal),
            (_, Some(literal)) => {
                let items = unpacked(literal);
                // In `int a, b = 1` only the last has a value.
                if items.len() == targets.len() || items.len() == 1 && !self.is_python {
                    values
                        .iter_mut()
                        .rev()
                        .zip(items.into_iter().rev())
                        .for_each(|(value, item)| *value = Some(vec![item]));
                }
            }
        }
        for (target, value) in targets.into_iter().zip(values) {
            target.into_iter().for_each(|name| variables.assign(name, value.clone(), declares));
        }
    }

    /// What the tokens before `=` assign to: a variable, or `None` for an element or a member.
    fn targets(&self, tokens: &[Token], mut start: usize, mut end: usize) -> Vec<Option<&'a str>> {
        let word = |at: usize| self.word(tokens, at);
        let after_declarator = start + usize::from(DECLARATORS.contains(&word(start)));
        if word(after_declarator + 1) == ":"
            && !["else", "try", "finally", "except", "default"].contains(&word(start))
        {
            return vec![Some(word(after_declarator))];
        }
        if after_declarator < end
            && tokens[after_declarator].nesting() > 0
            && token::closer(tokens, after_declarator) == Some(end - 1)
        {
            (start, end) = (after_declarator + 1, end - 1);
        }
        let mut parts = token::parts(tokens, start..end);
        // In `int a = 1, b = 2` the earlier ones are done.
        if (start..end).any(|at| word(at) == "=") {
            parts.drain(..parts.len().saturating_sub(1));
        }
        let target = |part: std::ops::Range<usize>| {
            let last = &tokens[part.end - 1];
            let is_element = self.text[last.span.end..].starts_with('[')
                && !(part.len() > 1 && tokens[part.end - 2].is_word());
            (last.is_word() && !is_element && !self.is_member(last)).then(|| word(part.end - 1))
        };
        parts.into_iter().map(target).collect()
    }
}

/// The tokens after `=`, up to the end of the statement or the next declaration.
fn right_side(tokens: &[Token], assign: usize) -> &[Token] {
    let blanks = tokens[assign + 1..].iter().take_while(|token| token.is_layout()).count();
    let rest = &tokens[assign + 1 + blanks..];
    let (mut depth, mut last_comma) = (0, 0);
    for (at, token) in rest.iter().enumerate() {
        depth += token.nesting();
        if depth < 0
            || depth == 0 && (token.is(Lexeme::Newline) || token.is(Lexeme::Separator(';')))
        {
            return &rest[..at];
        } else if depth == 0 && token.is(Lexeme::Assign('=')) {
            return &rest[..last_comma];
        } else if depth == 0 && token.is(Lexeme::Separator(',')) {
            last_comma = at;
        }
    }
    rest
}

/// The numbers of a lone row, as in `x, y = (1, 2)`, or else the values themselves.
fn unpacked(literal: Literal) -> Vec<Token> {
    let [only] = &literal[..] else { return literal };
    let Some(row @ Value { data: Data::Row(numbers), .. }) = only.value() else { return literal };
    numbers
        .iter()
        .map(|&number| {
            Token::of(Value { data: Data::Int(number), ..row.clone() }, Role::Positional)
        })
        .collect()
}
