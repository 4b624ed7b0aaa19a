//! The day on which a card comes back.

use super::Standing;
use crate::Position;

const MILLIS_A_DAY: i64 = 86_400_000;

/// A day of the learner's own calendar, counted from 1 January 1970.
///
/// ```
/// use shuffle_core::table::trainer::Day;
///
/// let half_past_eleven = 47 * 30 * 60_000;
/// assert_eq!([0, 60].map(|east| Day::at(half_past_eleven, east)), [Day(0), Day(1)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day at a Unix time in milliseconds, where clocks are `minutes_east` ahead of UTC.
    pub fn at(millis: i64, minutes_east: i32) -> Self {
        let local = millis.saturating_add(i64::from(minutes_east) * 60_000);
        Self((local / MILLIS_A_DAY).clamp(0, u32::MAX.into()) as u32)
    }

    /// The Unix time in milliseconds at which this date begins in UTC.
    pub fn start(self) -> i64 {
        i64::from(self.0) * MILLIS_A_DAY
    }

    fn after(self, days: u32) -> Self {
        Self(self.0.saturating_add(days))
    }
}

/// When one card is next to be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Review {
    pub about: Position,
    pub due: Day,
    /// The days that its last quick answer earned; 0 if there has been none since a miss.
    pub wait: u32,
}

impl Review {
    pub fn new(about: Position) -> Self {
        Self { about, due: Day(0), wait: 0 }
    }

    /// A miss is due until it is answered. A quick answer earns a day, and then twice as long each time, and a slow
    /// one comes back tomorrow. Practice before the day earns nothing, since it shows nothing of the longer wait.
    pub fn record(&mut self, outcome: Standing, today: Day) {
        match outcome {
            Standing::Missed => (self.due, self.wait) = (today, 0),
            _ if self.due > today => {}
            Standing::Known => {
                self.wait = self.wait.saturating_mul(2).max(1);
                self.due = today.after(self.wait);
            }
            _ => self.due = today.after(1),
        }
    }
}
