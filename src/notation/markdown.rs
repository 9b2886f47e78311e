//! Markdown, and the HTML in it.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::fault::Span;
use super::html::{self, FILLER};

/// A fenced block of code.
pub struct Fence {
    /// The first word after the opening fence, or nothing.
    pub label: String,
    pub text: String,
    /// The line of the document, from 1, on which `text` starts.
    pub first_line: usize,
}

pub fn fences(document: &str) -> Vec<Fence> {
    let (mut fences, mut open) = (Vec::new(), None);
    let (mut line, mut counted) = (1, 0);
    for (event, span) in Parser::new(document).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                line += document[counted..span.start].matches('\n').count();
                counted = span.start;
                let label = info.split([' ', '\t', ',', '{', ':']).next().unwrap_or_default();
                open =
                    Some(Fence { label: label.into(), text: String::new(), first_line: line + 1 });
            }
            (Event::Text(text), Some(fence)) => fence.text.push_str(&text),
            (Event::End(TagEnd::CodeBlock), _) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}

/// A page without its links and tags, at the same offsets.
pub struct Document {
    pub text: String,
    /// The blocks of code, and the prose between them.
    pub parts: Vec<Span>,
}

impl Document {
    /// `None` if the text after `from` has no markup.
    pub fn new(text: &str, from: usize) -> Option<Self> {
        let page = &text[from..];
        if !["```", "~~~", "](http", "</", "|", "## "].iter().any(|mark| page.contains(mark)) {
            return None;
        }
        let parser = Parser::new_ext(page, Options::ENABLE_TABLES).into_offset_iter();
        let mut links: Vec<Span> =
            parser.reference_definitions().iter().map(|(_, link)| link.span.clone()).collect();
        let (mut fences, mut tagged, mut has_markup) = (Vec::new(), Vec::<Span>::new(), false);
        for (event, span) in parser {
            let Event::Start(tag) = event else { continue };
            let after_fence = fences.last().map_or(0, |fence: &Span| fence.end);
            match tag {
                // A fence in a Python docstring does not make a page of the program.
                Tag::CodeBlock(CodeBlockKind::Fenced(_))
                    if fences.is_empty() && in_docstring(&page[..span.start]) =>
                {
                    return None;
                }
                Tag::CodeBlock(CodeBlockKind::Fenced(_)) => fences.push(span),
                Tag::HtmlBlock if !page[span.clone()].starts_with("<!--") => {
                    match tagged.last_mut() {
                        Some(earlier) if earlier.start >= after_fence => earlier.end = span.end,
                        _ => tagged.push(span),
                    }
                }
                // Code such as `calls[0](x)` has the form of a link.
                Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }
                    if dest_url.contains(['/', '#']) =>
                {
                    links.push(span)
                }
                Tag::Table(_) => has_markup = true,
                Tag::Heading { level, .. } => {
                    has_markup |= level > HeadingLevel::H1 && page[span].starts_with('#')
                }
                _ => {}
            }
        }
        if !has_markup && fences.is_empty() && tagged.is_empty() && links.is_empty() {
            return None;
        }
        let (mut plain, mut edges) = (text.as_bytes().to_vec(), vec![0, page.len()]);
        for span in tagged {
            edges.extend(html::flatten(page, span, &mut plain[from..]));
        }
        for link in links {
            plain[from..][link].fill(FILLER);
        }
        edges.extend(fences.iter().flat_map(|fence| [fence.start, fence.end]));
        edges.sort_unstable();
        let text = String::from_utf8(plain).ok()?;
        let edge = |at: usize| text.floor_char_boundary(from + at);
        let parts = edges.windows(2).map(|pair| edge(pair[0])..edge(pair[1])).collect();
        Some(Self { text, parts })
    }
}

fn in_docstring(before: &str) -> bool {
    before.matches("\"\"\"").count() % 2 == 1
}
