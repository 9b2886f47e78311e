//! The library against its naive twins. Every test is seeded and names its input on failure.

mod answers;
mod brute;
mod drop;
mod pickup;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}
