//! Walks a long ring on several threads.
//!
//! Rays from outside find corners of the track. From each, a runner walks a leg: up to the next
//! such corner. The legs of the wanted ring are then joined, and any others thrown away.

use std::collections::{BTreeMap, BTreeSet};

use super::box_tree::BoxTree;
use super::search::Searcher;
use super::vicinity::Vicinity;
use crate::pickup::geometry::{Heading, Spot};
use crate::pickup::threads;
use crate::pickup::walker::{Pose, Trail, Walker};

/// Rays are aimed at so many boxes from each side, which makes the legs short enough to even out.
const TARGETS: usize = 24;
const FILTER_BITS: u32 = 14;

/// Takes the walker along its ring to `home`, or less far if the tree turns out slow. The runners
/// share `credit`, in boxes tested.
pub(super) fn run(
    tree: &mut BoxTree,
    credit: i64,
    walker: &mut Walker,
    home: Pose,
    trail: &mut Trail,
) {
    tree.split_down_to(0);
    let mut runners = runners(tree, credit);
    runners.insert(walker.pose(), *walker);
    runners.remove(&home);
    let stops = Stops::new(runners.keys().copied().chain([home]).collect());
    let credit = credit / runners.len() as i64;
    let mut legs: Vec<_> = runners.values().map(|&runner| (runner, Trail::default())).collect();
    threads::for_each(tree.boxes.len(), &mut legs, |leg| {
        // Copies, so that threads do not write to one cache line at every step.
        let (mut runner, mut trail) = (leg.0, Trail::default());
        // A runner that overspends stops short, and the caller goes on from there.
        let at_stop = |runner: &Walker, _: &Trail| stops.contains(runner.pose());
        let mut searcher = Searcher { tree, vicinity: &mut Vicinity::new(), credit };
        let _ = searcher.walk(&mut runner, &mut trail, at_stop);
        *leg = (runner, trail);
    });
    let mut legs: BTreeMap<Pose, _> = runners.into_keys().zip(legs).collect();
    while let Some((end, leg)) = legs.remove(&walker.pose()) {
        trail.append(leg);
        *walker = end;
    }
}

/// Walkers at corners all round the track.
fn runners(tree: &BoxTree, credit: i64) -> BTreeMap<Pose, Walker> {
    let mut searcher = Searcher { tree, vicinity: &mut Vicinity::new(), credit };
    let mut runner = |target: Spot, heading: Heading| {
        let hit = searcher.shoot(target.moved(heading, -i32::MAX / 2), heading).ok()??;
        let mut runner = Walker::new(target.moved(heading, hit), heading.right());
        searcher.walk(&mut runner, &mut Trail::default(), |_, _| true).ok().map(|()| runner)
    };
    let mut runners = BTreeMap::new();
    for sides in tree.boxes.iter().step_by(tree.boxes.len().div_ceil(TARGETS)) {
        let target = Spot { x: sides.near(Heading::EAST), y: sides.near(Heading::NORTH) };
        let found = Heading::ALL.into_iter().filter_map(|heading| runner(target, heading));
        runners.extend(found.map(|runner| (runner.pose(), runner)));
    }
    runners
}

/// A set that is asked at every corner, and nearly always says no.
struct Stops {
    poses: BTreeSet<Pose>,
    filter: Vec<bool>,
}

impl Stops {
    fn new(poses: BTreeSet<Pose>) -> Self {
        let mut filter = vec![false; 1 << FILTER_BITS];
        for &(at, _) in &poses {
            filter[hash(at)] = true;
        }
        Self { poses, filter }
    }

    fn contains(&self, pose: Pose) -> bool {
        self.filter[hash(pose.0)] && self.poses.contains(&pose)
    }
}

fn hash(at: Spot) -> usize {
    (at.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS)) as usize
}
