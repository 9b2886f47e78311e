//! What the lesson on the taught method says.

use serde_json::{Value, json};

use super::taught::Taught;
use super::{Moment, runs, text_tree};
use crate::drop::taught::{Choice, Ending};
use crate::render::{Section, Table};
use crate::text::{Lang, counted, shorten, tr};

/// A longer table shows its start and its end.
const MOST_ROWS: usize = 12;

pub fn state(lang: Lang, visits: u64, target: u64) -> String {
    match visits {
        _ if visits > target => tr!(lang, "over", "초과"),
        _ if 3 * visits < target => tr!(lang, "waiting", "부족"),
        _ => tr!(lang, "fits", "가능"),
    }
}

pub fn tree_section(lang: Lang, tree: &crate::drop::Tree, width: usize) -> Section {
    let text = tr!(
        lang,
        "Each inner node starts by pointing at its lowest-numbered child (the arrowheads). After a number passes, it turns to the next.",
        "각 노드는 처음에 번호가 가장 작은 자식을 가리키고(화살표), 숫자가 지나가면 다음 자식을 가리킵니다."
    );
    Section {
        drawing: text_tree::draw(tree, width),
        ..Section::new(tr!(lang, "The tree", "트리"), [text])
    }
}

/// One row for each of `count` drops, or for the first and last few.
fn abridged(count: usize, row: impl Fn(usize) -> Vec<String>) -> Vec<Vec<String>> {
    if count <= MOST_ROWS {
        return (0..count).map(row).collect();
    }
    (0..MOST_ROWS - 4)
        .map(&row)
        .chain([vec!["...".to_owned()]])
        .chain((count - 3..count).map(&row))
        .collect()
}

fn few(mut items: Vec<String>, most: usize, joint: &str) -> String {
    if items.len() > most {
        items.splice(most - 2..items.len() - 1, ["...".to_owned()]);
    }
    items.join(joint)
}

impl Taught {
    pub fn paths_section(&self) -> Section {
        let (lang, tree) = (self.lang, &self.tree);
        let row = |drop: usize| {
            let [now, next] = [0, 1].map(|later| Moment::after(tree, (drop + later) as u64));
            let turn = |&node: &u32| {
                let children = Some(tree.children(node)).filter(|children| children.len() > 1)?;
                children
                    .iter()
                    .find(|&&child| next.pointed_at[child as usize])
                    .map(|child| format!("{node}->{child}"))
            };
            let path = few(now.path.iter().map(u32::to_string).collect(), 6, " > ");
            vec![
                (drop + 1).to_string(),
                path,
                few(now.path.iter().filter_map(turn).collect(), 4, ", "),
            ]
        };
        let text = tr!(
            lang,
            "Where a number lands does not depend on its value. So drop blank numbers first, and only count each leaf's visits.",
            "숫자가 어느 리프에 떨어지는지는 값과 무관합니다. 그래서 값은 정하지 않은 채 떨어트리면서 리프별 방문 횟수만 셉니다."
        );
        let table = Table::new(
            &tr!(lang, "drop|path|pointers turn to", "순서|경로|바뀐 방향"),
            abridged(self.trace.leaves.len(), row),
        );
        Section {
            table: Some(table),
            ..Section::new(tr!(lang, "Drop and count", "떨어트리며 세기"), [text])
        }
    }

    pub fn rule(&self) -> String {
        tr!(
            self.lang,
            "A leaf with c visits can hold anything from c (all ones) to 3c (all threes), so its target t fits when c <= t <= 3c.",
            "c번 방문한 리프의 합은 c(모두 1)부터 3c(모두 3)까지 만들 수 있으므로, 목표값 t는 c <= t <= 3c일 때 가능합니다."
        )
    }

    pub fn ending(&self) -> String {
        let (lang, drops) = (self.lang, self.trace.leaves.len());
        let stands = |leaf: u32| (self.visits[leaf as usize], self.tree.target(leaf));
        match self.trace.ending {
            Ending::Fits(_) => {
                let leaf = self.trace.leaves.last().copied().unwrap_or(1);
                let (most, target) = (3 * stands(leaf).0 - 3, stands(leaf).1);
                tr!(
                    lang,
                    "Drop {drops} is the first after which every leaf fits, so the answer's length is {drops}. Before it, leaf {leaf} was still waiting: 3c = {most} < t = {target}.",
                    "{drops}번째 숫자를 떨어트렸을 때 처음으로 모든 리프가 가능해지므로 정답의 길이는 {drops}입니다. 그 직전까지는 {leaf}번 리프가 부족했습니다(3c = {most} < t = {target})."
                )
            }
            Ending::Overflow { leaf, waiting } => {
                let ((visits, target), (most, wanted)) =
                    (stands(leaf), (3 * stands(waiting).0, stands(waiting).1));
                tr!(
                    lang,
                    "Drop {drops} overflows leaf {leaf} (c = {visits} > t = {target}) while leaf {waiting} is still waiting (3c = {most} < t = {wanted}). Visits only grow, so no sequence works.",
                    "{drops}번째 숫자로 {leaf}번 리프가 초과되는데(c = {visits} > t = {target}) {waiting}번 리프는 아직 부족합니다(3c = {most} < t = {wanted}). 방문 횟수는 줄지 않으므로 불가능합니다."
                )
            }
        }
    }

