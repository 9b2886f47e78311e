//! From a learner's code to what the Check view shows.

use std::time::Duration;

use dropwalk::check::finding::{DEFAULT_CASES, Plan, Progress};
use dropwalk::check::report::{Checked, Reporter, words};
use dropwalk::check::search;
use dropwalk::problems::{self, PROBLEMS};
use dropwalk::protocol::{Choice, Halt, Request, Subject, Survey, Undecided, lines_named};
use dropwalk::render::page::report_fragment;
use dropwalk::text::{Lang, printable};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::cases::problem_named;
use crate::language::translated;
use crate::workers::{Host, Workers};

/// A top level that takes longer is waited for only if the function has not been seen by then.
const FIRST_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Submission {
    code: String,
    file: String,
    problem: String,
    language: String,
    function: Option<String>,
}

#[wasm_bindgen]
pub async fn check(submission: String, host: Host) -> Result<String, JsError> {
    let submission: Submission = serde_json::from_str(&submission)?;
    let checked = examine(&submission, problem_named(&submission.problem)?, &host).await;
    let shown = checked.unwrap_or_else(|halt| match halt {
        Halt::Stopped => json!({"kind": "stopped"}),
        Halt::UnknownLength => unreachable!("the page runs no C"),
        Halt::NotInstalled(what) => {
            let line = lines_named(&what, &submission.file).next();
            json!({"kind": "unjudged", "detail": printable(&what), "line": line})
        }
        Halt::Environment(what)
        | Halt::TemporaryFolder(what)
        | Halt::Faulty(what)
        | Halt::TooOld { found: what, .. } => {
            json!({"kind": "broken", "detail": printable(&what)})
        }
    });
    Ok(shown.to_string())
}

/// `selected` is the problem that the page shows. It counts only where the code leaves a doubt.
async fn examine(submission: &Submission, selected: usize, host: &Host) -> Result<Value, Halt> {
    let (plan, function) = (&Plan::default(), submission.function.as_deref());
    let mut workers = Workers::new(host, &submission.file, function, plan.limits);
    let mut hearing = workers.survey(FIRST_PATIENCE).await?;
    if hearing.is_late && choose(&hearing.transcript.survey, function, selected).is_err() {
        hearing = workers.survey(plan.limits.time).await?;
    }
    if let Some(what) = hearing.transcript.not_installed {
        return Err(Halt::NotInstalled(what));
    }
    let survey = &hearing.transcript.survey;
    let subject = &mut subject(submission, survey);
    let build_error = |lang, message: &str| {
        let line = lines_named(message, &submission.file).next();
        Reporter { lang, subject, plan }.build_error(Some(PROBLEMS[selected].name), message, line)
    };
    if let Some(message) = &survey.rejection {
        return Ok(report(|lang| build_error(lang, message), &[]));
    }
    let choice = match choose(survey, function, selected) {
        Ok(choice) => choice,
        Err(Undecided::Function { candidates } | Undecided::Problem { candidates }) => {
            let signature = &problems::built_in()[selected].signature;
            let absent = |lang| build_error(lang, &words::no_function(lang, signature));
            return Ok(report(absent, &candidates));
        }
    };
    subject.has_own_calls = survey.has_own_calls || hearing.is_late;
    subject.function.clone_from(&choice.function.name);
    workers.function = choice.function.name;
    let tell = &mut |progress| host.progress(&describe(&progress).to_string());
    tell(Progress::Searching { done: 0, total: DEFAULT_CASES });
    let problem = &mut problems::built_in().swap_remove(choice.problem);
    let finding = search::check(problem, &mut workers, subject, plan, tell).await?;
    Ok(report(|lang| Reporter { lang, subject, plan }.finding(problem, &finding), &choice.others))
}

fn subject(submission: &Submission, survey: &Survey) -> Subject {
    let (language, language_title) = match &*submission.language {
        "python" => ("python", "Python"),
        _ => ("javascript", "JavaScript"),
    };
    Subject {
        name: submission.file.clone(),
        text: submission.code.clone(),
        language,
        language_title,
        runtime: survey.runtime.clone(),
        ..Subject::default()
    }
}

fn choose(survey: &Survey, function: Option<&str>, selected: usize) -> Result<Choice, Undecided> {
    let signatures: Vec<_> =
        problems::explained().into_iter().map(|problem| problem.signature).collect();
    let among = |signatures| Request { signatures, function }.choose(&survey.functions);
    match among(&signatures) {
        Err(Undecided::Problem { .. }) => {
            Ok(Choice { problem: selected, ..among(&signatures[selected..=selected])? })
        }
        decided => decided,
    }
}

fn describe(progress: &Progress) -> Value {
    let count = match progress {
        Progress::Searching { done, total } => Some([done, total]),
        _ => None,
    };
    json!({"words": translated(|lang| words::progress(lang, progress)), "count": count})
}

/// `others` are the functions that the page offers to check instead.
fn report(worded: impl Fn(Lang) -> Checked, others: &[String]) -> Value {
    let [english, korean] = [Lang::En, Lang::Ko].map(worded);
    let report = |lang| if lang == Lang::En { &english.report } else { &korean.report };
    json!({
        "kind": "report",
        "problem": english.json["problem"],
        "verdict": english.json["verdict"],
        "diagnosis": english.json["diagnosis"],
        "line": english.line,
        "others": others,
        "headline": translated(|lang| report(lang).headline.clone()),
        "html": translated(|lang| report_fragment(lang, report(lang))),
    })
}
