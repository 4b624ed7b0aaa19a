//! The two sides of a verdict, and what they come to.

use serde::{Deserialize, Serialize};

use super::{Bet, Ceiling};

/// Bounds on a routine's total variation from a random deck.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// The best bet's edge less its [margin](Bet::margin), and never above the ceiling. It is 0 if no bet was found.
    pub at_least: f64,
    /// The best bet, if its edge is more than its margin. That none was found proves nothing.
    pub bet: Option<Bet>,
    /// The proved upper bound.
    pub ceiling: Ceiling,
}

/// A verdict in a word. Only a proof earns a good grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Some bet has an edge of [`Grade::CUSTOMARY`] or more.
    Poor,
    /// A bet with a smaller edge was found, and a better one may exist.
    Flawed,
    /// No bet was found, and no good bound is known.
    Unproved,
    /// No bet's edge can reach [`Grade::CUSTOMARY`].
    Fair,
    /// No bet's edge can reach [`Grade::STRICT`].
    Good,
}

impl Grade {
    /// The line that seven riffles of 52 cards are the first to pass.
    pub const CUSTOMARY: f64 = 0.5;
    /// The line that ten riffles of 52 cards are the first to pass.
    pub const STRICT: f64 = 0.05;
}

impl Verdict {
    pub(super) fn new(bet: Bet, ceiling: Ceiling) -> Self {
        let at_least = (bet.edge() - bet.margin()).clamp(0.0, ceiling.at_most);
        Self { at_least, bet: (at_least > 0.0).then_some(bet), ceiling }
    }

    /// What the two sides come to.
    pub fn grade(&self) -> Grade {
        // Small decks meet the customary line exactly, and rounding must not carry them past it.
        match self.ceiling.at_most * (1.0 + 1e-12) {
            at_most if at_most < Grade::STRICT => Grade::Good,
            at_most if at_most < Grade::CUSTOMARY => Grade::Fair,
            _ if self.ceiling.exact || self.at_least >= Grade::CUSTOMARY => Grade::Poor,
            _ if self.bet.is_some() => Grade::Flawed,
            _ => Grade::Unproved,
        }
    }
}
