//! The shuffle lab: how well a routine of real moves mixes a deck.
//!
//! Total variation is the largest edge that any yes-or-no bet on a deck's order has, over the same bet on a random
//! deck. For most routines nobody can compute it, so a [`Verdict`] has two sides. Any bet that is found gives a
//! lower bound, and a theorem, where there is one, gives an upper bound.
//!
//! ```
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use shuffle_core::lab::{Experiment, Score, Statistic};
//!
//! let experiment = Experiment::new(52, "riffle*6, cut-anywhere".parse()?)?;
//! let verdict = experiment.simulate(20_000, &mut ChaCha8Rng::seed_from_u64(1), &mut |_| ()).verdict;
//!
//! // Six riffles leave too few rising sequences, and a cut hardly hides that.
//! assert_eq!(verdict.bet.unwrap().score, Score::Statistic(Statistic::RisingSequences));
//! assert!(verdict.at_least > 0.55);
//! // No move can unmix a deck, so the exact figure for six riffles is a ceiling.
//! assert_eq!(format!("{:.3}", verdict.ceiling.at_most), "0.614");
//! # Ok::<(), shuffle_core::lab::RoutineError>(())
//! ```
//!
//! Beside the lab stand [`ShelfModel`] for a casino's machine, [`Clump`] for lands that start together,
//! [`Trick`] for Charles Jordan's card trick, and [`Neatness`] for a riffle made by real hands.

mod averages;
mod bet;
mod by_hand;
mod ceiling;
mod clump;
mod dice;
mod experiment;
mod jordan;
mod landings;
mod learned;
mod moves;
mod neatness;
mod pack;
mod part_wording;
pub mod published;
mod reading;
mod routine;
mod shares;
mod shelf;
mod shuffler;
mod simulation;
mod statistics;
mod verdict;
mod wording;

pub use bet::{Bet, Score, Side};
pub use ceiling::{Ceiling, Proof};
pub use clump::{Clump, ClumpError, Hands};
pub use experiment::Experiment;
pub use jordan::{Successes, Suspect, Trick};
pub use landings::Landings;
pub use moves::Move;
pub use neatness::Neatness;
pub use routine::{Routine, RoutineError};
pub use shelf::{ShelfDistances, ShelfModel};
pub use simulation::Findings;
pub use statistics::{Estimate, Statistic};
pub use verdict::{Grade, Verdict};
