//! Names the mistake behind a failure, when the evidence supports one.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::pool::Pool;
use super::{Problem, Trial, Verdict, generated, shrink};
use crate::protocol::{Halt as Error, Mode, Outcome, Phase};
use crate::text::{Lang, tr};

const SURVEY_CASES: u64 = 400;
const SURVEY_TIME: Duration = Duration::from_secs(5);
/// Fewer cases than this can agree by chance.
const SEVERAL: usize = 3;
const FLOOD_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// In JSON. These never change.
    pub name: &'static str,
    pub advice: fn(Lang) -> String,
}

/// Distinct trials of one solution.
pub struct Evidence<'a, P> {
    /// The failure that is reported.
    pub shown: &'a Trial<P>,
    /// Those that fail in the same way, itself included.
    pub failing: Vec<&'a Trial<P>>,
    pub passing: Vec<&'a Trial<P>>,
}

impl<P: Problem> Evidence<'_, P> {
    /// Whether several failures have a trait: the one shown, and nearly all others.
    pub fn failures_share(&self, holds: impl Fn(&Trial<P>) -> bool) -> bool {
        let count = || self.failing.iter().filter(|trial| holds(trial)).count();
        holds(self.shown) && count() >= SEVERAL.max((self.failing.len() * 9).div_ceil(10))
    }

    /// Whether the failures are confined to cases with a trait, and most such cases fail.
    pub fn failures_follow(&self, holds: impl Fn(&Trial<P>) -> bool) -> bool {
        let spared = self.passing.iter().filter(|trial| holds(trial)).count();
        self.failures_share(&holds)
            && spared < self.failing.len()
            && self.passing.len() - spared >= SEVERAL
    }

    /// Whether the solution gives the answers that `model` gives, right and wrong.
    pub fn agrees_with(&self, model: impl Fn(&P) -> Option<Vec<i64>>) -> bool {
        let agrees =
            |trial: &Trial<P>| trial.actual.is_some() && model(&trial.case) == trial.actual;
        self.failures_share(agrees)
            && 10 * self.passing.iter().filter(|trial| !agrees(trial)).count() <= self.failing.len()
    }
}

pub fn diagnose<P: Problem>(
    pool: &mut Pool<P>,
    shown: &Trial<P>,
    seed: u64,
) -> Result<Option<Mistake>, Error> {
    if let Some(mistake) = seen_in_run(shown) {
        return Ok(Some(mistake));
    }
    if shown.run.phase == Phase::Loading {
        return Ok(None);
    }
    if pool.program.subject.has_own_calls
        && pool.run_alone(Mode::Fresh, false, &shown.case)?.verdict == Verdict::Pass
    {
        return Ok(Some(DIRTY_STATE));
    }
    let survey: Vec<P> =
        (0..SURVEY_CASES).map(|index| generated(P::FAMILIES, seed, index).1).collect();
    pool.run_until(
        &survey,
        shrink::patience(pool, shown),
        Some(Instant::now() + SURVEY_TIME),
        |_| false,
    )?;
    let mut seen = HashSet::new();
    let trials =
        std::iter::once(shown).chain(&pool.history).filter(|trial| seen.insert(&trial.case));
    let (passing, mut failing): (Vec<_>, Vec<_>) =
        trials.partition(|trial| trial.verdict == Verdict::Pass);
    failing.retain(|trial| trial.fails_like(shown));
    Ok(P::diagnose(&Evidence { shown, failing, passing }))
}

/// The mistakes that one run shows directly.
fn seen_in_run<P>(trial: &Trial<P>) -> Option<Mistake> {
    let overflows = |text: &str| {
        ["RecursionError", "StackOverflowError", "stack-overflow", "call stack size"]
            .iter()
            .any(|sign| text.contains(sign))
    };
    match &trial.run.outcome {
        _ if trial.run.read_stdin => Some(READS_STDIN),
        _ if trial.has_wrong_type => Some(WRONG_TYPE),
        Outcome::Exited(_) => Some(EARLY_EXIT),
        Outcome::Crashed { trace, .. } if overflows(trace) => Some(STACK_OVERFLOW),
        Outcome::TimedOut if trial.run.printed_bytes > FLOOD_BYTES => Some(OUTPUT_FLOOD),
        _ => None,
    }
}

const READS_STDIN: Mistake = Mistake {
    name: "reads-stdin",
    advice: |lang| {
        tr!(
            lang,
            "It reads standard input, which is empty. The input arrives as the arguments of solution.",
            "표준 입력을 읽고 있지만 표준 입력은 비어 있습니다. 입력은 solution의 인자로 전달됩니다."
        )
    },
};

const WRONG_TYPE: Mistake = Mistake {
    name: "wrong-type",
    advice: |lang| {
        tr!(
            lang,
            "The return value is of the wrong type. Check that every path returns the answer, in the form of the expected one.",
            "반환 타입이 다릅니다. 모든 경로에서 기댓값과 같은 형태로 정답을 return하는지 확인하세요."
        )
    },
};

const EARLY_EXIT: Mistake = Mistake {
    name: "early-exit",
    advice: |lang| {
        tr!(
            lang,
            "It ends the program before an answer is returned. Remove the exit, and return the answer from solution.",
            "정답을 반환하기 전에 프로그램이 종료됩니다. exit 호출을 지우고 solution에서 정답을 return하세요."
        )
    },
};

const STACK_OVERFLOW: Mistake = Mistake {
    name: "stack-overflow",
    advice: |lang| {
        tr!(
            lang,
            "The recursion never ends, or goes deeper than the stack allows.",
            "재귀가 끝나지 않거나 허용된 깊이를 넘습니다."
        )
    },
};

const OUTPUT_FLOOD: Mistake = Mistake {
    name: "output-flood",
    advice: |lang| {
        tr!(
            lang,
            "It was still printing when time ran out, after more than a megabyte: the loop round a print may never end.",
            "1 MB 넘게 출력하다가 시간이 초과되었습니다. 출력문이 있는 반복문이 끝나는지 확인하세요."
        )
    },
};

const DIRTY_STATE: Mistake = Mistake {
    name: "dirty-state",
    advice: |lang| {
        tr!(
            lang,
            "The file's own top-level call of solution leaves global state behind: with that call turned off, this input passes. Remove the call, or reset the globals inside solution.",
            "파일 최상위에서 호출한 solution이 전역 상태를 바꿔 놓습니다. 그 호출을 빼면 이 입력을 통과합니다. 호출을 지우거나 solution 안에서 전역 변수를 초기화하세요."
        )
    },
};
