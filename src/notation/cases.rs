//! Reads the cases of a text, a statement at a time, giving each kind of text to its own reader.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::{Cause, Fault, Skipped, Span};
use super::json::Records;
use super::lexer::{self, Dialect, Lexeme, Lexer};
use super::markdown::Document;
use super::names::Names;
use super::paste::Paste;
use super::program::{self, Program};
use super::scanner::Scanner;
use super::value::Written;
use crate::signature::Schema;

type Each<'a> = &'a mut dyn FnMut(Result<Written, Fault>) -> ControlFlow<()>;

/// Hands `each` every case, or why it cannot be read. A text with no case gives one fault.
/// Comments are read only if nothing outside them is a case.
pub fn read_cases(text: &str, schemas: Vec<&'static Schema>, each: Each) -> Skipped {
    let names = Names::new(schemas);
    let (mut is_first, mut comments) = (true, None);
    let (skipped, _) = read(text, &names, &mut |case| {
        if std::mem::take(&mut is_first) && case.is_err() {
            comments = commented_cases(text, &names);
        }
        if comments.is_some() { Break(()) } else { each(case) }
    });
    if is_first {
        comments = commented_cases(text, &names);
    }
    if let Some(comments) = comments {
        return read(&comments, &names, each).0;
    }
    if is_first {
        let examples = names.schemas.iter().map(|schema| schema.example).collect();
        let _ = each(Err(Cause::NoCase { examples }.nowhere()));
    }
    skipped
}

/// The comments alone, at the same offsets, if only they hold a case.
fn commented_cases(text: &str, names: &Names) -> Option<String> {
    let mut comments = String::new();
    let dialect = program::dialect(text).unwrap_or(Dialect::Paste);
    for (lexeme, span) in Lexer::new(text, 0, dialect) {
        let kept = match lexeme {
            Lexeme::Comment => lexer::comment_body(text, span),
            Lexeme::Newline if !comments.is_empty() => span,
            _ => continue,
        };
        comments.extend(std::iter::repeat_n(' ', kept.start - comments.len()));
        comments.push_str(&text[kept]);
    }
    let mut has_case = false;
    read(&comments, names, &mut |case| {
        has_case = case.is_ok();
        if has_case { Break(()) } else { Continue(()) }
    });
    let saw_list = || read(text, names, &mut |case| case.map_or(Continue(()), |_| Break(()))).1;
    (has_case && !saw_list()).then_some(comments)
}

/// Returns what was skipped, and whether anything like the start of a case was seen.
fn read(text: &str, names: &Names, each: Each) -> (Skipped, bool) {
    let mut document = None;
    let mut reader = Reader { names, paste: Paste::new(names), records: Records::default(), each };
    let _ = reader.whole(text, &mut document);
    (reader.paste.assembler.skipped, reader.paste.assembler.saw_list)
}

struct Reader<'a, 'each> {
    names: &'a Names,
    paste: Paste<'a>,
    records: Records<'a>,
    each: Each<'each>,
}

impl<'a> Reader<'a, '_> {
    fn whole(&mut self, text: &'a str, document: &'a mut Option<Document>) -> ControlFlow<()> {
        // Data at the start is read before the kind is decided, so a huge file is read only once.
        let mut scanner = Scanner::new(text, 0, Dialect::Paste, self.names);
        while scanner.is_in_list() || starts_with_data(&text[scanner.at()..]) {
            self.statement(text, &mut scanner, None)?;
        }
        *document = Document::new(text, scanner.at());
        match document {
            None => self.part(text, scanner.at()..text.len(), Dialect::Paste)?,
            Some(Document { text, parts }) => {
                self.paste.assembler.in_document = true;
                for part in parts {
                    self.part(text, part.clone(), Dialect::Prose)?;
                }
            }
        }
        self.paste.assembler.finish(text);
        self.hand_over()
    }

    fn part(&mut self, text: &'a str, part: Span, otherwise: Dialect) -> ControlFlow<()> {
        let text = &text[..part.end];
        let code = program::dialect(&text[part.start..]);
        let mut program = code.map(|dialect| Program::new(text, dialect, self.names));
        let mut scanner = Scanner::new(text, part.start, code.unwrap_or(otherwise), self.names);
        self.paste.table = Default::default();
        while scanner.at() < text.len() || scanner.is_in_list() {
            self.statement(text, &mut scanner, program.as_mut())?;
        }
        for list in program.into_iter().flat_map(Program::unread) {
            self.paste.assembler.skipped.add(list);
        }
        Continue(())
    }

    fn statement(
        &mut self,
        text: &'a str,
        scanner: &mut Scanner<'a>,
        program: Option<&mut Program<'a>>,
    ) -> ControlFlow<()> {
        if let Some((case, end)) = self.records.case(text, scanner.at(), self.names) {
            self.paste.assembler.take_whole(text, case);
            scanner.seek(end);
        } else if let Some(end) = self.paste.take_row(text, scanner.at()) {
            scanner.seek(end);
        } else {
            let tokens = scanner.statement();
            self.paste.take(
                text,
                match program {
                    Some(program) => program.filter(tokens),
                    None => tokens,
                },
            );
        }
        self.hand_over()
    }

    fn hand_over(&mut self) -> ControlFlow<()> {
        self.paste.assembler.done.drain(..).try_for_each(&mut self.each)
    }
}

/// Whether a list of lists or an object comes next.
fn starts_with_data(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    match (marks.next(), marks.next()) {
        (Some(b'{'), Some(b'"')) | (Some(b'['), Some(b'{')) => true,
        (Some(b'['), Some(b'[')) => {
            marks.next().is_some_and(|byte| b"[-0123456789".contains(&byte))
        }
        _ => false,
    }
}
