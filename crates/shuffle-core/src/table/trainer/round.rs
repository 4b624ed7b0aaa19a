//! Rounds of questions, and their scores.

use std::time::Duration;

use itertools::Itertools;

use super::{Day, DrillKind};

/// The questions in a round. A review's round ends sooner if nothing more is due.
pub const ROUND: usize = 20;

/// A round that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub kind: DrillKind,
    pub right: u32,
    /// How long each answer took.
    pub millis: Vec<u32>,
}

/// How a round went, or all the rounds of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The drill.
    pub kind: DrillKind,
    /// The day on which it ended.
    pub day: Day,
    /// The right answers.
    pub right: u32,
    /// All the answers.
    pub asked: u32,
    /// The median time of an answer.
    pub median: Duration,
}

impl Round {
    pub fn score(self, day: Day) -> Score {
        Score { kind: self.kind, day, right: self.right, asked: self.millis.len() as u32, median: median(self.millis) }
    }
}

impl Score {
    /// The share that was right, to the nearest hundredth.
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.right) / f64::from(self.asked.max(1))).round().min(100.0) as u32
    }

    /// Each day's rounds as one score, whose time is the median of theirs.
    pub fn by_day(rounds: &[Self]) -> Vec<Self> {
        let together = |rounds: &[Self]| Self {
            right: rounds.iter().map(|round| round.right).fold(0, u32::saturating_add),
            asked: rounds.iter().map(|round| round.asked).fold(0, u32::saturating_add),
            median: median(rounds.iter().map(|round| millis(round.median)).collect_vec()),
            ..rounds[0]
        };
        rounds.chunk_by(|one, other| one.day == other.day).map(together).collect()
    }
}

pub(super) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

fn median(mut millis: Vec<u32>) -> Duration {
    millis.sort_unstable();
    let at = |index: usize| millis.get(index).copied().map_or(0, u64::from);
    Duration::from_millis((at(millis.len().saturating_sub(1) / 2) + at(millis.len() / 2)) / 2)
}
