//! How the player likes to deal.

use serde::{Deserialize, Serialize};
use shuffle_core::{Count, dealing::Mat};

/// A way of following the calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Step,
    Pages,
    Stream,
    Spoken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The size of the last deck that was dealt.
    pub cards: u32,
    pub mat: Option<Mat>,
    pub mode: Mode,
    /// Rows of calls on a page.
    pub rows: u32,
    /// The timer's cards a minute.
    pub tempo: u32,
    /// The player's cards a minute, once they have been measured.
    pub pace: Option<u32>,
}

impl Settings {
    pub const ROWS: Count = Count::new("The number of rows", 1, 4);
    pub const TEMPO: Count = Count::new("The tempo", 10, 240);
    pub const USUAL_PACE: u32 = 60;
    /// Calls in a row of a page.
    pub const ROW: usize = 5;

    /// How many calls are shown at once.
    pub fn stride(&self) -> usize {
        if self.mode == Mode::Pages { Self::ROW * self.rows as usize } else { 1 }
    }

    /// Milliseconds for each card.
    pub fn beat(&self) -> f64 {
        f64::from(60_000 / self.tempo)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { cards: 52, mat: None, mode: Mode::Step, rows: 2, tempo: Self::USUAL_PACE, pace: None }
    }
}
