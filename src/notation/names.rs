//! What people call the arguments.

use super::chars::{fold, run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Edges,
    Target,
    Rectangles,
    /// `characterX`, `characterY`, `itemX` and `itemY`, from 0.
    Coordinate(usize),
    /// The start (0) or the item (1) as a pair.
    Point(usize),
    Answer,
}

impl Name {
    pub const DROP: [Self; 2] = [Self::Edges, Self::Target];
    pub const PICKUP: [Self; 5] = [
        Self::Rectangles,
        Self::Coordinate(0),
        Self::Coordinate(1),
        Self::Coordinate(2),
        Self::Coordinate(3),
    ];

    /// The site's own spelling.
    pub fn official(self) -> &'static str {
        match self {
            Self::Edges => "edges",
            Self::Target => "target",
            Self::Rectangles => "rectangle",
            Self::Coordinate(index) => ["characterX", "characterY", "itemX", "itemY"][index],
            Self::Point(index) => ["character", "item"][index],
            Self::Answer => "result",
        }
    }

    pub fn of(word: &str) -> Option<Self> {
        let key = key(word)?;
        let numbered = ["x1", "y1", "x2", "y2"].iter().position(|name| *name == key);
        let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let coordinate = || {
            let (owner, axis) = split_axis(stem.trim_end_matches("좌표"))?;
            Some(2 * point(owner).or(short_point(owner))? + axis)
        };
        match stem {
            "edges" | "edge" | "edgelist" | "간선" => Some(Self::Edges),
            "target" | "targets" | "목표" | "목표값" | "목푯값" | "타겟" | "타깃" => {
                Some(Self::Target)
            }
            "rectangle" | "rectangles" | "rect" | "rects" | "rec" | "직사각형" | "사각형" => {
                Some(Self::Rectangles)
            }
            "result" | "answer" | "ans" | "expected" | "expect" | "want" | "output" | "return"
            | "returns" | "expectedvalue" | "expectedoutput" | "expectedresult"
            | "expectedanswer" | "tobe" | "toequal" | "tostrictequal" | "isequalto"
            | "shouldbe" | "기댓값" | "기대값" | "결과" | "결괏값" | "결과값" | "정답" | "답"
            | "출력" | "출력값" | "예상" => Some(Self::Answer),
            _ => {
                numbered.or_else(coordinate).map(Self::Coordinate).or(point(stem).map(Self::Point))
            }
        }
    }

    /// The arguments of the problem for which `names` has them all.
    pub fn complete_set(names: &[Self]) -> Option<&'static [Self]> {
        [&Self::DROP[..], &Self::PICKUP]
            .into_iter()
            .find(|set| set.iter().all(|name| names.contains(name)))
    }
}

/// A word in lower case without its joiners, or `None` if it is too long to be a name.
pub fn key(word: &str) -> Option<String> {
    let letters = word.chars().map(fold).filter(|c| !"_-. \"'".contains(*c));
    (word.len() <= 64).then(|| letters.map(|c| c.to_ascii_lowercase()).collect())
}

/// Whether four or more of these column names end in an axis, but not as x, y, x, y.
/// `None` if they do not look like coordinates at all.
pub fn axes_are_shuffled<'a>(words: impl Iterator<Item = &'a str>) -> Option<bool> {
    let axis =
        |word| Some(split_axis(key(word)?.trim_end_matches(|c: char| c.is_ascii_digit()))?.1);
    let axes: Vec<usize> = words.filter_map(axis).collect();
    (axes.len() >= 4).then(|| axes != [0, 1, 0, 1])
}

pub fn is_solution(word: &str) -> bool {
    word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').eq_ignore_ascii_case("solution")
}

/// Whether a word before a bracket only builds a list, as `arrayOf` and `new int[]` do.
pub fn is_constructor(word: &str) -> bool {
    let parts = ["array", "list", "vec", "tuple", "pair"];
    let whole = ["new", "of", "int", "integer", "long", "point", "std", "np", "numpy"];
    key(word)
        .is_some_and(|key| parts.iter().any(|part| key.contains(part)) || whole.contains(&&*key))
}

/// Whether a function of this name gives a list other values than those it was written with.
pub fn rearranges(word: &str) -> bool {
    let verbs = [
        "sort",
        "revers",
        "shuffle",
        "swap",
        "fill",
        "flip",
        "rotate",
        "transpose",
        "range",
        "repeat",
    ];
    key(word).is_some_and(|key| verbs.iter().any(|verb| key.contains(verb)))
}

/// Whether `after`, the text after a list or a variable, calls a method that may change it.
pub fn calls_changing_method(after: &str) -> bool {
    let Some(rest) = after.strip_prefix('.') else { return false };
    let method = &rest[..run(rest, |c| c.is_ascii_alphanumeric() || c == '_')];
    let keeps = ["size", "len", "clone", "copy", "into", "astype"].contains(&method)
        || method.starts_with("to") && !rearranges(method);
    rest[method.len()..].starts_with('(') && !method.is_empty() && !keeps
}

fn split_axis(name: &str) -> Option<(&str, usize)> {
    let x = name.strip_suffix('x').map(|owner| (owner, 0));
    x.or(name.strip_suffix('y').map(|owner| (owner, 1)))
}

fn point(name: &str) -> Option<usize> {
    match name {
        "character" | "start" | "player" | "캐릭터" | "시작" | "시작점" | "출발" => {
            Some(0)
        }
        "item" | "goal" | "end" | "dest" | "아이템" | "도착" | "도착점" | "끝" | "끝점" => {
            Some(1)
        }
        _ => None,
    }
}

/// Clear only with an axis after them.
fn short_point(name: &str) -> Option<usize> {
    match name {
        "c" | "ch" | "char" | "s" | "from" | "src" => Some(0),
        "i" | "it" | "e" | "g" | "t" | "to" | "dst" | "target" => Some(1),
        _ => None,
    }
}
