//! The list of problems. A new one is registered here.

use crate::check::Problem;
use crate::problems::drop::contest::DropCase;
use crate::problems::pickup::contest::PickupCase;
use crate::signature::Signature;

use super::{check, generate};

/// One problem, with the commands that are generic over it.
pub struct Registered {
    pub name: &'static str,
    pub signature: &'static Signature,
    pub families: fn() -> Vec<&'static str>,
    pub generate: generate::Generate,
    pub check: check::Check,
}

pub static PROBLEMS: [Registered; 2] = [register::<DropCase>(), register::<PickupCase>()];

const fn register<P: Problem>() -> Registered {
    Registered {
        name: P::NAME,
        signature: P::SIGNATURE,
        families: || P::FAMILIES.iter().map(|family| family.name).collect(),
        generate: generate::print_cases::<P>,
        check: check::examine::<P>,
    }
}

pub fn names() -> Vec<&'static str> {
    PROBLEMS.iter().map(|problem| problem.name).collect()
}

pub fn named(name: &str) -> Option<&'static Registered> {
    PROBLEMS.iter().find(|problem| problem.name == name)
}
