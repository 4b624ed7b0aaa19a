//! How well a deck is mixed after so many shuffles, computed exactly.
//!
//! | Question | Start from |
//! |---|---|
//! | How far from random is a riffled deck? | [`RiffleModel`], or a [`Curve`] for every number of riffles |
//! | How many riffles are enough? | It depends on the [`Measure`], or on the [`Meaning`] of "shuffled" |
//! | What if some cards count as alike? | The deck's [`Kinds`], and [`Alike`] |
//! | How does a slower shuffle compare? | [`TopToRandom`] |
//! | What can a player make of too few? | The guessing [`Game`], and a [`Tally`] of many |
//! | Was this real deck shuffled well? | A [`Trial`] for each deck, and their [`Judgement`] |
//! | Do the papers agree? | [`published`] |
//!
//! ```
//! use shuffle_core::mixing::{Measure, RiffleModel};
//!
//! let deck = RiffleModel::new(52).unwrap();
//! let needed = deck.riffles_needed(Measure::TotalVariation, 0.5).unwrap();
//! assert_eq!(needed.count(), 7);
//! assert_eq!(format!("{:.3}", deck.distances(needed).total_variation), "0.334");
//! ```

mod alike;
mod curve;
mod distances;
mod eulerian;
mod evidence;
mod guessing;
mod judgement;
mod kinds;
mod law;
mod meanings;
pub mod published;
mod riffle;
mod top_to_random;
mod wager;

pub use alike::Alike;
pub use curve::Curve;
pub use distances::{Distances, Measure};
pub use evidence::{Evidence, Trial, TrialError};
pub use guessing::{Game, Tally};
pub use judgement::{Finding, Judgement};
pub use kinds::{Grouping, Kinds, KindsError};
pub use meanings::{Meaning, Unit, Yardstick};
pub use riffle::{RiffleModel, Riffles};
pub use top_to_random::{Moved, TopToRandom};
pub use wager::Wager;
