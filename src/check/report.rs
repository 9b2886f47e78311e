//! A finding in words and in JSON. The terminal and the page show the same entries.

use serde_json::{Value, json};

use super::{Counterexample, Finding, Problem, Trial, Verdict};
use crate::protocol::{Limits, Outcome, Phase};
use crate::render::{Entry, Lesson};
use crate::signature::Argument;
use crate::text::{Lang, counted, printable, shorten, tr};

const PRINTED_LINES: usize = 20;
const LONGEST_ANSWER: usize = 160;

pub struct Report {
    pub passed: bool,
    pub headline: String,
    pub entries: Vec<Entry>,
    pub lesson: Option<Box<dyn Lesson>>,
    pub json: Value,
    /// The counterexample as `solve` reads it.
    pub input: Option<String>,
}

/// What a report says about the run itself.
pub struct Subject<'a> {
    pub lang: Lang,
    pub solution: &'a crate::protocol::Subject,
    pub seed: u64,
    pub limits: Limits,
}

impl Subject<'_> {
    fn report(&self, problem: &str, verdict: &str, cases: u64, summary: &str) -> Report {
        let (name, language) = (&self.solution.name, self.solution.language);
        let json = json!({"verdict": verdict, "problem": problem, "language": language, "seed": self.seed, "cases": cases});
        let headline = format!("{name} ({problem}, {}): {summary}", self.solution.language_title);
        Report {
            passed: verdict == "pass",
            headline,
            entries: Vec::new(),
            lesson: None,
            json,
            input: None,
        }
    }

    pub fn build_error(&self, problem: &str, message: &str) -> Report {
        let mut report =
            self.report(problem, "build-error", 0, &tr!(self.lang, "build error", "컴파일 에러"));
        report.entries.push(Entry::verbatim(
            tr!(self.lang, "Error", "에러"),
            &first_lines(self.lang, message, 40),
        ));
        report.json["message"] = message.into();
        report
    }

    pub fn finding<P: Problem>(&self, finding: &Finding<P>) -> Report {
        let (lang, count, seed) = (self.lang, finding.cases, self.seed);
        let mut report = match &finding.counterexample {
            Some(found) => self.counterexample(found, count),
            None => {
                let cases = counted(count, "case");
                let summary = tr!(
                    lang,
                    "no counterexample in {cases} (seed {seed})",
                    "케이스 {count}개에서 반례를 찾지 못했습니다(시드 {seed})"
                );
                self.report(P::NAME, "pass", count, &summary)
            }
        };
        let floats = tr!(
            lang,
            "It returns floating-point numbers, such as 17.0 for 17. They are accepted here, but integers are safer.",
            "17 대신 17.0처럼 실수를 반환합니다. 여기서는 정답으로 인정하지만 정수로 반환하는 편이 안전합니다."
        );
        let unsteady = tr!(
            lang,
            "{} failed once but passed when run again, and did not count. Look for randomness or uninitialised values.",
            "한 번 실패했다가 다시 실행하니 통과한 경우({})는 반례로 치지 않았습니다. 난수나 초기화하지 않은 값이 있는지 확인하세요.",
            if lang == Lang::En {
                counted(finding.unconfirmed, "case")
            } else {
                format!("{}개", finding.unconfirmed)
            }
        );
        let notes = [
            finding.returned_floats.then_some(floats),
            (finding.unconfirmed > 0).then_some(unsteady),
        ];
        let notes: Vec<String> = notes.into_iter().flatten().collect();
        report
            .entries
            .extend(notes.iter().map(|note| Entry::prose(tr!(lang, "Note", "참고"), note)));
        report.json["notes"] = notes.into();
        report
    }

    fn counterexample<P: Problem>(&self, found: &Counterexample<P>, cases: u64) -> Report {
        let (lang, trial) = (self.lang, &found.trial);
        let (arguments, expected) = (trial.case.arguments(), P::SIGNATURE.answer(&trial.expected));
        let mut report =
            self.report(P::NAME, trial.verdict.name(), cases, &self.verdict(trial.verdict));
        let named = P::SIGNATURE.named(&arguments);
        let input = arguments
            .iter()
            .map(Argument::json)
            .map(|value| value.to_string())
            .collect::<Vec<_>>()
            .join(", ");
        let fields =
            named.iter().map(|(name, value)| (name.as_str(), value)).chain([("Return", &expected)]);
        let form: Vec<String> = fields.map(|(name, value)| format!("{name:<11}{value}")).collect();
        let returned = match (&trial.actual, &trial.run.outcome) {
            (Some(numbers), _) => Some(P::SIGNATURE.answer(numbers)),
            (None, Outcome::Returned { value, .. }) => Some(value.clone()),
            _ => None,
        };
        let mut entries = vec![
            Entry::verbatim(tr!(lang, "Input", "입력값"), &input),
            Entry::verbatim(
                tr!(lang, "Expected", "기댓값"),
                &shorten(&expected.to_string(), LONGEST_ANSWER),
            ),
            Entry::verbatim(
                tr!(lang, "Actual", "실행 결과"),
                &self.actual(trial, returned.as_ref()),
            ),
        ];
        let differences = P::compare(trial, lang);
        entries.extend(
            (!differences.is_empty())
                .then(|| Entry::prose(tr!(lang, "Difference", "차이"), &differences.join(" "))),
        );
        entries.extend(found.mistake.map(|mistake| {
            Entry::prose(
                tr!(lang, "Likely cause", "예상 원인"),
                &format!("{} [{}]", (mistake.advice)(lang), mistake.name),
            )
        }));
        if trial.run.phase == Phase::Loading {
            let note = tr!(
                lang,
                "This happened in the file's top-level code, before solution was called with this input.",
                "이 입력으로 solution을 호출하기 전에, 파일 최상위 코드에서 일어난 일입니다."
            );
            entries.push(Entry::prose(tr!(lang, "Note", "참고"), &note));
        }
        if !trial.run.prints.trim().is_empty() {
            entries.push(Entry::verbatim(
                tr!(lang, "Printed", "출력"),
                &first_lines(lang, &trial.run.prints, PRINTED_LINES),
            ));
        }
        entries.push(Entry::verbatim(tr!(lang, "Site's form", "테스트 케이스"), &form.join("\n")));
        entries.push(Entry::prose(tr!(lang, "Found", "찾은 과정"), &self.provenance(found, cases)));
        report.json["input"] = named.into();
        report.json["expected"] = expected;
        report.json["actual"] = returned.into();
        report.json["minimal"] = found.is_minimal.into();
        report.json["diagnosis"] = found.mistake.map(|mistake| mistake.name).into();
        if let Outcome::Crashed { trace, .. } = &trial.run.outcome {
            report.json["message"] = trace.as_str().into();
        }
        Report {
            entries,
            lesson: P::lesson(trial, found.mistake, lang),
            input: Some(input),
            ..report
        }
    }

    fn verdict(&self, verdict: Verdict) -> String {
        let lang = self.lang;
        match verdict {
            Verdict::Pass | Verdict::WrongAnswer => tr!(lang, "wrong answer", "오답"),
            Verdict::Crash => tr!(lang, "crash", "런타임 에러"),
            Verdict::Timeout => tr!(lang, "timeout", "시간 초과"),
            Verdict::Memory => tr!(lang, "out of memory", "메모리 초과"),
        }
    }

    fn actual<P>(&self, trial: &Trial<P>, returned: Option<&Value>) -> String {
        let (lang, seconds, megabytes) =
            (self.lang, self.limits.time.as_secs_f64(), self.limits.megabytes);
        match &trial.run.outcome {
            Outcome::Returned { value: Value::Null, .. } => {
                tr!(lang, "nothing (None or null)", "반환값 없음(None 또는 null)")
            }
            Outcome::Returned { value, .. } => {
                shorten(&returned.unwrap_or(value).to_string(), LONGEST_ANSWER)
            }
            Outcome::Opaque(name) => name.clone(),
            Outcome::Crashed { trace, .. } => first_lines(lang, trace, 30),
            Outcome::Exited(code) => tr!(
                lang,
                "exited with status {code}, returning nothing",
                "값을 반환하지 않고 종료(종료 코드 {code})"
            ),
            Outcome::TimedOut => {
                tr!(lang, "no answer within {seconds} s", "{seconds}초 안에 끝나지 않음")
            }
            Outcome::OutOfMemory => {
                tr!(lang, "more than {megabytes} MB of memory", "메모리 {megabytes} MB 초과")
            }
        }
    }

    fn provenance<P>(&self, found: &Counterexample<P>, cases: u64) -> String {
        let (lang, seed) = (self.lang, self.seed);
        let origin = match found.family {
            Some(family) => tr!(
                lang,
                "case {cases} (family {family}, seed {seed})",
                "{cases}번째 케이스({family} 유형, 시드 {seed})"
            ),
            None => tr!(lang, "a case given to run first", "먼저 실행하도록 지정된 케이스"),
        };
        match found.is_minimal {
            true => tr!(
                lang,
                "From {origin}, shrunk until nothing simpler failed.",
                "{origin}에서 찾아, 더 줄일 수 없을 때까지 줄였습니다."
            ),
            false => tr!(
                lang,
                "From {origin}, shrunk as far as time allowed.",
                "{origin}에서 찾아, 시간이 허락하는 만큼 줄였습니다."
            ),
        }
    }
}

fn first_lines(lang: Lang, text: &str, most: usize) -> String {
    let mut lines: Vec<String> = text
        .trim_matches('\n')
        .lines()
        .take(most + 1)
        .map(|line| printable(&shorten(line, 240)))
        .collect();
    if let Some(last) = lines.get_mut(most) {
        *last = tr!(lang, "... (the rest is left out)", "... (이하 생략)");
    }
    lines.join("\n")
}
