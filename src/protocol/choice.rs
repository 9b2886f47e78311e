//! Which of a file's functions is called, and for which problem. A doubt is reported, never guessed away.

use std::ops::RangeInclusive;

use crate::value::{Signature, Type};

/// The function that the site calls.
pub const USUAL_NAME: &str = "solution";

/// A function that a file defines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// With the classes round it, as in `Solution2.solution`.
    pub name: String,
    /// The parameters' names, as far as they are known.
    pub parameters: Vec<String>,
    /// How many arguments it accepts.
    pub arity: RangeInclusive<usize>,
    /// How many it is written for, if that is one number.
    pub usual_arity: Option<usize>,
    /// The types of the parameters, as far as they are known.
    pub types: Vec<Option<Type>>,
    pub returns: Option<Type>,
}

impl Function {
    /// From the declarations of its parameters. One that holds `=` has a default.
    pub fn declared(name: String, parameters: &[&str]) -> Self {
        let required = parameters.iter().filter(|parameter| !parameter.contains('=')).count();
        Self {
            name,
            parameters: parameters.iter().map(|declaration| declared_name(declaration)).collect(),
            arity: required..=parameters.len(),
            usual_arity: Some(required),
            types: Vec::new(),
            returns: None,
        }
    }

    /// Whether `wanted` is its whole name, or an end of it.
    pub fn is_named(&self, wanted: &str) -> bool {
        let owners = self.name.strip_suffix(&wanted.replace("::", "."));
        owners.is_some_and(|owners| owners.is_empty() || owners.ends_with('.'))
    }

    /// Such as `solution`, `solution2` or `mySolution`.
    pub fn looks_like_an_attempt(&self) -> bool {
        self.name.rsplit('.').next().unwrap_or_default().to_lowercase().contains(USUAL_NAME)
    }

    /// `None` if it cannot take the arguments. Their count weighs more than a name.
    fn likeness(&self, signature: &Signature) -> Option<u8> {
        let count = signature.parameters.len();
        let mut pairs = self.types.iter().zip(&signature.parameters);
        let types_agree =
            pairs.all(|(own, (_, given))| own.as_ref().is_none_or(|own| own.is_like(given)));
        if !types_agree || !self.arity.contains(&count) {
            return None;
        }
        let firsts = self.parameters.first().zip(signature.names().next());
        let is_named_alike = firsts.is_some_and(|(own, name)| own.contains(name));
        Some(2 * u8::from(self.usual_arity == Some(count)) + u8::from(is_named_alike))
    }

    /// The site calls a free function, or a method of `Solution`. Lower is likelier.
    fn distance_from_site(&self) -> u8 {
        match self.name.rsplit('.').nth(1) {
            None => 0,
            Some("Solution") => 1,
            Some(_) => 2,
        }
    }
}

/// From such as `int[] target`, `char *words[]`, `_ target: [Int]` or `depth = 0`.
fn declared_name(declaration: &str) -> String {
    let declaration = declaration.replace("::", " ");
    let before_type = declaration.split([':', '=']).next().unwrap_or_default();
    let mut words = before_type.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(|c: char| !c.is_numeric())).unwrap_or_default().to_owned()
}

/// What the user has left open.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The problems that the file may solve.
    pub signatures: &'a [Signature],
    /// The function to call, if it is not `solution`.
    pub function: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    /// The place of the problem in `Request::signatures`.
    pub problem: usize,
    pub signature: Signature,
    pub function: Function,
    /// Other attempts at the same problem.
    pub others: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undecided {
    /// No function of the wanted name takes a problem's arguments. These others, if any, do.
    Function { candidates: Vec<String> },
    /// These functions have the wanted name, and fit several problems equally well.
    Problem { candidates: Vec<String> },
}

impl Request<'_> {
    pub fn name(&self) -> &str {
        self.function.unwrap_or(USUAL_NAME)
    }

    pub fn choose(&self, functions: &[Function]) -> Result<Choice, Undecided> {
        let mut fits = Vec::new();
        for function in functions.iter().filter(|function| function.is_named(self.name())) {
            for (problem, signature) in self.signatures.iter().enumerate() {
                if let Some(likeness) = function.likeness(signature) {
                    fits.push(Fit { function, problem, likeness });
                }
            }
        }
        // Of equals, `min_by_key` keeps the first.
        let Some(best) = fits.iter().min_by_key(|fit| fit.rank()) else {
            return Err(Undecided::Function { candidates: self.candidates(functions) });
        };
        if fits.iter().any(|fit| fit.likeness == best.likeness && fit.problem != best.problem) {
            return Err(Undecided::Problem {
                candidates: names(fits.iter().map(|fit| fit.function)),
            });
        }
        let signature = &self.signatures[best.problem];
        let others: Vec<_> = functions
            .iter()
            .filter(|other| {
                let is_attempt = other.looks_like_an_attempt() || other.is_named(self.name());
                is_attempt
                    && other.name != best.function.name
                    && other.likeness(signature) > Some(0)
            })
            .collect();
        let (signature, function) = (signature.clone(), best.function.clone());
        Ok(Choice { problem: best.problem, signature, function, others: names(others) })
    }

    /// What `--function` could name. Helpers are left out if anything looks like an attempt, fit or not.
    fn candidates(&self, functions: &[Function]) -> Vec<String> {
        let fits = |function: &&Function| {
            self.signatures.iter().any(|signature| function.likeness(signature) > Some(0))
        };
        let has_attempts = functions.iter().any(Function::looks_like_an_attempt);
        names(
            functions
                .iter()
                .filter(fits)
                .filter(|function| !has_attempts || function.looks_like_an_attempt()),
        )
    }
}

struct Fit<'a> {
    function: &'a Function,
    problem: usize,
    likeness: u8,
}

impl Fit<'_> {
    fn rank(&self) -> impl Ord {
        (self.likeness == 0, self.function.distance_from_site(), std::cmp::Reverse(self.likeness))
    }
}

/// Without repeats, as overloads and prototypes share a name.
fn names<'a>(functions: impl IntoIterator<Item = &'a Function>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let names = functions.into_iter().map(|function| &function.name);
    names.filter(|&name| seen.insert(name)).cloned().collect()
}
