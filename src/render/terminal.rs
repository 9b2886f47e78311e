//! Lessons and reports as text. Drawings are ASCII, as Korean terminals disagree on the width of
//! box-drawing characters, and colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};

use super::columns::{cut, padded, width as display_width, wrap};
use super::lesson::{Lesson, Section, Table};
use super::report::{self, Body, Excerpt, Report};
use crate::text::{Lang, printable, shorten, tr};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
const INDENT: &str = "  ";
const LONGEST_LIST: usize = 200;
/// Room for the longest argument within the contest limits.
const LONGEST_FIELD: usize = 1000;
const IN_ASCII: [(char, &str); 6] =
    [('≤', "<="), ('≠', "!="), ('×', "*"), ('−', "-"), ('→', "->"), ('…', "...")];

pub fn lesson(lesson: &dyn Lesson, width: usize) -> String {
    let summary = lesson.summary();
    let mut lines = styled(BOLD, &summary.title, width);
    lines.extend(wrap(&cut(&summary.input, LONGEST_LIST), width, ""));
    for (number, section) in (1..).zip(lesson.sections(width - INDENT.len())) {
        lines.extend(section_lines(&section, &format!("{number}. "), width));
    }
    lines.push(String::new());
    lines.extend(styled(if summary.is_refusal { BAD } else { GOOD }, &summary.closing(), width));
    lines.join("\n") + "\n"
}

pub fn report(lang: Lang, report: &Report, width: usize) -> String {
    let (style, entries) = (if report.passed { GOOD } else { BAD }, &report.entries);
    let mut lines = vec![format!("{style}{}{style:#}", printable(&report.headline))];
    lines.extend(entries.first().map(|_| String::new()));
    let margin = entries.iter().map(|entry| display_width(&entry.label) + 2).max().unwrap_or(0);
    let room = width.saturating_sub(margin);
    for entry in entries {
        let mut label = format!("{BOLD}{}{BOLD:#}", entry.label);
        for line in body_lines(lang, &entry.body, report, room) {
            lines.push(format!("{}{line}", padded(&label, margin)).trim_end().to_owned());
            label.clear();
        }
    }
    for section in report.lesson.iter().flat_map(|lesson| lesson.sketch(width - INDENT.len())) {
        lines.extend(section_lines(&section, "", width));
    }
    lines.join("\n") + "\n"
}

fn body_lines(lang: Lang, body: &Body, report: &Report, room: usize) -> Vec<String> {
    let verbatim = |text: &str| printable(text).lines().map(str::to_owned).collect::<Vec<_>>();
    match body {
        Body::Prose(text) => wrap(&printable(text), room, ""),
        Body::Verbatim(text) => verbatim(text),
        Body::Cause { advice, name, .. } => wrap(&format!("{advice} [{name}]"), room, ""),
        Body::Value { text, difference } => vec![window(report::split(text, difference), room)],
        Body::Form(fields) => form_lines(lang, fields, report, room),
        Body::Crash { exception, excerpt, trace } => {
            let mut lines = styled(BAD, &printable(exception), room);
            lines.extend(excerpt.iter().flat_map(excerpt_lines));
            lines.extend(verbatim(trace));
            lines
        }
    }
}

/// As much of a value as fits on a line, round its difference.
fn window(parts: [&str; 3], room: usize) -> String {
    let [mut before, marked, mut after] = parts.map(|part| printable(part).replace('\n', " "));
    if display_width(&before) + display_width(&marked) + display_width(&after) > room {
        let lead = room / 2;
        // Only what comes before decides this cut, so that two values compared stay aligned.
        if before.len() > lead + 3 {
            let tail = &before[before.ceil_char_boundary(before.len() - lead)..];
            before = format!("...{}", tail.find(',').map_or(tail, |at| &tail[at..]));
        }
        after = cut(&after, room.saturating_sub(before.len() + marked.len()));
    }
    format!("{before}{BAD}{}{BAD:#}{after}", cut(&marked, room))
}

