//! The lesson on the taught method, drawn from its trace.

use serde_json::json;

use super::picture::{Gauge, Picture};
use super::{Moment, runs, words};
use crate::drop::Tree;
use crate::drop::schedule::{self, Leaf};
use crate::drop::taught::{Ending, Trace};
use crate::render::canvas::Canvas;
use crate::render::{Lesson, Player, Section};
use crate::text::{Lang, shorten, tr};

const FIGURE_WIDTH: i64 = 760;
const NARROWEST_FRAME: i64 = 150;

pub struct Taught {
    pub lang: Lang,
    pub tree: Tree,
    pub trace: Trace,
    pub attempt: Option<Vec<i64>>,
    /// In order of number.
    pub leaves: Vec<Leaf>,
    /// By node number, when the simulation stopped.
    pub visits: Vec<u64>,
}

impl Taught {
    pub fn new(lang: Lang, tree: Tree, trace: Trace, attempt: Option<Vec<i64>>) -> Self {
        let (mut leaves, mut visits) = (schedule::leaves(&tree), vec![0; tree.nodes() + 1]);
        leaves.sort_by_key(|leaf| leaf.node);
        trace.leaves.iter().for_each(|&leaf| visits[leaf as usize] += 1);
        Self { lang, tree, trace, attempt, leaves, visits }
    }

    pub fn gauges(&self) -> Vec<Gauge> {
        let fits = matches!(self.trace.ending, Ending::Fits(_));
        let gauge = |leaf: &Leaf| {
            let (visits, target) = (self.visits[leaf.node as usize], leaf.target);
            let values =
                if fits { runs(leaf.split(self.trace.leaves.len() as u64)) } else { String::new() };
            Gauge {
                leaf: leaf.node,
                visits,
                target,
                state: words::state(self.lang, visits, target),
                values,
            }
        };
        self.leaves.iter().map(gauge).collect()
    }

    /// The first few drops, a small tree each.
    fn frames(&self, picture: &Picture) -> Vec<Canvas> {
        let width = picture.size[0].max(NARROWEST_FRAME);
        let count = (FIGURE_WIDTH / width) * if picture.size[1] < 260 { 2 } else { 1 };
        let all = self.trace.leaves.len() as u64;
        let frame = |drop: u64| {
            let (mut canvas, number) = (Canvas::new(width), drop + 1);
            canvas.bottom = 8;
            canvas.paragraph(
                "muted",
                &tr!(self.lang, "drop {number} of {all}", "{all}개 중 {number}번째"),
            );
            canvas.panels([picture.tree(&Moment::after(&self.tree, drop), true)]);
            canvas
        };
        (0..all.min(count.max(1) as u64)).map(frame).collect()
    }

    fn gauge_key(&self) -> String {
        tr!(
            self.lang,
            "Each bar spans c to 3c, and its tick is t.",
            "막대는 c부터 3c까지의 범위이고, 세로선은 t입니다."
        )
    }
}

impl Lesson for Taught {
    fn title(&self) -> String {
        super::title(self.lang)
    }

    fn input(&self) -> String {
        super::input(self.lang, &self.tree)
    }

    fn answer(&self) -> String {
        self.trace.answer().map_or_else(|| super::answer(self.lang, None), crate::text::list)
    }

    fn sections(&self, width: usize) -> Vec<Section> {
        let tree = words::tree_section(self.lang, &self.tree, width);
        [tree, self.paths_section(), self.leaves_section()]
            .into_iter()
            .chain(self.values_section())
            .collect()
    }

    fn sketch(&self, width: usize) -> Vec<Section> {
        let tree = Section {
            text: vec![self.ending()],
            ..words::tree_section(self.lang, &self.tree, width)
        };
        [tree].into_iter().chain(self.replay_section()).collect()
    }

    fn figure(&self) -> String {
        let (lang, picture, gauges) = (self.lang, Picture::new(&self.tree), self.gauges());
        let values = self.values_section();
        let header = values.as_ref().map_or(String::new(), |_| tr!(lang, "values", "값"));
        let (first, rule) =
            (Moment::after(&self.tree, 0), format!("{} {}", self.rule(), self.gauge_key()));
        let outline =
            picture.is_outline().then(|| picture.with_gauges(lang, &first, true, &gauges, &header));
        let width = outline.as_ref().map_or(0, |outline| outline.width).max(FIGURE_WIDTH);
        Canvas::figure(lang, self, width, |canvas| {
            let key = tr!(
                lang,
                "Arrows are the pointers as a number falls, and the thick band is its path. Each pointer that it passes then turns to the next child.",
                "화살표는 숫자가 떨어질 때 각 노드가 가리키는 방향이고, 굵은 띠는 그 숫자의 경로입니다. 지나간 노드는 다음 자식을 가리킵니다."
            );
            if outline.is_some() {
                canvas.section(&self.paths_section());
            } else {
                canvas.heading(&self.paths_section().heading);
                canvas.paragraph("cell", &key);
                canvas.panels(self.frames(&picture));
            }
            canvas.heading(&self.leaves_section().heading);
            canvas.paragraph("cell", &rule);
            canvas.paragraph("cell", &self.ending());
            if outline.is_some() {
                canvas.paragraph(
                    "muted",
                    &tr!(
                        lang,
                        "The tree is shown as the first number falls. {key}",
                        "트리는 첫 번째 숫자가 떨어질 때의 모습입니다. {key}"
                    ),
                );
            }
            canvas.panels([outline.unwrap_or_else(|| {
                let mut rows = Canvas::new(0);
                picture.gauges(lang, &mut rows, &gauges, &header);
                rows
            })]);
            if let Some(section) = &values {
                canvas.section(section);
            }
        })
    }

    fn player(&self) -> Player {
        let (lang, tree) = (self.lang, &self.tree);
        let stage = Picture::new(tree).with_gauges(
            lang,
            &Moment::after(tree, 0),
            false,
            &self.gauges(),
            &tr!(lang, "pile", "합"),
        );
        let nodes = 1..=tree.nodes() as u32;
        let children: Vec<&[u32]> =
            [&[][..]].into_iter().chain(nodes.clone().map(|node| tree.children(node))).collect();
        let targets: Vec<u64> =
            [0].into_iter().chain(nodes.map(|node| tree.target(node))).collect();
        let choices: Vec<[u64; 3]> = match &self.trace.ending {
            Ending::Fits(choices) => choices
                .iter()
                .map(|choice| [choice.value.into(), choice.missing, choice.later_visits])
                .collect(),
            Ending::Overflow { .. } => Vec::new(),
        };
        let answer = shorten(&self.answer(), 120);
        let closing = tr!(lang, "Answer: {answer}", "정답: {answer}");
        let ending =
            if choices.is_empty() { format!("{} {closing}", self.ending()) } else { self.ending() };
        let captions = [format!("{} {}", self.rule(), self.gauge_key()), ending, closing];
        let drops = json!({"children": children, "targets": targets, "leaves": self.trace.leaves, "choices": choices, "words": self.player_words()});
        Player {
            stage: stage.finish(&self.title()),
            script: json!({"captions": captions, "drops": drops}),
        }
    }
}
