//! Learning a stack: the drills, what to ask next, and when a card comes back.
//!
//! ```
//! use std::time::Duration;
//! use rand::{SeedableRng, rngs::ChaCha8Rng};
//! use shuffle_core::table::trainer::{Day, Drill, DrillKind, Progress, Turn};
//!
//! let drill = Drill::of("mnemonica".parse().unwrap(), DrillKind::Learn);
//! let (mut progress, mut rng, today) = (Progress::default(), ChaCha8Rng::seed_from_u64(1), Day(20_000));
//! let Turn::Teach(cards) = drill.next(&progress, today, &mut rng) else { panic!() };
//! progress.teach(&cards);
//! let Turn::Ask(task) = drill.next(&progress, today, &mut rng) else { panic!() };
//! drill.record(&mut progress, task, true, Duration::from_secs(2), today);
//! assert_eq!([today, Day(20_001)].map(|day| drill.due(&progress, day).len()), [0, 1]);
//! ```

mod drill;
mod merging;
mod progress;
mod question;
mod round;
mod saved;
mod schedule;
mod task;

pub use drill::{Drill, DrillKind, Turn};
pub use progress::{Progress, Standing};
pub use question::{Answer, Ask, Question};
pub use round::{ROUND, Score};
pub use schedule::Day;
pub use task::{Run, Task};
