//! What a harness says when it is asked about a file, not to call it.
//!
//! | Reply | Payload |
//! |---|---|
//! | `runtime` | its name and version |
//! | `rejected` | why the file does not parse |
//! | `functions` | `{name, first, fewest, most, usual, types}` for each, as in [`Function`]; `most` is null without a bound |
//! | `own-call` | none: the top level called the function, which was turned off |
//!
//! `functions` comes before the file's top level runs, and again if that ends, however it does.

use serde_json::Value;

use super::choice::Function;
use crate::value::Type;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub runtime: String,
    pub rejection: Option<String>,
    pub functions: Vec<Function>,
    pub has_own_calls: bool,
}

impl Survey {
    pub(super) fn hear(&mut self, kind: &str, payload: &Value) {
        match kind {
            "runtime" => self.runtime = text(payload),
            "rejected" => self.rejection = Some(text(payload)),
            "functions" => self.functions = items(payload).map(function).collect(),
            "own-call" => self.has_own_calls = true,
            _ => {}
        }
    }
}

fn function(entry: &Value) -> Function {
    let count = |key: &str| entry[key].as_u64().map(|count| count as usize);
    Function {
        name: text(&entry["name"]),
        parameters: vec![text(&entry["first"])],
        returns: None,
        arity: count("fewest").unwrap_or(0)..=count("most").unwrap_or(usize::MAX),
        usual_arity: count("usual"),
        types: items(&entry["types"]).map(type_of_depth).collect(),
    }
}

fn type_of_depth(depth: &Value) -> Option<Type> {
    Some((0..depth.as_u64()?).fold(Type::Int, |item, _| item.list()))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
