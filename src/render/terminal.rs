//! Lessons and reports as text. Drawings are ASCII, as Korean terminals disagree on the width of
//! box-drawing characters, and colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::report::{self, Body, Excerpt, Report, Row};
use super::{Entry, Lesson, Section, Table};
use crate::text::{Lang, printable, shorten, tr};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const INDENT: &str = "  ";
const LONGEST_LIST: usize = 200;
/// Room for the longest argument within the contest limits.
const LONGEST_FIELD: usize = 1000;
const ELLIPSIS: &str = "...";

pub fn lesson(lesson: &dyn Lesson, lang: Lang, width: usize) -> String {
    let mut lines = styled(BOLD, &lesson.title(), width);
    lines.extend(wrap(&shorten(&lesson.input(), LONGEST_LIST), width, ""));
    for (number, section) in (1..).zip(lesson.sections(width - INDENT.len())) {
        lines.extend(section_lines(&section, &format!("{number}. "), width));
    }
    let answer = shorten(&lesson.answer(), LONGEST_LIST);
    lines.push(String::new());
    lines.extend(styled(GOOD, &tr!(lang, "Answer: {answer}", "정답: {answer}"), width));
    lines.join("\n") + "\n"
}

pub fn old_report(
    headline: &str,
    passed: bool,
    entries: &[Entry],
    lesson: Option<&dyn Lesson>,
    width: usize,
) -> String {
    let style = if passed { GOOD } else { BAD };
    let mut lines = vec![format!("{style}{headline}{style:#}")];
    lines.extend(entries.first().map(|_| String::new()));
    let margin = entries.iter().map(|entry| display_width(&entry.label) + 2).max().unwrap_or(0);
    for entry in entries {
        // Verbatim text may be copied, so the terminal's own wrapping is left to handle it.
        let text = if entry.verbatim {
            entry.text.lines().map(str::to_owned).collect()
        } else {
            wrap(&entry.text, width - margin, "")
        };
        for (index, line) in text.iter().enumerate() {
            let label =
                if index == 0 { format!("{BOLD}{}{BOLD:#}", entry.label) } else { String::new() };
            lines.push(format!("{}{line}", padded(&label, margin)));
        }
    }
    for section in lesson.map(|lesson| lesson.sketch(width - INDENT.len())).unwrap_or_default() {
        lines.extend(section_lines(&section, "", width));
    }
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

/// A class's files, a line each.
pub fn rows(lang: Lang, rows: &[Row]) -> String {
    let cells = |row: &Row| {
        let style = if row.passed { GOOD } else { BAD };
        let verdict = format!("{style}{}{style:#}", row.verdict);
        vec![printable(&row.file), verdict, printable(&row.cause), row.score.clone()]
    };
    let headers = tr!(lang, "File|Verdict|Cause|Score", "파일|결과|원인|점수");
    let mut lines = aligned(&Table::new(&headers, rows.iter().map(cells)), "");
    lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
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
        if before.len() > lead + ELLIPSIS.len() {
            let tail = &before[before.ceil_char_boundary(before.len() - lead)..];
            before = format!("{ELLIPSIS}{}", tail.find(',').map_or(tail, |at| &tail[at..]));
        }
        after = cut(&after, room.saturating_sub(before.len() + marked.len()));
    }
    format!("{before}{BAD}{}{BAD:#}{after}", cut(&marked, room))
}

/// At most `room` bytes of a list, ending after a whole number.
fn cut(text: &str, room: usize) -> String {
    if text.len() <= room {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(room.saturating_sub(ELLIPSIS.len()))];
    format!("{}{ELLIPSIS}", head.rfind(',').map_or(head, |at| &head[..=at]))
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
    let mut lines = vec![String::new()];
    lines.extend(styled(BOLD, &format!("{number}{}", section.heading), width));
    lines.extend(section.text.iter().flat_map(|paragraph| wrap(paragraph, width, INDENT)));
    let drawing =
        section.drawing.iter().map(|line| coloured(format!("{INDENT}{line}").trim_end())).collect();
    let key = section.key.iter().flat_map(|line| wrap(line, width, INDENT)).collect();
    for block in [
        drawing,
        key,
        section.table.as_ref().map(|table| table_lines(table, width)).unwrap_or_default(),
    ] {
        lines.extend(block.first().map(|_| String::new()));
        lines.extend(block);
    }
    lines
}

/// Aligned columns, or one wrapped record for each row where those do not fit.
fn table_lines(table: &Table, width: usize) -> Vec<String> {
    let widths = table.widths();
    if widths.iter().map(|column| column + 2).sum::<usize>() > width {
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
    aligned(table, INDENT)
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

pub(super) fn wrap(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(indent).subsequent_indent(indent);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}
