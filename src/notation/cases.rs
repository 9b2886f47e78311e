//! Reads the cases of a text, a statement at a time, giving each kind of text to its own reader.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fault::{Cause, Fault, Skipped, Span};
use super::json::Records;
use super::lexer::{self, Dialect, Lexeme, Lexer};
use super::markdown::Document;
use super::names::Names;
use super::notebook;
use super::paste::Paste;
use super::program::{self, Program};
use super::scanner::Scanner;
use super::schema::Schema;
use super::value::Written;

type Each<'a> = &'a mut dyn FnMut(Result<Written, Fault>) -> ControlFlow<()>;

/// Hands `each` every case, or why it cannot be read. A text with no case gives one fault.
/// Comments are read only if nothing outside them is a case.
pub fn read_cases(text: &str, schemas: Vec<&'static Schema>, each: Each) -> Skipped {
    let names = Names::new(schemas);
    let (mut is_first, mut comments) = (true, None);
    let outcome = read(text, &names, &mut |case| {
        if std::mem::take(&mut is_first) && case.is_err() {
            comments = commented_cases(text, &names);
        }
        if comments.is_some() { Break(()) } else { each(case) }
    });
    if is_first {
        comments = commented_cases(text, &names);
    }
    if let Some(comments) = comments {
        return read(&comments, &names, each).skipped;
    }
    if is_first {
        let examples = names.schemas.iter().map(|schema| schema.example).collect();
        let _ = each(Err(outcome.open_call.unwrap_or(Cause::NoCase { examples }.nowhere())));
    }
    outcome.skipped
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
    let saw_list =
        || read(text, names, &mut |case| case.map_or(Continue(()), |_| Break(()))).saw_list;
    (has_case && !saw_list()).then_some(comments)
}

struct Outcome {
    skipped: Skipped,
    /// Whether anything like the start of a case was seen.
    saw_list: bool,
    /// Why a call of `solution` was no case.
    open_call: Option<Fault>,
}

fn read(text: &str, names: &Names, each: Each) -> Outcome {
    let mut document = None;
    let (paste, program) = (Paste::new(names), Program::new(names));
    let mut reader = Reader { names, paste, program, records: Records::default(), each };
    let _ = reader.whole(text, &mut document);
    let Reader { paste: Paste { assembler, .. }, program, .. } = reader;
    Outcome {
        skipped: assembler.skipped,
        saw_list: assembler.saw_list,
        open_call: program.open_call,
    }
}

struct Reader<'a, 'each> {
    names: &'a Names,
    paste: Paste<'a>,
    program: Program<'a>,
    records: Records<'a>,
    each: Each<'each>,
}

impl<'a> Reader<'a, '_> {
    fn whole(&mut self, text: &'a str, document: &'a mut Option<Document>) -> ControlFlow<()> {
        let mut scanner = Scanner::new(text, 0, Dialect::Paste, self.names);
        *document = notebook::read(text);
        if document.is_none() {
            // Data at the start is read before the kind is decided, so a huge file is read only once.
            while scanner.is_in_list() || starts_with_data(&text[scanner.at()..]) {
                self.statement(text, &mut scanner, false)?;
            }
            *document = Document::new(text, scanner.at());
        }
        match document {
            None => self.part(text, scanner.at()..text.len(), Dialect::Paste, false)?,
            Some(Document { text, parts }) => {
                self.paste.assembler.in_document = true;
                let last_mention = text.rfind("olution").unwrap_or(0);
                for part in parts {
                    self.part(text, part.clone(), Dialect::Prose, part.end <= last_mention)?;
                }
            }
        }
        self.paste.assembler.finish(text);
        self.hand_over()
    }

    /// If `calls_follow`, they may use this part's variables, though it is no program itself.
    fn part(
        &mut self,
        text: &'a str,
        part: Span,
        otherwise: Dialect,
        calls_follow: bool,
    ) -> ControlFlow<()> {
        let text = &text[..part.end];
        let code = program::dialect(&text[part.start..]);
        match code {
            Some(dialect) => self.program.start_block(dialect),
            None if calls_follow => self.program.watch(text, part.start),
            None => {}
        }
        let mut scanner = Scanner::new(text, part.start, code.unwrap_or(otherwise), self.names);
        self.paste.table = Default::default();
        while scanner.at() < text.len() || scanner.is_in_list() {
            self.statement(text, &mut scanner, code.is_some())?;
        }
        self.paste.take(text, self.program.end_block());
        self.hand_over()
    }

    fn statement(
        &mut self,
        text: &'a str,
        scanner: &mut Scanner<'a>,
        is_code: bool,
    ) -> ControlFlow<()> {
        if let Some((case, end)) = self.records.case(text, scanner.at(), self.names) {
            self.paste.assembler.take_whole(text, case);
            scanner.seek(end);
        } else if let Some(end) = self.paste.take_row(text, scanner.at()) {
            scanner.seek(end);
        } else {
            let tokens = scanner.statement();
            self.paste.take(text, if is_code { self.program.filter(text, tokens) } else { tokens });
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