    pub fn leaves_section(&self) -> Section {
        let lang = self.lang;
        let rows = self.gauges().into_iter().map(|gauge| {
            let (c, t) = (gauge.visits, gauge.target);
            let sign = |holds: bool| if holds { "<=" } else { ">" };
            let standing = format!("{c} {} {t} {} {}", sign(c <= t), sign(t <= 3 * c), 3 * c);
            vec![
                gauge.leaf.to_string(),
                c.to_string(),
                t.to_string(),
                standing,
                gauge.state,
                gauge.values,
            ]
        });
        let headers =
            tr!(lang, "leaf|c|t|c <= t <= 3c|state|values", "리프|c|t|c <= t <= 3c|상태|값");
        let has_values = self.trace.answer().is_some();
        let headers = if has_values {
            &headers
        } else {
            headers.rsplit_once('|').map_or("", |(others, _)| others)
        };
        let table =
            Table::new(headers, rows.map(|row| row[..5 + usize::from(has_values)].to_vec()));
        Section {
            table: Some(table),
            ..Section::new(tr!(lang, "When to stop", "멈추는 시점"), [self.rule(), self.ending()])
        }
    }

    pub fn values_section(&self) -> Option<Section> {
        let (lang, Ending::Fits(choices)) = (self.lang, &self.trace.ending) else { return None };
        let row = |drop: usize| {
            let Choice { value, missing, later_visits } = choices[drop];
            let why = format!("max(1, {missing} - 3*{later_visits}) = {value}");
            vec![
                (drop + 1).to_string(),
                self.trace.leaves[drop].to_string(),
                missing.to_string(),
                later_visits.to_string(),
                why,
            ]
        };
        let text = tr!(
            lang,
            "Replay the drops. Each takes the smallest value that leaves the rest reachable, as every later visit adds at most 3. That gives the first sequence in dictionary order.",
            "처음부터 다시 떨어트리며 값을 정합니다. 남은 방문으로는 한 번에 3까지만 채울 수 있으므로, 나머지를 채울 수 있는 가장 작은 값을 고릅니다. 이것이 사전 순으로 가장 앞서는 수열입니다."
        );
        let headers =
            tr!(lang, "drop|leaf|missing|later visits|value", "순서|리프|남은 합|남은 방문|값");
        let table = Table::new(&headers, abridged(choices.len(), row));
        Some(Section {
            table: Some(table),
            ..Section::new(tr!(lang, "Choose the values", "값 정하기"), [text])
        })
    }

    pub fn replay_section(&self) -> Option<Section> {
        let (lang, attempt) = (self.lang, self.attempt.as_ref()?);
        let rows = self.leaves.iter().map(|leaf| {
            let pile = leaf.received(attempt).fold(0, i64::saturating_add);
            let theirs = leaf
                .received(attempt)
                .take(12)
                .map(|value| value.to_string())
                .collect::<Vec<_>>()
                .join(",");
            let right = self
                .trace
                .answer()
                .map_or("-".to_owned(), |answer| runs(leaf.split(answer.len() as u64)));
            let mark = if pile == leaf.target as i64 {
                String::new()
            } else {
                format!(" (!= {})", leaf.target)
            };
            vec![
                leaf.node.to_string(),
                leaf.target.to_string(),
                right,
                shorten(&theirs, 19),
                format!("{pile}{mark}"),
            ]
        });
        let (count, values) = (attempt.len(), counted(attempt.len(), "value"));
        let text = tr!(
            lang,
            "Your {values}, dropped in order:",
            "반환한 숫자 {count}개를 순서대로 떨어트린 결과입니다."
        );
        let table = Table::new(
            &tr!(lang, "leaf|target|right|yours|your pile", "리프|목표값|정답|내 답|내 답의 합"),
            rows,
        );
        Some(Section {
            table: Some(table),
            ..Section::new(
                tr!(lang, "Your sequence on the leaves", "내 답을 떨어트려 보면"),
                [text],
            )
        })
    }

    /// The player fills in each `<field>`.
    pub fn player_words(&self) -> Value {
        let lang = self.lang;
        json!({
            "fits": state(lang, 1, 1),
            "waiting": state(lang, 0, 1),
            "over": state(lang, 1, 0),
            "fall": tr!(
                lang,
                "Drop <drop> follows <path>. Leaf <leaf> now has c = <c> against t = <t>. Each pointer on the path then turns.",
                "<drop>번째 숫자의 경로는 <path>입니다. <leaf>번 리프는 이제 c = <c>, t = <t>입니다. 지나간 노드는 다음 자식을 가리킵니다."
            ),
            "choice": tr!(
                lang,
                "Drop <drop>: leaf <leaf> still needs <missing>, and its later visits (<later>) can add at most <most>. So the smallest value that works is <value>.",
                "<drop>번째 숫자: <leaf>번 리프에 남은 합은 <missing>이고, 남은 방문 <later>번으로는 최대 <most>까지 채울 수 있습니다. 따라서 가능한 가장 작은 값은 <value>입니다."
            ),
        })
    }
}
