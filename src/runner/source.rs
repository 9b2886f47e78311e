//! What can be told from a solution's text without compiling it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::{Language, Signature, Type};
use crate::text::path_name;

/// A learner's file, decoded.
#[derive(Clone)]
pub struct Solution {
    pub language: Language,
    /// What messages call it.
    pub name: String,
    pub(super) folder: PathBuf,
    pub(super) text: String,
    /// The text with comments and strings blanked, byte for byte.
    code: String,
}

/// One `solution(...)` in the code.
struct Mention {
    name: Range<usize>,
    is_definition: bool,
    /// Without `self`, and without those that have defaults.
    parameters: Vec<String>,
    optional: usize,
}

impl Solution {
    pub fn new(path: &Path, language: Language, text: &str) -> std::io::Result<Self> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let folder = std::path::absolute(path)?.with_file_name("");
        let name = path_name(Path::new(path.file_name().unwrap_or(path.as_os_str())));
        Ok(Self { language, name, folder, code: blank_comments_and_strings(&text, language), text })
    }

    /// How well a definition matches, from 0. The parameter count weighs more than the names.
    pub fn likeness(&self, signature: &Signature) -> u8 {
        let with_lengths = |kind: Type| match kind {
            Type::Matrix if self.language == Language::C => 3,
            Type::Row if self.language == Language::C => 2,
            _ => 1,
        };
        let count: usize = signature.parameters.iter().map(|&(_, kind)| with_lengths(kind)).sum();
        let score = |mention: Mention| {
            let required = mention.parameters.len();
            let named = mention
                .parameters
                .first()
                .is_some_and(|first| first.contains(signature.parameters[0].0));
            let takes = (required..=required + mention.optional).contains(&count);
            u8::from(named) + 2 * u8::from(takes) + u8::from(required == count)
        };
        // With no definition in sight, as after `solution = solve`, the site's names are all there is.
        let has = |wanted: &str| words(&self.code).any(|(_, word)| word == wanted);
        let by_names = || u8::from(has("solution") && has(signature.parameters[0].0));
        self.mentions()
            .filter(|mention| mention.is_definition)
            .map(score)
            .max()
            .unwrap_or_else(by_names)
    }

    /// The same file with its own calls of `solution` turned off, if loading it can make any.
    pub fn without_own_calls(&self) -> Option<Self> {
        let calls: Vec<Mention> =
            self.mentions().filter(|mention| !mention.is_definition).collect();
        if calls.is_empty() || !matches!(self.language, Language::Python | Language::JavaScript) {
            return None;
        }
        let mut text = self.text.clone();
        for call in
            calls.into_iter().rev().filter(|call| !self.code[..call.name.start].ends_with('.'))
        {
            text.replace_range(call.name, "dropwalk_muted");
        }
        Some(Self { code: blank_comments_and_strings(&text, self.language), text, ..self.clone() })
    }

    /// Java wants the file to be named after this.
    pub(super) fn public_class(&self) -> Option<&str> {
        let outermost = words(&self.code).filter(|&(at, _)| self.enclosing_brace(at).is_none());
        let mut from_public = outermost.map(|(_, word)| word).skip_while(|&word| word != "public");
        from_public.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
        from_public.next()
    }

    /// How C++ reaches the definition: `Solution().` in a class, `name::` in a namespace.
    pub(super) fn owner(&self) -> String {
        let is_qualified = |mention: &Mention| self.code[..mention.name.start].ends_with("::");
        let definitions =
            self.mentions().filter(|mention| mention.is_definition && !is_qualified(mention));
        // A free function, which has no brace round it, comes first.
        let Some(brace) =
            definitions.map(|mention| self.enclosing_brace(mention.name.start)).min().flatten()
        else {
            return String::new();
        };
        let head = self.code[..brace].rsplit([';', '{', '}']).next().unwrap_or_default();
        let head: Vec<&str> = words(head).map(|(_, word)| word).collect();
        let owner = head.windows(2).rev().find_map(|pair| match *pair {
            ["class" | "struct", name] => Some(format!("(*new {name}()).")),
            ["namespace", name] => Some(format!("{name}::")),
            _ => None,
        });
        owner.unwrap_or_default()
    }

    fn enclosing_brace(&self, at: usize) -> Option<usize> {
        let mut depth = 0;
        self.code.as_bytes()[..at].iter().rposition(|byte| {
            depth += i32::from(*byte == b'}') - i32::from(*byte == b'{');
            depth < 0
        })
    }

    fn mentions(&self) -> impl Iterator<Item = Mention> {
        words(&self.code).filter(|&(_, word)| word == "solution").filter_map(|(at, word)| {
            let (before, after) =
                (self.code[..at].trim_end(), self.code[at + word.len()..].trim_start());
            let assigned = after
                .strip_prefix(['=', ':'])
                .map(|value| value.trim_start().trim_start_matches("async ").trim_start());
            let (list, end) = match assigned {
                Some(value) if value.starts_with("lambda ") => (&value["lambda ".len()..], ':'),
                Some(value) if value.starts_with("function") => (value.split_once('(')?.1, ')'),
                _ => (assigned.unwrap_or(after).strip_prefix('(')?, ')'),
            };
            let (parameters, rest) = split_parameters(list, end, self.language);
            let last_word = before.rsplit(|c| !is_word_char(c)).next().unwrap_or_default();
            let is_definition = assigned.is_some()
                || match self.language {
                    Language::Python => last_word == "def",
                    Language::Kotlin => last_word == "fun",
                    Language::JavaScript => {
                        last_word == "function" || rest.trim_start_matches(' ').starts_with('{')
                    }
                    _ => {
                        !["", "return"].contains(&last_word)
                            || before.ends_with(['>', ']', '*', '&', ':'])
                    }
                };
            let parameters =
                parameters.into_iter().filter(|&name| !["", "self", "cls"].contains(&name));
            let (optional, required): (Vec<_>, Vec<_>) =
                parameters.partition(|name| name.contains('='));
            let parameters = required.into_iter().map(str::to_owned).collect();
            Some(Mention {
                name: at..at + word.len(),
                is_definition,
                parameters,
                optional: optional.len(),
            })
        })
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn words(code: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = code.split(|c| !is_word_char(c)).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - code.as_ptr().addr(), word))
}

