//! The Gilbert-Shannon-Reeds riffle, by Bayer and Diaconis's theorems.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::{Distances, Measure, eulerian::ln_random_law};
use crate::{Count, CountError};

/// A number of riffles, from 0 to 40.
///
/// ```
/// use shuffle_core::mixing::Riffles;
///
/// assert_eq!(Riffles::new(7).unwrap().count(), 7);
/// assert!(Riffles::new(41).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Riffles(u32);

impl Riffles {
    /// The limits on the number of riffles.
    pub const LIMITS: Count = Count::new("The number of riffles", 0, 40);

    /// Checks a number of riffles against [`Self::LIMITS`].
    pub fn new(count: u32) -> Result<Self, CountError> {
        Self::LIMITS.check(count).map(Self)
    }

    /// Every number of riffles, from none up.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::LIMITS.max() + 1).map(Self)
    }

    /// How many riffles.
    pub fn count(self) -> u32 {
        self.0
    }

    /// m riffles are the same as one cut into 2^m packets that are all riffled together.
    pub(super) fn packets(self) -> f64 {
        (1u64 << self.0) as f64
    }
}

impl TryFrom<u32> for Riffles {
    type Error = CountError;

    fn try_from(count: u32) -> Result<Self, CountError> {
        Self::new(count)
    }
}

/// A deck of one size under repeated riffles.
///
/// By Theorem 1, m riffles give an order of n cards with r rising sequences the chance
/// C(2^m + n - r, n) / 2^(mn). So a sum over n! orders becomes a sum over n values of r.
/// Making a model takes time in proportion to n², and memory in proportion to n.
#[derive(Clone, Debug)]
pub struct RiffleModel {
    /// The logarithm of the chance of 1, 2, … n rising sequences in a random deck.
    pub(super) ln_random: Vec<f64>,
}

impl RiffleModel {
    /// The limits on the size of the deck.
    pub const CARDS: Count = Count::new("The number of cards", 2, 10_000);

    /// The model for a deck whose size is within [`Self::CARDS`].
    pub fn new(cards: u32) -> Result<Self, CountError> {
        Ok(Self { ln_random: ln_random_law(Self::CARDS.check(cards)? as usize) })
    }

    /// The size of the deck.
    pub fn cards(&self) -> u32 {
        self.ln_random.len() as u32
    }

    /// How far the deck is from random after some riffles.
    ///
    /// ```
    /// use shuffle_core::mixing::{RiffleModel, Riffles};
    ///
    /// let after_seven = RiffleModel::new(52).unwrap().distances(Riffles::new(7).unwrap());
    /// assert_eq!(format!("{:.3}", after_seven.total_variation), "0.334");
    /// // The reversed order has almost none of its fair chance yet.
    /// assert!(after_seven.separation > 0.999);
    /// ```
    pub fn distances(&self, riffles: Riffles) -> Distances {
        Distances::between(&self.ln_random, &self.ln_ratios(riffles))
    }

    /// The fewest riffles that bring a measure below `threshold`, if 40 are enough.
    ///
    /// ```
    /// use shuffle_core::mixing::{Measure, RiffleModel};
    ///
    /// let deck = RiffleModel::new(52).unwrap();
    /// let needed = |measure| deck.riffles_needed(measure, 0.5).unwrap().count();
    /// assert_eq!([Measure::TotalVariation, Measure::Separation, Measure::LInfinity].map(needed), [7, 11, 12]);
    /// ```
    pub fn riffles_needed(&self, measure: Measure, threshold: f64) -> Option<Riffles> {
        Riffles::all().find(|&riffles| self.distances(riffles).is_below(measure, threshold))
    }

    /// The chances of 1, 2, … n rising sequences in a random deck.
    ///
    /// ```
    /// use shuffle_core::mixing::RiffleModel;
    ///
    /// // Of the 24 orders of four cards, 11 have two rising sequences.
    /// let law = RiffleModel::new(4).unwrap().random_law();
    /// assert_eq!(law.iter().map(|chance| (24.0 * chance).round()).collect::<Vec<_>>(), [1.0, 11.0, 11.0, 1.0]);
    /// ```
    pub fn random_law(&self) -> Vec<f64> {
        self.ln_random.iter().map(|ln| ln.exp()).collect()
    }

