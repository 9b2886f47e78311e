//! The lesson on the fast method, for terrains outside the contest limits.

use super::MOST_DRAWN;
use super::plot::{self, Key, Plot};
use super::scene::{Ground, Scene, doubled, is_on};
use super::text_map::TextMap;
use crate::pickup::{Error, Point, Route, Terrain};
use crate::render::canvas::Canvas;
use crate::render::{Lesson, Player, Section};
use crate::text::{Lang, tr};

const MOST_CORNERS: usize = 12;

pub struct Fast {
    lang: Lang,
    rectangles: usize,
    ends: [Point; 2],
    limit: String,
    route: Option<Route>,
    /// `None` in a summary.
    scene: Option<Scene>,
}

impl Fast {
    pub fn new(
        lang: Lang,
        terrain: &Terrain,
        ends: [Point; 2],
        limit: String,
    ) -> Result<Self, Error> {
        let (route, rectangles) =
            (terrain.track().route(ends[0], ends[1])?, terrain.rectangles().len());
        let scene = (rectangles <= MOST_DRAWN)
            .then(|| Scene::new(terrain.rectangles().collect(), ends, &[]));
        Ok(Self { lang, rectangles, ends, limit, route, scene })
    }

    fn doubled_route(&self) -> Vec<Point> {
        self.route.iter().flat_map(|route| &route.corners).copied().map(doubled).collect()
    }

    fn told(&self) -> [Section; 3] {
        let lang = self.lang;
        let method = tr!(
            lang,
            "The walk on a doubled grid does not hold there, so it is explained with the fast method.",
            "이런 입력에서는 2배 격자 위를 걷는 방법이 통하지 않으므로 빠른 방법으로 설명합니다."
        );
        let mut limit = Section::outside_contest(lang, &self.limit, method);
        limit.text.extend(self.scene.is_none().then(|| {
            tr!(
                lang,
                "More than {MOST_DRAWN} rectangles are summarised, not drawn.",
                "직사각형이 {MOST_DRAWN}개를 넘으면 그리지 않고 요약합니다."
            )
        }));
        let trace = tr!(
            lang,
            "Keep the terrain on the left and go from corner to corner: turn right on meeting another rectangle, and left where the side ends. This traces the track, and never enters a hole.",
            "지형을 왼쪽에 두고 모서리에서 모서리로 이동합니다. 다른 직사각형을 만나면 오른쪽으로, 변이 끝나면 왼쪽으로 돕니다. 이렇게 하면 구멍에 들어가지 않고 바깥 테두리만 따라가게 됩니다."
        );
        let track =
            Section::new(tr!(lang, "Trace the outer border", "바깥 테두리 따라가기"), [trace]);
        [limit, track, Section::new(tr!(lang, "The shortest route", "최단 경로"), [self.outcome()])]
    }

    fn outcome(&self) -> String {
        let (lang, [start, item]) = (self.lang, self.ends);
        let Some(Route { length, corners }) = &self.route else {
            return tr!(
                lang,
                "The start {start} and the item {item} are on different islands, so no route joins them.",
                "캐릭터 {start}, 아이템 {item} 두 점이 서로 다른 섬에 있어 경로가 없습니다."
            );
        };
        let mut shown: Vec<String> =
            corners.iter().take(MOST_CORNERS).map(Point::to_string).collect();
        if corners.len() > MOST_CORNERS {
            let more = corners.len() - MOST_CORNERS + 1;
            shown.splice(
                MOST_CORNERS - 2..,
                [tr!(lang, "({more} more)", "({more}곳 생략)"), item.to_string()],
            );
        }
        let shown = shown.join(" > ");
        tr!(
            lang,
            "Take the shorter way round each ring of the track; rings join only where corners touch. The route is {shown}, of length {length}.",
            "테두리의 고리마다 짧은 쪽으로 돕니다. 고리는 꼭짓점이 맞닿은 곳에서만 이어집니다. 경로는 {shown}이고 길이는 {length}입니다."
        )
    }

    /// The track shows from the player's second step, and the route from its third.
    fn picture(&self) -> Option<Canvas> {
        let (lang, scene) = (self.lang, self.scene.as_ref()?);
        let plot = Plot::new(scene)?;
        let mut canvas = plot.canvas();
        plot.axes(&mut canvas, 1);
        ["land", "side"].into_iter().for_each(|class| plot.rectangles(&mut canvas, class));
        canvas.group(r#"data-from="1" data-to="3""#, |canvas| {
            plot.holes(canvas);
            plot.border(canvas, "border", Ground::Outside);
        });
        canvas.group(r#"data-from="2" data-to="3""#, |canvas| {
            plot.route(canvas, "shorter", self.doubled_route())
        });
        plot.ends(&mut canvas);
        let mut legend = plot::ends_legend(lang, self.ends);
        legend.push((Key::Line("border"), tr!(lang, "track", "바깥 테두리")));
        legend.extend(scene.has_hole().then(|| (Key::Hole, tr!(lang, "hole", "구멍"))));
        legend.extend(
            self.route.as_ref().map(|route| {
                (Key::Line("shorter"), tr!(lang, "route: {}", "경로: {}", route.length))
            }),
        );
        plot::legend(&mut canvas, &legend);
        if !plot.is_to_scale() {
            canvas.paragraph(
                "muted",
                &tr!(
                    lang,
                    "Not to scale: long stretches are drawn shorter.",
                    "긴 구간은 줄여서 그렸습니다."
                ),
            );
        }
        canvas.bottom += 10;
        Some(canvas)
    }
}

impl Lesson for Fast {
    fn title(&self) -> String {
        super::title(self.lang)
    }

    fn input(&self) -> String {
        let (count, [start, item]) = (self.rectangles, self.ends);
        match &self.scene {
            Some(scene) => super::input(&scene.rectangles, self.ends),
            None => tr!(
                self.lang,
                "{count} rectangles, from {start} to {item}",
                "직사각형 {count}개, {start}에서 {item}까지"
            ),
        }
    }

    fn answer(&self) -> String {
        self.route.as_ref().map_or("-1".to_owned(), |route| route.length.to_string())
    }

    fn sections(&self, width: usize) -> Vec<Section> {
        let (lang, [limit, mut track, mut route]) = (self.lang, self.told());
        match self.scene.as_ref().map(|scene| TextMap::new(scene, width)) {
            Some(Some(map)) => {
                let corners = self.doubled_route();
                (track.drawing, track.key) =
                    (map.sides(), map.scale_note(lang).into_iter().collect());
                route.drawing = map.borders(|point| is_on(&corners, point).then_some('#'));
                route.key = vec![tr!(
                    lang,
                    "S start, I item, # route, . the rest of the track, o not track",
                    "S 캐릭터, I 아이템, # 경로, . 나머지 바깥 테두리, o 갈 수 없는 테두리"
                )];
            }
            Some(None) => track.key.push(tr!(
                lang,
                "It is too large to draw here: -o FILE.svg draws it.",
                "터미널에 그리기에는 너무 큽니다. -o FILE.svg로 그릴 수 있습니다."
            )),
            None => {}
        }
        vec![limit, track, route]
    }

    fn figure(&self) -> String {
        let picture = self.picture();
        Canvas::figure(
            self.lang,
            self,
            picture.as_ref().map_or(0, |picture| picture.width).max(640),
            |canvas| {
                self.told().iter().for_each(|section| canvas.section(section));
                canvas.bottom += 10;
                canvas.panels(picture);
            },
        )
    }

    fn player(&self) -> Player {
        Player::of_sections(self.lang, self, self.picture())
    }
}
