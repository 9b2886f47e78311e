//! A Jupyter notebook's cells, as plain text at the same offsets.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::html::FILLER;
use super::markdown::Document;

type Object<'a> = BTreeMap<&'a str, &'a RawValue>;

/// `None` if the text is no notebook. Each cell is a part, and outputs are left out.
pub fn read(text: &str) -> Option<Document> {
    // The keys are saved in order, or with the format first, so other JSON is never parsed here.
    let first_key = text.trim_start().strip_prefix('{')?.trim_start();
    ["\"cells\"", "\"nbformat\""].iter().find(|key| first_key.starts_with(**key))?;
    let notebook: Object = serde_json::from_str(text).ok()?;
    notebook.get("nbformat")?;
    let cells: Vec<Object> = serde_json::from_str(notebook.get("cells")?.get()).ok()?;
    let offset = |inner: &RawValue| inner.get().as_ptr().addr() - text.as_ptr().addr();
    let (mut plain, mut parts) = (vec![FILLER; text.len()], Vec::new());
    for &source in cells.iter().filter_map(|cell| cell.get("source")) {
        for line in serde_json::from_str(source.get()).unwrap_or(vec![source]) {
            let written: String = serde_json::from_str(line.get()).ok()?;
            plain[offset(line) + 1..][..written.len()].copy_from_slice(written.as_bytes());
        }
        let end = offset(source) + source.get().len();
        plain[end - 1] = b'\n';
        parts.push(offset(source)..end);
    }
    Some(Document { text: String::from_utf8(plain).ok()?, parts })
}
