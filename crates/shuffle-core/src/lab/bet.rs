//! Yes-or-no bets on a deck's order: choosing one, and what it won.

use serde::{Deserialize, Serialize};

use super::{Statistic, statistics::Z_SURE};

/// What a bet looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    /// One of the plain statistics.
    Statistic(Statistic),
    /// For a deck that is shuffled in parts: the pairs of cards that began in one part and end in one part.
    Shares,
    /// How often, in earlier decks, each card landed where it lies in this one.
    Places,
    /// How often, in earlier decks, each card followed the one that it follows in this one.
    Pairs,
}

/// Which scores win a bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The threshold, or less.
    Low,
    /// The threshold, or more.
    High,
}

/// A bet that a score is on one side of a threshold, and how it fared on decks that played no part in choosing it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bet {
    /// What it looks at.
    pub score: Score,
    /// Which scores win.
    pub side: Side,
    /// A value of the statistic. A learned score's threshold is in units of no meaning outside its simulation.
    pub threshold: f64,
    /// Whether the deck is scored as if the fixed moves at the routine's ends had not been made.
    pub without_fixed_ends: bool,
    /// The shuffled decks that it was measured on. As many random decks were used.
    pub decks: u32,
    /// The shuffled decks on which it won.
    pub wins: u32,
    /// The random decks on which it won.
    pub wins_if_random: u32,
}

impl Bet {
    /// How much more often it won against the routine than against a random deck, from -1 to 1.
    pub fn edge(&self) -> f64 {
        (f64::from(self.wins) - f64::from(self.wins_if_random)) / f64::from(self.decks)
    }

    /// The margin of the edge that chance passes once in a million runs: 4.75 standard errors.
    ///
    /// Each side is first given z²/4 more wins and as many more losses, so that a bet that never lost still has a
    /// margin, and the edge that this takes away is part of it. At 95% that would be Agresti and Caffo's interval.
    pub fn margin(&self) -> f64 {
        let added = Z_SURE * Z_SURE / 4.0;
        let decks = f64::from(self.decks) + 2.0 * added;
        let variance = |wins: u32| {
            let share = (f64::from(wins) + added) / decks;
            share * (1.0 - share) / decks
        };
        Z_SURE * (variance(self.wins) + variance(self.wins_if_random)).sqrt() + self.edge().abs() * 2.0 * added / decks
    }
}

impl Score {
    /// Every score, those that are easiest to explain first.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        Statistic::ALL.into_iter().map(Self::Statistic).chain([Self::Shares, Self::Places, Self::Pairs])
    }
}

/// A line through one score's values, and how many more shuffled than random decks were on its winning side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub side: Side,
    pub threshold: i32,
    pub lead: usize,
}

impl Line {
    /// The line that best parts the scores of shuffled decks from those of as many random ones.
    /// A learned score is high for the decks that it was learned from, so only that side is tried.
    pub fn best(score: Score, shuffled: &mut [i32], random: &mut [i32]) -> Self {
        shuffled.sort_unstable();
        random.sort_unstable();
        let mut best = Self { side: Side::High, threshold: i32::MAX, lead: 0 };
        // The decks whose scores have been passed.
        let (mut ours, mut theirs) = (0, 0);
        for same in shuffled.chunk_by(|one, next| one == next) {
            let threshold = same[0];
            theirs += random[theirs..].iter().take_while(|&&value| value < threshold).count();
            if theirs > ours + best.lead {
                best = Self { side: Side::High, threshold, lead: theirs - ours };
            }
            ours += same.len();
            theirs += random[theirs..].iter().take_while(|&&value| value == threshold).count();
            if ours > theirs + best.lead && matches!(score, Score::Statistic(_) | Score::Shares) {
                best = Self { side: Side::Low, threshold, lead: ours - theirs };
            }
        }
        best
    }

    pub fn wins(self, value: i32) -> bool {
        match self.side {
            Side::Low => value <= self.threshold,
            Side::High => value >= self.threshold,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_line_leads_by_more_than_the_best(mut shuffled in vec(0..9, 12), mut random in vec(0..9, 12)) {
            let best = Line::best(Score::Statistic(Statistic::Valleys), &mut shuffled, &mut random);
            let lead = |line: Line| {
                let wins = |values: &[i32]| values.iter().filter(|&&value| line.wins(value)).count();
                wins(&shuffled).saturating_sub(wins(&random))
            };
            let lines = itertools::iproduct!([Side::Low, Side::High], 0..9);
            let most = lines.map(|(side, threshold)| lead(Line { side, threshold, lead: 0 })).max();
            prop_assert_eq!((Some(best.lead), lead(best)), (most, best.lead));
        }
    }
}
