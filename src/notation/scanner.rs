//! Text to tokens, in batches of whole statements. It matches brackets, and recovers where they
//! do not match.

use super::chars::{closer, run};
use super::lexer::{Lexeme, Lexer};
use super::literal;
use super::names::{self, Name};
use super::token::{Data, Kind, Role, Token, Value};
use crate::notation::fault::{Cause, Fault, Span};

/// A batch ends at the first statement boundary after this many tokens.
const BATCH: usize = 1 << 15;
/// With no boundary, it ends here all the same, which bounds memory.
const LARGEST_BATCH: usize = 1 << 20;

pub struct Scanner<'a> {
    lexer: Lexer<'a>,
    open: Vec<(char, Span)>,
    tokens: Vec<Token>,
    /// Where in `tokens` the current statement begins.
    statement: usize,
    /// Whether it began in an earlier batch, so that it cannot be taken back.
    continued: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            lexer: Lexer::new(text, 0),
            open: Vec::new(),
            tokens: Vec::new(),
            statement: 0,
            continued: false,
        }
    }

    pub fn batch(&mut self) -> Option<Vec<Token>> {
        (self.statement, self.continued) = (0, !self.open.is_empty());
        while !self.batch_is_full() {
            let step = match (self.lexer.next(), self.open.last()) {
                (Some((lexeme, span)), _) => self.push(lexeme, span),
                (None, Some((_, span))) => Err(Cause::Unclosed.at(span.clone())),
                (None, None) => break,
            };
            if let Err(fault) = step {
                self.recover(fault);
            }
        }
        Some(std::mem::take(&mut self.tokens)).filter(|tokens| !tokens.is_empty())
    }

    fn batch_is_full(&self) -> bool {
        let len = self.tokens.len();
        let between_objects =
            || self.open.len() <= 2 && self.tokens[len - 1].is(Lexeme::Close('}'));
        len >= BATCH && (self.statement == len || between_objects() || len >= LARGEST_BATCH)
    }

    fn push(&mut self, lexeme: Lexeme, span: Span) -> Result<(), Fault> {
        let text = self.lexer.text;
        let kind = match lexeme {
            Lexeme::Number => Kind::Value(literal::number(text, span.clone())?, Role::Positional),
            Lexeme::Word => {
                self.push_word(span);
                return Ok(());
            }
            Lexeme::Open(open) => {
                if let Some(list) = self.list(open, span.start)? {
                    self.tokens.push(Token {
                        span: list.span.clone(),
                        kind: Kind::Value(list, Role::Positional),
                    });
                    return Ok(());
                }
                self.open.push((open, span.clone()));
                Kind::Mark(lexeme)
            }
            Lexeme::Close(close) => match self.open.last() {
                Some(&(open, _)) if closer(open) != close => {
                    return Err(Cause::Mismatched { open }.at(span));
                }
                Some(_) => {
                    self.open.pop();
                    Kind::Mark(lexeme)
                }
                None if self.only_closes_text(close) => Kind::Mark(Lexeme::Assign(':')),
                None => return Err(Cause::Unopened.at(span)),
            },
            _ => Kind::Mark(lexeme),
        };
        self.tokens.push(Token { kind, span });
        if lexeme == Lexeme::Newline && self.open.is_empty() {
            (self.statement, self.continued) = (self.tokens.len(), false);
        }
        Ok(())
    }

    /// As in `1)`, `ex)`, or the last brace of a copied block.
    fn only_closes_text(&self, close: char) -> bool {
        let line = &self.tokens[self.statement..];
        close != ']'
            && line.len() < 8
            && !line.iter().any(Token::is_matrix)
            && line.iter().filter(|token| token.value().is_some()).count() <= 1
    }

    /// Joins two words that make one name, such as `item x`.
    fn push_word(&mut self, span: Span) {
        let text = self.lexer.text;
        if let Some(last) =
            self.tokens.last_mut().filter(|last| last.is_word() && span.start - last.span.end == 1)
            && let Some(name) = Name::of(&text[last.span.start..span.end])
        {
            *last = Token { kind: Kind::Name(name), span: last.span.start..span.end };
            return;
        }
        let kind = Name::of(&text[span.clone()]).map_or(Kind::Mark(Lexeme::Word), Kind::Name);
        self.tokens.push(Token { kind, span });
    }

    fn list(&mut self, open: char, start: usize) -> Result<Option<Value>, Fault> {
        let text = self.lexer.text;
        let last_word = |tokens: &[Token], test: fn(&str) -> bool| {
            tokens
                .last()
                .is_some_and(|last| last.is(Lexeme::Word) && test(&text[last.span.clone()]))
        };
        let mut ahead = self.lexer.clone();
        let Some(list) = literal::read(&mut ahead, open, start, self.open.len())? else {
            return Ok(None);
        };
        let is_call = match &list.data {
            _ if last_word(&self.tokens, names::is_solution) => true,
            Data::Row(row) if row.is_empty() => {
                !last_word(&self.tokens, |word| word.ends_with("Of"))
            }
            // As in `toBe(17)`.
            Data::Row(row) if row.len() == 1 => self.tokens.last().and_then(Token::name).is_some(),
            _ => false,
        };
        if open == '(' && is_call {
            return Ok(None);
        }
        while last_word(&self.tokens, names::is_constructor) {
            self.tokens.pop();
        }
        self.lexer = ahead;
        Ok(Some(list))
    }

    /// Refuses the statement, and goes on from the next line that stands on its own.
    fn recover(&mut self, fault: Fault) {
        let text = self.lexer.text;
        if std::mem::take(&mut self.continued) {
            self.statement = self.tokens.len();
        }
        let from = self.tokens.get(self.statement).map_or(self.lexer.at, |first| first.span.start);
        // Past a limit, only a line that was already read can change the outcome.
        let before = if fault.cause.ends_input() { self.lexer.at } else { text.len() };
        let mut resume = next_whole_line(text, from, before);
        let fault = match self.open.first() {
            // Many lines that each leave a bracket open add up to a depth that none of them has.
            Some((_, first))
                if fault.cause == Cause::TooDeep
                    && resume < self.lexer.at
                    && first.start < resume =>
            {
                Cause::Unclosed.at(first.clone())
            }
            _ => fault,
        };
        if fault.cause.ends_input() {
            resume = text.len();
        }
        let second_line = from + run(&text[from..], |c| c != '\n');
        let passed_over = text
            .get(second_line..resume)
            .and_then(|lines| lines.find(|c: char| c.is_ascii_digit()));
        let skipped = passed_over
            .filter(|_| !fault.cause.ends_input())
            .map(|at| Token { kind: Kind::Skipped, span: second_line + at..second_line + at });
        self.tokens.truncate(self.statement);
        let markers = [Kind::Broken(Box::new(fault)), Kind::Mark(Lexeme::Newline)];
        self.tokens.extend(
            skipped.into_iter().chain(markers.map(|kind| Token { kind, span: resume..resume })),
        );
        self.statement = self.tokens.len();
        self.open.clear();
        self.lexer = Lexer::new(text, resume);
    }
}

/// The start of the first later line that has balanced brackets and a list of lists, which either
/// begins the line or has another value beside it. Lines that start past `before` are not tried.
fn next_whole_line(text: &str, from: usize, before: usize) -> usize {
    let line_end = |start: usize| start + run(&text[start..], |c| c != '\n');
    let mut end = line_end(from);
    while let Some(newline) = text[end..].chars().next().filter(|_| end < before) {
        let start = end + newline.len_utf8();
        end = line_end(start);
        let mut line = Scanner::new(&text[start..end]);
        let mut balanced = true;
        while balanced
            && line.tokens.len() < BATCH
            && let Some((lexeme, span)) = line.lexer.next()
        {
            balanced = line.push(lexeme, span).is_ok();
        }
        let values = line.tokens.iter().filter_map(Token::value).count();
        if balanced
            && line.open.is_empty()
            && (values >= 2
                || line
                    .tokens
                    .first()
                    .is_some_and(|first| first.is_matrix() && first.span.start == 0))
            && line.tokens.iter().any(Token::is_matrix)
        {
            return start;
        }
    }
    text.len()
}
