//! The limits and defaults that several views share. Released links rely on these.

use leptos::prelude::*;
use platform::{random, route::Params};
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

/// A number that the link leaves out while it is the usual one.
pub fn quiet_number(params: &mut Params, name: &'static str, limits: Count, usual: u32) -> RwSignal<u32> {
    params.value(
        move |link| Ok(link.number(name, limits)?.unwrap_or(usual)),
        move |link, &number| link.with_some(name, (number != usual).then_some(number)),
    )
}

/// A random seed that is short enough to read out.
pub fn fresh_seed() -> u32 {
    random::system().next_u32() % 1_000_000
}
