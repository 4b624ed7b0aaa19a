//! The jobs of the shuffle lab. The same seed gives the same result on every platform.

mod clump;
mod rounds;
mod shelves;
mod tricks;
mod verdict;

pub use clump::{DrawHands, Drawn};
pub use rounds::{CountRounds, Rounds};
pub use shelves::{Machine, Shelved};
pub use tricks::PerformTricks;
pub use verdict::{Judge, Judging, Repeat};

use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::Entry;

pub(crate) const JOBS: &[Entry] = &[
    Entry::of::<Judge>(),
    Entry::of::<Repeat>(),
    Entry::of::<CountRounds>(),
    Entry::of::<Machine>(),
    Entry::of::<DrawHands>(),
    Entry::of::<PerformTricks>(),
];

/// Each part of a job has its own stream, so that none depends on how much another drew.
fn stream(seed: u32, part: u32) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    rng.set_stream(part.into());
    rng
}

#[cfg(test)]
mod tests {
    use shuffle_core::lab::Experiment;

    use super::Judge;

    pub fn judge(cards: u32, routine: &str) -> Judge {
        Judge { experiment: Experiment::new(cards, routine.parse().unwrap()).unwrap(), seed: 1 }
    }
}
