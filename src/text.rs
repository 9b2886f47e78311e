//! Korean and English. `tr!` takes both texts, so a missing translation does not compile.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// `tr!(lang, "English {x}", "한국어 {x}")` formats the text in `lang`.
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(, $($argument:tt)*)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en $(, $($argument)*)?),
            $crate::text::Lang::Ko => format!($ko $(, $($argument)*)?),
        }
    };
}
pub(crate) use tr;

/// A file's text, in whichever encoding it was saved. `None` if it is binary.
pub fn decode(bytes: Vec<u8>) -> Option<String> {
    let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(error.as_bytes(), true);
        detector.guess(Some(b"kr"), Utf8Detection::Deny).decode(error.as_bytes()).0.into_owned()
    });
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    memchr::memchr(0, text.as_bytes()).is_none().then_some(text)
}

/// A user's text with nothing in it that a terminal would obey. Line breaks stay.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' => shown.push(c),
            '\t' => shown.push_str("    "),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
                shown.extend(c.escape_unicode())
            }
            _ if c.is_control() => shown.extend(c.escape_default()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A file's name as the user typed it, on one line.
pub fn path_name(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy()).replace('\n', "\\n")
}

/// At most `most` characters of `text`, with an ellipsis for the rest.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// `[1,2,3]`.
pub fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(","))
}

/// `1 drop`, `2 drops`: for English nouns that take a plain s.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
