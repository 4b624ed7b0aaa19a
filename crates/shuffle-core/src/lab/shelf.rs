//! A casino's shelf machine, by the theorems of Diaconis, Fulman and Holmes (arXiv:1107.2961).

use serde::{Deserialize, Serialize};

use super::{Experiment, averages::pairwise_means};
use crate::CountError;

/// A deck of one size under a shelf machine.
///
/// An order's chance depends only on its valleys: inner cards that started higher than both their neighbours.
/// So a sum over n! orders becomes a sum over n/2 counts.
///
/// ```
/// use shuffle_core::lab::ShelfModel;
///
/// let deck = ShelfModel::new(52).unwrap();
/// assert!(deck.distances(10).total_variation > 0.999);
///
/// // A second pass is as good as a machine of 200 shelves.
/// let twice = ShelfModel::in_one_pass(10, 10);
/// assert_eq!(format!("{twice}: {:.3}", deck.distances(twice).total_variation), "200: 0.010");
/// ```
#[derive(Clone, Debug)]
pub struct ShelfModel {
    cards: u32,
    /// The chance of 0, 1, 2 … valleys in a random deck.
    random: Vec<f64>,
}

/// How far one pass leaves a deck from random. Each is within about 1e-13 of the truth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShelfDistances {
    /// The largest edge of any bet.
    pub total_variation: f64,
    /// The share of its fair chance that the least likely order lacks.
    pub separation: f64,
}

impl ShelfModel {
    /// The model for a deck whose size is within [`Experiment::CARDS`].
    pub fn new(cards: u32) -> Result<Self, CountError> {
        // The orders of k cards with v valleys number P(k, v) = (2v+2) P(k-1, v) + (k-2v) P(k-1, v-1).
        let mut random = vec![1.0];
        for k in 2..=Experiment::CARDS.check(cards)? as usize {
            random.resize(k.div_ceil(2), 0.0);
            for v in (0..random.len()).rev() {
                let one_fewer = v.checked_sub(1).map_or(0.0, |fewer| random[fewer]);
                random[v] = ((2 * v + 2) as f64 * random[v] + (k - 2 * v) as f64 * one_fewer) / k as f64;
            }
        }
        Ok(Self { cards, random })
    }

    /// The shelves of the one pass that equals a pass with `first` shelves and then one with `second`.
    /// It stops at `u32::MAX`.
    pub fn in_one_pass(first: u32, second: u32) -> u32 {
        first.saturating_mul(second).saturating_mul(2)
    }

    /// How far the deck is from random after one pass through so many shelves.
    pub fn distances(&self, shelves: u32) -> ShelfDistances {
        // Two cards have no valley, so both their orders are equally likely, whatever rounding makes of the sum.
        let ratios = if self.cards == 2 && shelves > 0 { vec![1.0] } else { self.ratios(shelves) };
        let lacking: Vec<f64> = ratios.into_iter().map(|ratio| (1.0 - ratio).max(0.0)).collect();
        ShelfDistances {
            total_variation: lacking.iter().zip(&self.random).map(|(lack, chance)| lack * chance).sum::<f64>().min(1.0),
            separation: lacking.into_iter().fold(0.0, f64::max),
        }
    }

    /// For 0, 1, 2 … valleys, an order's chance over its chance in a random deck.
    ///
    /// With m shelves and v valleys the paper's chance is 4^(v+1) / (2 (2m)^n) times the sum over a of
    /// C(n+m-a-1, n) C(n-1-2v, a-v). Times n!, that is the mean of g(v + B), where B counts the heads of n-1-2v
    /// fair coins and g(a) is the product of (m-a+j)/m for j from 0 to n-1. A ratio may overflow, which does no
    /// harm: the distances need only those below 1.
    fn ratios(&self, shelves: u32) -> Vec<f64> {
        let g = |a: u32| match shelves.saturating_sub(a) {
            0 => 0.0,
            rest => (0..self.cards).map(|j| (f64::from(rest) + f64::from(j)) / f64::from(shelves)).product(),
        };
        let rows = pairwise_means((0..self.cards).map(g).collect());
        // After n-1-2v coins a row has 2v+1 entries, and entry v is its middle.
        let mut ratios: Vec<f64> = rows.filter(|row| row.len() % 2 == 1).map(|row| row[row.len() / 2]).collect();
        ratios.reverse();
        ratios
    }
}