    /// The chances of 1, 2, … n rising sequences after some riffles.
    ///
    /// ```
    /// use shuffle_core::mixing::{RiffleModel, Riffles};
    ///
    /// // Three riffles leave at most 2³ rising sequences.
    /// let law = RiffleModel::new(52).unwrap().law(Riffles::new(3).unwrap());
    /// assert_eq!(law.iter().filter(|&&chance| chance > 0.0).count(), 8);
    /// ```
    pub fn law(&self, riffles: Riffles) -> Vec<f64> {
        self.ln_random.iter().zip(self.ln_ratios(riffles)).map(|(ln, ratio)| (ln + ratio).exp()).collect()
    }

    /// The common logarithm of the chance of one particular order that has so many rising sequences.
    /// It is minus infinity for an order that cannot come about.
    ///
    /// ```
    /// use shuffle_core::mixing::{RiffleModel, Riffles};
    ///
    /// // One riffle of three cards leaves them as they were half of the time, and cannot reverse them.
    /// let (deck, once) = (RiffleModel::new(3).unwrap(), Riffles::new(1).unwrap());
    /// let chance = |rising| format!("{:.3}", 10f64.powf(deck.log10_chance(once, rising)));
    /// assert_eq!([1, 2, 3].map(chance), ["0.500", "0.125", "0.000"]);
    /// ```
    pub fn log10_chance(&self, riffles: Riffles, rising_sequences: u32) -> f64 {
        let ratios = self.ln_ratios(riffles);
        let ratio = rising_sequences.checked_sub(1).and_then(|at| ratios.get(at as usize));
        ratio.map_or(f64::NEG_INFINITY, |ratio| ratio / LN_10 + self.log10_random_chance())
    }

    /// The common logarithm of 1/n!, the chance of any one order in a random deck.
    pub fn log10_random_chance(&self) -> f64 {
        self.ln_random[0] / LN_10
    }

    /// 1.5 log2 n, the number of riffles about which Theorem 2 puts the cutoff.
    pub fn cutoff(&self) -> f64 {
        cutoff(self.cards())
    }

    /// Theorem 2's total variation for large decks: 1 - 2 Φ(-n^1.5 / (4 √3 2^m)).
    ///
    /// ```
    /// use shuffle_core::mixing::RiffleModel;
    ///
    /// let deck = RiffleModel::new(52).unwrap();
    /// assert_eq!(format!("{:.2} {:.3}", deck.cutoff(), deck.limit_curve(7.0)), "8.55 0.328");
    /// ```
    pub fn limit_curve(&self, riffles: f64) -> f64 {
        limit_curve(self.cards(), riffles)
    }

    /// For r from 1 to n, the logarithm of an order's chance over its chance in a random deck.
    ///
    /// With a packets that is the sum of ln(1 + j/a) for j from 1-r to n-r. Near the middle r
    /// the terms almost cancel, so the sum starts there with +j and -j paired, and steps outwards.
    pub(super) fn ln_ratios(&self, riffles: Riffles) -> Vec<f64> {
        let (cards, packets) = (self.ln_random.len(), riffles.packets());
        let possible = packets.min(cards as f64) as usize;
        let start = cards.div_ceil(2).min(possible);
        let share = |j: usize| j as f64 / packets;
        let paired: f64 = (1..start).map(|j| (-share(j) * share(j)).ln_1p()).sum();
        let unpaired: f64 = (start..cards - start + 1).map(|j| share(j).ln_1p()).sum();
        let step_from = |r: usize| (-(cards as f64) / (packets + (cards - r) as f64)).ln_1p();

        let mut ratios = vec![f64::NEG_INFINITY; cards];
        ratios[start - 1] = paired + unpaired;
        for r in start..possible {
            ratios[r] = ratios[r - 1] + step_from(r);
        }
        for r in (1..start).rev() {
            ratios[r - 1] = ratios[r] - step_from(r);
        }
        ratios
    }
}

pub(super) fn cutoff(cards: u32) -> f64 {
    1.5 * f64::from(cards).log2()
}

pub(super) fn limit_curve(cards: u32, riffles: f64) -> f64 {
    libm::erf(2f64.powf(cutoff(cards) - riffles) / (4.0 * 6f64.sqrt()))
}
