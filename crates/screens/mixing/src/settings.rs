//! The limits and defaults that several views share. Released links rely on these.

use platform::random;
use rand::Rng;
use shuffle_core::{Count, mixing::Riffles};

/// The deck that a link means by naming none.
pub const USUAL_CARDS: u32 = 52;
/// As many cards as can be laid out and told apart.
pub const RISING_CARDS: Count = Count::new("The number of cards", 2, 104);
pub const SOME_RIFFLES: Count = Count::new("The number of riffles", 1, Riffles::LIMITS.max());
/// The seed that a link means by naming none.
pub const USUAL_SEED: u32 = 1;
pub const SEEDS: Count = Count::new("The seed", 0, u32::MAX);

/// A random seed that is short enough to read out.
pub fn fresh_seed() -> u32 {
    random::system().next_u32() % 1_000_000
}
