//! Lessons and reports as text. Drawings are ASCII, as Korean terminals disagree on the width of
//! box-drawing characters, and colour only repeats what the characters say.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::{Entry, Lesson, Section, Table};
use crate::text::{Lang, shorten, tr};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const INDENT: &str = "  ";
const LONGEST_LIST: usize = 200;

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

pub fn report(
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
    let aligned = |line: &Vec<String>| {
        line.iter().zip(&widths).map(|(cell, column)| padded(cell, column + 2)).collect::<String>()
    };
    table.lines().map(|line| format!("{INDENT}{}", aligned(line).trim_end())).collect()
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