/// A long value is cut if the report holds it whole already, or if it would fill the screen.
fn form_lines(
    lang: Lang,
    fields: &[(String, String)],
    report: &Report,
    room: usize,
) -> Vec<String> {
    let margin = fields.iter().map(|(name, _)| display_width(name) + 2).max().unwrap_or(0);
    let room = room.saturating_sub(margin);
    let (mut lines, mut any_cut) = (Vec::new(), false);
    for (name, value) in fields {
        let holds = |body: &Body| matches!(body, Body::Verbatim(text) if text.contains(value));
        let repeated = report.entries.iter().any(|entry| holds(&entry.body));
        let is_cut = value.len() > if repeated { 2 * room } else { LONGEST_FIELD };
        let shown = if is_cut { cut(value, room) } else { value.clone() };
        lines.push(format!("{}{}", padded(name, margin), printable(&shown)));
        any_cut |= is_cut;
    }
    if any_cut {
        let hint = tr!(
            lang,
            "(To copy each value whole, add -o report.html.)",
            "(-o report.html을 붙이면 값 전체를 복사할 수 있습니다.)"
        );
        lines.extend(wrap(&hint, room + margin, ""));
    }
    lines
}

fn excerpt_lines(excerpt: &Excerpt) -> Vec<String> {
    let digits = excerpt.lines.last().map_or(0, |(number, _)| number.to_string().len());
    let numbered = |(number, line): &(usize, String)| {
        let (pointer, style) =
            if *number == excerpt.marked { ('>', BOLD) } else { (' ', Style::new()) };
        let line = printable(&shorten(line, LONGEST_LIST));
        format!("{style}{pointer} {number:>digits$} | {line}{style:#}")
    };
    excerpt.lines.iter().map(numbered).collect()
}

fn section_lines(section: &Section, number: &str, width: usize) -> Vec<String> {
    let paragraphs = |texts: &[String]| -> Vec<String> {
        texts.iter().flat_map(|text| wrap(&ascii(text), width, INDENT)).collect()
    };
    let mut lines = vec![String::new()];
    lines.extend(styled(BOLD, &format!("{number}{}", section.heading), width));
    lines.extend(paragraphs(&section.text));
    let drawing =
        section.drawing.iter().map(|line| coloured(format!("{INDENT}{line}").trim_end())).collect();
    let table = section.table.iter().flat_map(|table| table_lines(table, width)).collect();
    for block in [drawing, paragraphs(&section.key), table] {
        lines.extend(block.first().map(|_| String::new()));
        lines.extend(block);
    }
    lines
}

fn ascii(text: &str) -> String {
    IN_ASCII.iter().fold(text.to_owned(), |text, (sign, spelling)| text.replace(*sign, spelling))
}

/// Aligned columns, or one wrapped record for each row where those do not fit.
fn table_lines(table: &Table, width: usize) -> Vec<String> {
    let mut table = table.clone();
    for cell in table.rows.iter_mut().flatten().chain(&mut table.headers) {
        *cell = ascii(cell);
    }
    if table.widths().iter().map(|column| column + 2).sum::<usize>() > width {
        let record = |row: &Vec<String>| {
            let cells = table.headers.iter().zip(row).filter(|(_, cell)| !cell.is_empty());
            let text = cells
                .map(|(header, cell)| format!("{header} {cell}"))
                .collect::<Vec<_>>()
                .join("; ");
            let options =
                textwrap::Options::new(width).initial_indent("  - ").subsequent_indent("    ");
            textwrap::wrap(&text, options).into_iter().map(String::from).collect::<Vec<_>>()
        };
        return table.rows.iter().flat_map(record).collect();
    }
    for &[row, column] in &table.marks {
        table.rows[row][column] = format!("{BAD}{}{BAD:#}", table.rows[row][column]);
    }
    aligned(&table, INDENT)
}

fn aligned(table: &Table, indent: &str) -> Vec<String> {
    let widths = table.widths();
    let cells = |line: &Vec<String>| {
        line.iter().zip(&widths).map(|(cell, column)| padded(cell, column + 2)).collect::<String>()
    };
    table.lines().map(|line| format!("{indent}{}", cells(line).trim_end())).collect()
}

fn coloured(line: &str) -> String {
    let paint = |run: &[u8]| {
        let style = match run[0] {
            b'#' | b'v' | b'>' => GOOD,
            b'x' => BAD,
            b'S' | b'I' => BOLD,
            _ => Style::new(),
        };
        format!("{style}{}{style:#}", String::from_utf8_lossy(run))
    };
    line.as_bytes().chunk_by(|a, b| a == b).map(paint).collect()
}

fn styled(style: Style, text: &str, width: usize) -> Vec<String> {
    wrap(text, width, "").iter().map(|line| format!("{style}{line}{style:#}")).collect()
}
