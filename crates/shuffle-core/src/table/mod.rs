//! The card table: exact shuffles, routes made of them, facts about a deck, and stack practice.
//!
//! ```
//! use shuffle_core::{Stack, table::{Replay, Step}};
//!
//! let start = Stack::find("fournier").unwrap().deck();
//! let steps = Step::parse_list("out,out,out,out,reverse26,out18,cut9").unwrap();
//! let replay = Replay::new(52, &steps).unwrap();
//! assert_eq!(start.rearranged(replay.order()).to_string(), "mnemonica");
//! ```

pub mod deals;
mod facts;
mod replay;
mod routes;
mod search;
mod solver;
mod step;
mod step_text;
mod trainer;

pub use facts::{Likeness, hands, is_stay_stack, repeats_to_restore};
pub use replay::Replay;
pub use routes::{Faros, Journey};
pub use solver::{Goal, GoalError, Solution};
pub use step::{Step, Weave};
pub use step_text::StepError;
pub use trainer::{Answer, Ask, Progress, Question, Standing};
