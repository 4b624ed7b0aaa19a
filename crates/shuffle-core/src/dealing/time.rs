//! How long a deal takes.

use super::{Layout, Request};

/// An estimate of the time that some dealing takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    seconds: usize,
}

impl Time {
    /// Cards a minute, for a player who has not been timed.
    pub const USUAL_PACE: u32 = 60;

    /// The time for so many `moves` at a `pace` in cards a minute, and a second to gather each of so many `piles`.
    pub fn new(moves: usize, piles: usize, pace: u32) -> Self {
        Self { seconds: moves * 60 / pace.max(1) as usize + piles }
    }

    /// The estimate in seconds.
    pub fn seconds(self) -> usize {
        self.seconds
    }

    /// The seconds as a player is told them: to five at first, then to half a minute, and from three minutes to one.
    pub fn rounded(self) -> usize {
        match self.seconds {
            seconds @ ..45 => seconds.next_multiple_of(5),
            seconds @ 45..165 => (seconds + 15) / 30 * 30,
            seconds => (seconds + 30) / 60 * 60,
        }
    }

    /// Whether it is at most 15% longer than `other`, or is told as the same number of minutes.
    pub fn is_about_as_short_as(self, other: Self) -> bool {
        100 * self.seconds <= 115 * other.seconds || other.rounded() >= 60 && self.rounded() == other.rounded()
    }
}

impl Request {
    /// The time on this layout at the usual pace, which is what layouts are compared by.
    pub fn time(&self, layout: Layout) -> Time {
        Time::new(self.moves(layout), layout.passes() * layout.piles(), Time::USUAL_PACE)
    }
}
