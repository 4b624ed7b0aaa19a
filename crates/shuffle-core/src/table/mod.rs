//! The card table: exact shuffles, routes made of them, facts about a deck, and stack practice.
//!
//! A [`Step`] is one move, and a [`Replay`] makes a list of them:
//!
//! ```
//! use shuffle_core::{Stack, table::{Replay, Step}};
//!
//! let start = Stack::find("fournier").unwrap().deck();
//! let steps = Step::parse_list("out,out,out,out,reverse26,out18,cut9").unwrap();
//! let replay = Replay::new(52, &steps).unwrap();
//! assert_eq!(start.rearranged(replay.order()).to_string(), "mnemonica");
//! ```
//!
//! The rest asks the reverse questions.
//!
//! | Question | Ask |
//! |---|---|
//! | Which faros take this card there? | [`Journey`] |
//! | Which faros and cuts place these cards? | [`Goal`] |
//! | Which moves turn this order into that one? | [`OrderSearch`] |
//! | What must I start from, to end like this? | [`start_for`], [`PartialEnding`] |
//! | How do I undo these steps? | [`way_back`] |
//! | What did I do wrong, and how do I mend it? | [`Slips`] |
//! | What does this stack deal? | [`deals`] |

pub mod deals;
mod ending;
mod facts;
mod finding;
mod orders;
mod placements;
mod replay;
mod routes;
mod slips;
mod solver;
mod step;
mod step_text;
pub mod trainer;
mod way_back;

pub use ending::{EndingError, PartialEnding, start_for};
pub use facts::{Likeness, hands, is_stay_stack, repeats_to_restore};
pub use finding::{Finding, Obstacle, Searched};
pub use orders::{Mismatch, MoveKind, OrderSearch};
pub use replay::Replay;
pub use routes::{Faros, Journey};
pub use slips::{Mishap, Sighting, Slip, SlipError, Slips};
pub use solver::{Goal, GoalError};
pub use step::{Step, Weave};
pub use step_text::StepError;
pub use way_back::{NoWayBack, ReverseFaros, way_back};
