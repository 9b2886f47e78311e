//! A third problem, the sum of a list: all that one takes is this file and a line in a list.

use dropwalk::check::problem::{Family, Problem};
use dropwalk::notation::Value;
use dropwalk::notation::fault::{Cause, Fault};
use dropwalk::notation::schema::{Schema, Shape};
use dropwalk::problems::answer::Answer;
use dropwalk::problems::entry::Entry;
use dropwalk::problems::solver::Solver;
use dropwalk::problems::{drop, reading};
use dropwalk::render::Lesson;
use dropwalk::signature::{Argument, Signature, Type};
use dropwalk::text::Lang;
use rand::Rng;
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum(pub Vec<i64>);

const SIGNATURE: &Signature =
    &Signature { parameters: &[("numbers", Type::Row)], returns: Type::Int };

impl Problem for Sum {
    const NAME: &'static str = "sum";
    const SIGNATURE: &'static Signature = SIGNATURE;
    const FAMILIES: &'static [Family<Self>] = &[
        Family::new("short", |r| {
            Sum((0..r.random_range(1..5)).map(|_| r.random_range(0..99)).collect())
        }),
        Family::new("long", |r| {
            Sum((0..r.random_range(5..60)).map(|_| r.random_range(0..99)).collect())
        }),
    ];

    fn from_arguments(arguments: &[Argument]) -> Option<Self> {
        let [Argument::Row(numbers)] = arguments else { return None };
        Some(Self(numbers.clone()))
    }

    fn arguments(&self) -> Vec<Argument> {
        vec![Argument::Row(self.0.clone())]
    }

    fn answer(&self) -> Option<Vec<i64>> {
        let is_legal = !self.0.is_empty() && self.0.iter().all(|number| (0..100).contains(number));
        is_legal.then(|| vec![self.0.iter().sum()])
    }

    fn size(&self) -> Vec<i64> {
        [&[self.0.len() as i64], &self.0[..]].concat()
    }

    fn simpler(&self) -> Vec<Self> {
        let mut cases = vec![Self(self.0[..1].to_vec())];
        for (index, &number) in self.0.iter().enumerate() {
            for replacement in [&[][..], &[0], &[number / 2], &[number - 1]] {
                cases.push(Self([&self.0[..index], replacement, &self.0[index + 1..]].concat()));
            }
        }
        cases
    }

    fn effort(&self) -> u64 {
        self.0.len() as u64
    }

    fn examples() -> Vec<Self> {
        vec![Self(vec![1, 2]), Self(vec![3, 4])]
    }
}

impl Solver for Sum {
    const NAME: &'static str = "sum";
    const SCHEMA: &'static Schema = &Schema {
        parameters: &[("numbers", Shape::Row)],
        returns: Shape::Int,
        aliases: &[&[]],
        points: &[],
        row: None,
        example: "[1,2]",
    };

    fn solve(arguments: Vec<Value>, _: &str, _: bool) -> Result<Answer, Fault> {
        Ok(Answer::Number(arguments[0].numbers().iter().sum()))
    }

    fn within_contest(_: &[Value], _: &str) -> Result<(), Fault> {
        Ok(())
    }

    fn lesson(_: Lang, arguments: &[Value], _: &str) -> Result<Box<dyn Lesson>, Fault> {
        Err(Cause::worded("no-lesson", |_| "a toy has no lesson".into())
            .at(arguments[0].span.clone()))
    }
}

static PROBLEMS: &[Entry] =
    &[Entry::of::<drop::case::Drop, drop::input::DropCase>(), Entry::of::<Sum, Sum>()];

#[test]
fn it_is_read_and_solved_beside_another_problem() {
    let mut answers = Vec::new();
    reading::read(
        "solution([5, 6, 7])\nsolution([[1,2]], [0,4])\n{\"numbers\": [1, 1]}",
        PROBLEMS,
        |case| {
            let case = case.unwrap();
            answers.push(format!(
                "{} {}",
                case.problem.name,
                case.solve(false).unwrap().abridged(9)
            ));
        },
    );
    assert_eq!(answers, ["sum 18", "drop [1,3]", "sum 2"]);
}

#[test]
fn its_cases_are_generated() {
    for record in PROBLEMS[1].checker.generate(1, Some("long")).unwrap().take(20) {
        let numbers = record["numbers"].as_array().unwrap();
        let sum: i64 = numbers.iter().map(|number| number.as_i64().unwrap()).sum();
        assert!(numbers.len() >= 5 && record["result"] == json!(sum));
    }
}
