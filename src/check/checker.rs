//! `check` and `gen` for a problem that is chosen at run time.

use std::marker::PhantomData;

use serde_json::{Map, Value};

use super::executor::{Executor, Pending};
use super::finding::{Plan, Progress};
use super::problem::Problem;
use super::report::{Checked, Reporter};
use super::schedule::{self, Schedule};
use super::search;
use crate::protocol::Subject;
use crate::signature::Signature;
use crate::text::Lang;

/// A case as `gen` prints it: the arguments by name, and `result`.
pub type Record = Map<String, Value>;

/// A finished check, which can be reported in either language.
pub type Unworded<'a> = Box<dyn Fn(Lang) -> Checked + 'a>;

pub trait Checker: Sync {
    fn signature(&self) -> &'static Signature;

    fn families(&self) -> Vec<&'static str>;

    /// The cases that a check runs, or those of one family, without end. `None` for an unknown family.
    fn generate(&self, seed: u64, family: Option<&str>)
    -> Option<Box<dyn Iterator<Item = Record>>>;

    /// Those on the problem's page.
    fn examples(&self) -> Vec<Record>;

    /// The few cases that catch the most, each with a `why`.
    fn essential(&self, lang: Lang) -> Vec<Record>;

    fn check<'a>(
        &self,
        executor: &'a mut dyn Executor,
        subject: &'a Subject,
        plan: &'a Plan,
        tell: &'a mut dyn FnMut(Progress),
    ) -> Pending<'a, Unworded<'a>>;
}

/// The checker of the problem whose case is `P`.
pub struct CheckerOf<P>(PhantomData<fn() -> P>);

impl<P> CheckerOf<P> {
    pub const NEW: Self = Self(PhantomData);
}

impl<P: Problem> Checker for CheckerOf<P> {
    fn signature(&self) -> &'static Signature {
        P::SIGNATURE
    }

    fn families(&self) -> Vec<&'static str> {
        P::FAMILIES.iter().map(|family| family.name).collect()
    }

    fn generate(
        &self,
        seed: u64,
        family: Option<&str>,
    ) -> Option<Box<dyn Iterator<Item = Record>>> {
        let Some(name) = family else {
            return Some(Box::new(Schedule::<P>::new(&[], Vec::new(), seed).map(record)));
        };
        let family = P::FAMILIES.iter().find(|family| family.name == name)?;
        Some(Box::new((0..).map(move |index| record(schedule::made_by(family, seed, index)))))
    }

    fn examples(&self) -> Vec<Record> {
        P::examples().into_iter().map(record).collect()
    }

    fn essential(&self, lang: Lang) -> Vec<Record> {
        let mut records = Vec::new();
        for (case, why) in P::essential(lang) {
            let mut record = record(case);
            record.insert("why".to_owned(), why.into());
            records.push(record);
        }
        records
    }

    fn check<'a>(
        &self,
        executor: &'a mut dyn Executor,
        subject: &'a Subject,
        plan: &'a Plan,
        tell: &'a mut dyn FnMut(Progress),
    ) -> Pending<'a, Unworded<'a>> {
        Box::pin(async move {
            let finding = search::check::<P>(executor, plan, subject.has_own_calls, tell).await?;
            Ok(Box::new(move |lang| Reporter { lang, subject, plan }.finding(&finding)) as Unworded)
        })
    }
}

fn record<P: Problem>(case: P) -> Record {
    let mut record = P::SIGNATURE.named(&case.arguments());
    record.insert("result".to_owned(), P::SIGNATURE.answer(&case.answer().unwrap_or_default()));
    record
}
