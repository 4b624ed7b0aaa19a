//! Aldous and Diaconis's top-to-random shuffle: the top card goes to any of the n places.

use serde::{Deserialize, Serialize};

use crate::{Count, CountError};

/// The distances after 0, 1, 2, … moves, without end.
///
/// Let i be how many of n things are missed by as many random draws as there have been moves.
/// The deck then has the law of one whose last i cards are in order, and which is otherwise random.
///
/// ```
/// use shuffle_core::mixing::TopToRandom;
///
/// let mut moves = TopToRandom::new(52).unwrap();
/// assert_eq!(moves.position(|moved| moved.total_variation < 0.5), Some(151));
/// ```
#[derive(Clone, Debug)]
pub struct TopToRandom {
    /// The chance of each i from 0 up, without the tail that has become negligible.
    missed: Vec<f64>,
    cards: u32,
}

/// How far from random a deck is after some top-to-random moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    /// The exact total variation.
    pub total_variation: f64,
    /// The exact separation.
    pub separation: f64,
    /// The chance that the card which began at the bottom has not yet been moved. It bounds both distances.
    pub bottom_card_bound: f64,
}

/// Chances below this are dropped, since arithmetic on subnormal numbers is very slow.
const NEGLIGIBLE: f64 = 1e-290;

/// Only one order in 30! has more of the last cards in order than this, which no double can show.
const LONGEST_RUN: usize = 30;

impl TopToRandom {
    /// The limits on the size of the deck.
    pub const CARDS: Count = Count::new("The number of cards", 2, 1000);

    /// A deck in order, whose size is within [`Self::CARDS`].
    pub fn new(cards: u32) -> Result<Self, CountError> {
        let mut missed = vec![0.0; Self::CARDS.check(cards)? as usize];
        missed.push(1.0);
        Ok(Self { missed, cards })
    }

    /// n ln n, the number of moves about which the cutoff lies.
    pub fn cutoff(&self) -> f64 {
        f64::from(self.cards) * f64::from(self.cards).ln()
    }

    /// The chance that i is at least `least`, summed from the end at which it is small.
    fn at_least(&self, least: usize) -> f64 {
        let (fewer, more) = self.missed.split_at(least.min(self.missed.len()));
        match fewer.iter().sum() {
            fewer @ ..0.5 => 1.0 - fewer,
            _ => more.iter().sum(),
        }
    }

    /// An order in which just the last l cards are in order has n! times its chance equal to the
    /// sum of P(i) i! for i up to l. Such orders are 1/l! - 1/(l+1)! of them all.
    fn total_variation(&self) -> f64 {
        let (mut lack, mut factorial) = (self.at_least(2), 1.0);
        let (mut sum, mut overlap) = (0.0, 0.0);
        for run in 1..LONGEST_RUN.min(self.cards as usize) {
            let next_factorial = factorial * (run + 1) as f64;
            let share = 1.0 / factorial - 1.0 / next_factorial;
            sum += share * lack.max(0.0);
            overlap += share * (1.0 - lack.max(0.0));
            lack -= self.missed.get(run + 1).unwrap_or(&0.0) * next_factorial;
            factorial = next_factorial;
        }
        if sum < 0.5 { sum } else { 1.0 - overlap - 1.0 / factorial }
    }

    fn advance(&mut self) {
        let cards = f64::from(self.cards);
        for i in 0..self.missed.len() {
            let arriving = self.missed.get(i + 1).unwrap_or(&0.0) * (i + 1) as f64;
            let chance = (self.missed[i] * (cards - i as f64) + arriving) / cards;
            self.missed[i] = if chance < NEGLIGIBLE { 0.0 } else { chance };
        }
        while self.missed.pop_if(|chance| *chance == 0.0).is_some() {}
    }
}

impl Iterator for TopToRandom {
    type Item = Moved;

    fn next(&mut self) -> Option<Moved> {
        let moved = Moved {
            total_variation: self.total_variation(),
            separation: self.at_least(2),
            bottom_card_bound: self.at_least(1),
        };
        self.advance();
        Some(moved)
    }
}

impl Moved {
    /// Whether total variation, separation and the bound are each strictly below `threshold`.
    pub fn are_below(&self, threshold: f64) -> [bool; 3] {
        [self.total_variation, self.separation, self.bottom_card_bound]
            .map(|value| super::distances::is_below(value, threshold))
    }
}
