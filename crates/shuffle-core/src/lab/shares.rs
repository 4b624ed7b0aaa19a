//! A score for a deck that is shuffled in parts: how its first parts are shared among its last.
//!
//! Parts that swap a fixed number of cards get more even shares than chance would give them. Each card may still be
//! equally likely to be anywhere, so the learned scores can miss that.

use std::iter::repeat_n;

use super::{Experiment, Move, moves::part_sizes};

pub(super) struct Shares {
    /// For each card, its part when the deck is first cut into parts.
    first_parts: Vec<u8>,
    /// The sizes of the parts that it is last cut into.
    last_sizes: Vec<usize>,
}

impl Shares {
    /// There are none unless the routine has parts.
    pub fn of(experiment: &Experiment) -> Option<Self> {
        let mut sizes = experiment.routine().runs().iter().filter_map(|(one, _)| match one {
            Move::Parts(parts, _) => Some(part_sizes(experiment.cards() as usize, *parts).collect::<Vec<_>>()),
            _ => None,
        });
        let first = sizes.next()?;
        let first_parts = (0..).zip(&first).flat_map(|(part, &size)| repeat_n(part, size)).collect();
        Some(Self { first_parts, last_sizes: sizes.next_back().unwrap_or(first) })
    }

    /// The pairs of cards that share both a first part and a last one. It is least when the shares are even.
    pub fn score(&self, mut deck: &[u16]) -> i32 {
        let mut pairs = 0;
        for &size in &self.last_sizes {
            let (part, rest) = deck.split_at(size);
            let mut held = [0_u16; Move::PARTS.max() as usize];
            for &card in part {
                let fellows = &mut held[usize::from(self.first_parts[usize::from(card)])];
                pairs += i32::from(*fellows);
                *fellows += 1;
            }
            deck = rest;
        }
        pairs
    }
}
