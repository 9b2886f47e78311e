//! The report where the answers come from a user's own references, which may be the wrong ones.

use super::{Checked, Reporter};
use crate::check::finding::Finding;
use crate::check::problem::Problem;
use crate::check::trial::Verdict;
use crate::text::{Lang, counted, tr};

/// Words a failure as a difference from the references, and returns the notes that go with them.
pub fn reword(
    Reporter { lang, subject, .. }: &Reporter,
    checked: &mut Checked,
    problem: &Problem,
    finding: &Finding,
) -> Vec<String> {
    let (lang, mut notes) = (*lang, Vec::new());
    let Some(reference) = problem.reference.as_ref().filter(|own| !own.files().is_empty()) else {
        return notes;
    };
    checked.json["references"] = reference.files().into();
    let files = reference.files().join(", ");
    let trial = finding.counterexample.as_ref().map(|found| &found.failure.trial);
    if let Some(trial) = trial.filter(|trial| !trial.is_example()) {
        let expected = tr!(lang, "Expected", "기댓값");
        for entry in checked.report.entries.iter_mut().filter(|entry| entry.label == expected) {
            entry.label = tr!(lang, "Reference", "기준 풀이");
        }
        if trial.verdict == Verdict::WrongAnswer {
            let summary = tr!(lang, "differs from {files}", "기준 풀이({files})와 답이 다릅니다");
            let (name, label, language) = (&subject.name, problem.label(), subject.language_title);
            checked.report.headline = format!("{name} ({label}, {language}): {summary}");
            checked.row.verdict = tr!(lang, "differs", "답이 다름");
            notes.push(tr!(
                lang,
                "Either side may be wrong, even one that the site has accepted. Work this input out by hand.",
                "어느 쪽이 틀렸는지는 알 수 없습니다. 채점을 통과한 풀이도 틀릴 수 있으니, 이 입력을 손으로 풀어 보세요."
            ));
        }
        notes.extend(problem.constraints.is_none().then(|| unchecked_limits(lang)));
    }
    let skipped = finding.tally.skipped;
    if skipped > 0 {
        let (cases, why) = (counted(skipped, "case"), reference.why_skipped().join("; "));
        notes.push(tr!(
            lang,
            "Skipped {cases} that the references could not settle: {why}",
            "기준 풀이로 답을 정하지 못한 케이스 {skipped}개는 건너뛰었습니다. {why}"
        ));
    }
    notes
}

fn unchecked_limits(lang: Lang) -> String {
    tr!(
        lang,
        "The problem's limits are not known here: make sure that the input keeps to them.",
        "이 문제의 제한사항은 확인하지 못했습니다. 입력이 제한사항을 지키는지 살펴보세요."
    )
}
