//! Whether a loop or a helper passes its values on in the order that they are written in.

use std::collections::HashMap;

use super::code::Code;
use crate::notation::token::Token;

/// When each name was last listed in a loop's head, a function's head or an unpacking.
#[derive(Default)]
pub struct Order<'a> {
    turns: HashMap<&'a str, usize>,
    count: usize,
}

impl<'a> Order<'a> {
    pub fn list(&mut self, names: impl IntoIterator<Item = &'a str>) {
        for name in names {
            self.count += 1;
            self.turns.insert(name, self.count);
        }
    }

    /// Whether two neighbouring arguments change places: `x, y` after `for y, x in`, or `t[2], t[1]`.
    pub fn swaps(&self, first: Code, second: Code) -> bool {
        if first.word(0) == second.word(0) {
            return subscripts(first) > subscripts(second);
        }
        let turns = [first, second].map(|argument| self.turns.get(argument.word(0)));
        let is_keyword = second.get(1).is_some_and(Token::is_assign);
        !is_keyword && matches!(turns, [Some(earlier), Some(later)] if earlier > later)
    }
}

/// Unsigned, so that a negative one, which counts from the end, comes after all others.
fn subscripts(argument: Code) -> Vec<u64> {
    let values = argument.iter().filter_map(Token::value);
    values.flat_map(|value| value.numbers().into_owned()).map(i64::cast_unsigned).collect()
}