/// The comma-separated parts up to `end`, and the text after it.
fn split_parameters(list: &str, end: char, language: Language) -> (Vec<&str>, &str) {
    let has_generics = !matches!(language, Language::Python | Language::JavaScript);
    let (mut parts, mut from, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in list.char_indices() {
        match c {
            '(' | '[' | '{' => depth += 1,
            '<' if has_generics => depth += 1,
            _ if depth == 0 && (c == ',' || c == end) => {
                parts.push(list[from..at].trim());
                from = at + 1;
                if c == end {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            '>' if has_generics => depth -= 1,
            _ => {}
        }
    }
    (parts, &list[from..])
}

fn blank_comments_and_strings(text: &str, language: Language) -> String {
    let mut spans = vec![("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    match language {
        Language::Python => spans.splice(..0, [("#", "\n"), ("'''", "'''")]).for_each(drop),
        Language::JavaScript => spans.extend([("//", "\n"), ("/*", "*/"), ("`", "`")]),
        _ => spans.extend([("//", "\n"), ("/*", "*/")]),
    }
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(c) = rest.chars().next() {
        let Some(&(open, close)) = spans.iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(c);
            rest = &rest[c.len_utf8()..];
            continue;
        };
        let (bytes, is_quote) = (rest.as_bytes(), open == close);
        let mut end = open.len();
        // A lone quote, as in a regular expression, must not swallow the following lines.
        let ends_line = |end: usize| bytes[end] == b'\n' && ["\"", "'"].contains(&open);
        while end < bytes.len() && !bytes[end..].starts_with(close.as_bytes()) && !ends_line(end) {
            end += if is_quote && bytes[end] == b'\\' { 2 } else { 1 };
        }
        let end = (end + close.len()).min(bytes.len());
        code.extend(bytes[..end].iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' }));
        rest = &rest[end..];
    }
    code
}
