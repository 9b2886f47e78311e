//! From a case as written to a valid one. The solvers' errors get their place in the text here.

use crate::drop::{self, Tree};
use crate::notation::fault::{Cause, Fault, Span};
use crate::notation::{Arguments, Matrix, Stated, Written};
use crate::pickup::{self, ContestLimit, Endpoint, Point, Terrain};

pub struct Case {
    pub input: Input,
    pub stated: Option<Stated>,
    /// The first contest limit that the case passes.
    pub past_contest: Option<Fault>,
    /// Where the edges or the rectangles were written.
    pub span: Span,
}

pub enum Input {
    Drop(Tree),
    Pickup(Terrain, Ends),
}

pub struct Ends {
    pub start: Point,
    pub item: Point,
    spans: [Span; 2],
}

impl Ends {
    /// An error of a query, placed at the point that caused it.
    pub fn fault(&self, error: pickup::Error) -> Fault {
        let span = match error {
            pickup::Error::OffTrack { endpoint: Endpoint::Item, .. }
            | pickup::Error::PointCoordinate { endpoint: Endpoint::Item, .. } => &self.spans[1],
            _ => &self.spans[0],
        };
        Cause::Pickup(error).at(span.clone())
    }
}

impl Case {
    pub fn new(written: Written, text: &str) -> Result<Self, Fault> {
        let Written { list, list_span, arguments, stated } = written;
        let (input, past_contest) = match arguments {
            Arguments::Drop { target, written } => {
                let target_of = |node: u32| written.element_span(text, node as usize - 1);
                let tree = Tree::new(list.numbers.as_chunks().0, &target).map_err(|error| {
                    use drop::Error::*;
                    let span = match error {
                        UnknownNode { edge, .. }
                        | RootHasParent { edge }
                        | RepeatedEdge { edge, .. }
                        | TwoParents { edge, .. }
                        | Cycle { edge, .. } => list.row_span(text, edge),
                        NegativeTarget { node } | InnerTarget { node } | TargetSum { node } => {
                            target_of(node)
                        }
                        TargetCount { .. } | TooManyNodes | TooLongToSimulate => {
                            written.span.clone()
                        }
                    };
                    Cause::Drop(error).at(span)
                })?;
                let past_contest = drop::limits::check(&tree).err().map(|limit| {
                    Cause::DropLimit(limit).at(match limit {
                        drop::limits::ContestLimit::Target { node, .. } => target_of(node),
                        _ => written.span.clone(),
                    })
                });
                (Input::Drop(tree), past_contest)
            }
            Arguments::Pickup { coordinates: [a, b, c, d], spans } => {
                let terrain = terrain(&list, Some(list_span.clone()), text)?;
                let spans = [0, 2].map(|x| {
                    spans[x].start.min(spans[x + 1].start)..spans[x].end.max(spans[x + 1].end)
                });
                let ends = Ends { start: Point::new(a, b), item: Point::new(c, d), spans };
                let past_contest =
                    pickup::limits::check(&terrain, ends.start, ends.item).err().map(|limit| {
                        let span = match limit {
                            ContestLimit::Coordinate { rectangle, .. }
                            | ContestLimit::SharedCoordinate {
                                rectangles: [_, rectangle], ..
                            }
                            | ContestLimit::Contained { inner: rectangle, .. } => {
                                list.row_span(text, rectangle)
                            }
                            ContestLimit::Rectangles(_) => {
                                list.row_span(text, pickup::limits::RECTANGLES)
                            }
                            ContestLimit::Disconnected => list_span.clone(),
                            ContestLimit::SamePoint => ends.spans[1].clone(),
                        };
                        Cause::Pickup(pickup::Error::OutsideContest(limit)).at(span)
                    });
                (Input::Pickup(terrain, ends), past_contest)
            }
        };
        Ok(Self { input, stated, past_contest, span: list_span })
    }
}

pub fn terrain(list: &Matrix, list_span: Option<Span>, text: &str) -> Result<Terrain, Fault> {
    use pickup::Error::{Coordinate, NoArea, Reversed};
    Terrain::new(list.numbers.as_chunks().0).map_err(|error| {
        let span = match error {
            Coordinate { rectangle, .. }
            | Reversed { rectangle, .. }
            | NoArea { rectangle, .. } => Some(list.row_span(text, rectangle)),
            _ => list_span,
        };
        Fault { cause: Cause::Pickup(error), span }
    })
}
