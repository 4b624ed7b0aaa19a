//! What real shuffled decks say about the shuffling.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use super::{
    RiffleModel, Riffles,
    law::{convolve, ln_convolve, ln_sum},
};
use crate::{Card, Deck, Permutation};

/// One shuffled deck. Under the riffle model its count of rising sequences is all that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(u32, u32)", into = "(u32, u32)")]
pub struct Trial {
    cards: u32,
    rising_sequences: u32,
}

/// Why a shuffled deck cannot be tested.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrialError {
    /// The two numbers fit no deck.
    #[error("a deck has from 2 to 416 cards, and from one rising sequence to one for each card")]
    Impossible,
    /// Like cards cannot be told apart after the shuffle.
    #[error("{} is in the starting order twice, so the two cannot be told apart", .0.name())]
    Alike(Card),
    /// A card has turned up that the deck did not start with.
    #[error("{} is not in the starting order", .0.name())]
    Stranger(Card),
    /// A card has turned up twice.
    #[error("{} is in the shuffled order twice", .0.name())]
    Repeated(Card),
    /// Some cards have not turned up: the first of them, and how many.
    #[error("{} is missing from the shuffled order, which is {} short", .0.name(), .1)]
    Missing(Card, usize),
}

impl Trial {
    /// A deck of so many cards, found to have so many rising sequences.
    pub fn new(cards: u32, rising_sequences: u32) -> Result<Self, TrialError> {
        let fits = (Deck::MIN_CARDS..=Deck::MAX_CARDS).contains(&(cards as usize));
        if fits && (1..=cards).contains(&rising_sequences) {
            Ok(Self { cards, rising_sequences })
        } else {
            Err(TrialError::Impossible)
        }
    }

    /// Counts the rising sequences of `shuffled`, which must hold the cards of `start`, all different.
    ///
    /// ```
    /// use shuffle_core::{Deck, mixing::Trial};
    ///
    /// let [start, riffled, short]: [Deck; 3] = ["6", "1.4.2.5.6.3", "1.4.2"].map(|text| text.parse().unwrap());
    /// // 1, 2, 3 and 4, 5, 6 are each still in order.
    /// assert_eq!(Trial::between(&start, &riffled).unwrap().rising_sequences(), 2);
    /// assert!(Trial::between(&start, &short).is_err());
    /// ```
    pub fn between(start: &Deck, shuffled: &Deck) -> Result<Self, TrialError> {
        let order = Self::order_between(start, shuffled)?;
        Self::new(order.cards() as u32, order.rising_sequences() as u32)
    }

    /// The rearrangement that turned `start` into `shuffled`.
    ///
    /// ```
    /// use shuffle_core::{Deck, mixing::Trial};
    ///
    /// let [start, cut]: [Deck; 2] = ["AS2S3S", "3SAS2S"].map(|text| text.parse().unwrap());
    /// assert_eq!(start.rearranged(&Trial::order_between(&start, &cut).unwrap()), cut);
    /// ```
    pub fn order_between(start: &Deck, shuffled: &Deck) -> Result<Permutation, TrialError> {
        let (start, shuffled) = (start.cards(), shuffled.cards());
        let repeat = |cards: &[Card]| (0..cards.len()).find(|&at| cards[..at].contains(&cards[at])).map(|at| cards[at]);
        if let Some(error) = repeat(start).map(TrialError::Alike).or(repeat(shuffled).map(TrialError::Repeated)) {
            return Err(error);
        }
        let mut sources = Vec::new();
        for &card in shuffled {
            sources.push(start.iter().position(|&other| other == card).ok_or(TrialError::Stranger(card))?);
        }
        if let Some(&card) = start.iter().find(|card| !shuffled.contains(card)) {
            return Err(TrialError::Missing(card, start.len() - shuffled.len()));
        }
        Permutation::from_indices(sources).or(Err(TrialError::Impossible))
    }

    /// The size of the deck.
    pub fn cards(self) -> u32 {
        self.cards
    }

    /// The number of rising sequences.
    pub fn rising_sequences(self) -> u32 {
        self.rising_sequences
    }
}

impl TryFrom<(u32, u32)> for Trial {
    type Error = TrialError;

    fn try_from((cards, rising_sequences): (u32, u32)) -> Result<Self, TrialError> {
        Self::new(cards, rising_sequences)
    }
}

impl From<Trial> for (u32, u32) {
    fn from(trial: Trial) -> Self {
        (trial.cards, trial.rising_sequences)
    }
}

/// Several decks, each shuffled in the same way from a known order, judged by their total of rising sequences.
///
/// ```
/// use shuffle_core::mixing::{Evidence, Riffles, Trial};
///
/// let evidence = Evidence::pool(&[Trial::new(52, 22).unwrap()]);
/// assert_eq!(format!("{:.3}", 10f64.powf(evidence.log10_p_value())), "0.027");
/// assert_eq!(evidence.critical_total(), Some(22));
/// assert_eq!(format!("{:.2}", evidence.power(Riffles::new(6).unwrap())), "0.41");
/// ```
#[derive(Clone, Debug)]
pub struct Evidence {
    decks: Vec<(RiffleModel, u32)>,
    /// The test rejects this many of the lowest totals.
    rejected: usize,
    size: f64,
}

impl Evidence {
    /// The test wrongly rejects random decks at most this often.
    const LEVEL: f64 = 0.05;

    /// Pools the decks, which may differ in size. The time grows as the square of all their cards.
    pub fn pool(trials: &[Trial]) -> Self {
        let deck = |trial: &Trial| Some((RiffleModel::new(trial.cards).ok()?, trial.rising_sequences));
        let mut evidence = Self { decks: trials.iter().filter_map(deck).collect(), rejected: 0, size: 0.0 };
        for chance in evidence.law_of_total(&RiffleModel::random_law) {
            if evidence.size + chance > Self::LEVEL {
                break;
            }
            evidence.size += chance;
            evidence.rejected += 1;
        }
        evidence
    }

    /// The rising sequences of all the decks together.
    pub fn total(&self) -> u32 {
        self.decks.iter().map(|(_, rising)| rising).sum()
    }

    /// The mean total of random decks: (n + 1)/2 for each.
    pub fn random_total(&self) -> f64 {
        self.decks.iter().map(|(model, _)| f64::from(model.cards() + 1) / 2.0).sum()
    }

    /// The common logarithm of the exact chance that random decks have so low a total, or lower.
    pub fn log10_p_value(&self) -> f64 {
        let totals = self.total() as usize - self.decks.len() + 1;
        let law = self.decks.iter().fold(vec![0.0], |law, (model, _)| ln_convolve(&law, &model.ln_random, totals));
        ln_sum(&law).min(0.0) / LN_10
    }

    /// The common logarithm of the chance of these orders after some riffles, over their chance in random decks.
    pub fn log10_likelihood_ratio(&self, riffles: Riffles) -> f64 {
        self.decks.iter().map(|(model, rising)| model.ln_ratios(riffles)[*rising as usize - 1] / LN_10).sum()
    }

    /// The highest total that the test rejects. Very few cards can never be rejected.
    pub fn critical_total(&self) -> Option<u32> {
        Some((self.rejected.checked_sub(1)? + self.decks.len()) as u32)
    }

    /// The exact chance that the test rejects random decks.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The chance that the test rejects as many decks if each has had just so many riffles.
    pub fn power(&self, riffles: Riffles) -> f64 {
        self.law_of_total(&|model| model.law(riffles)).iter().take(self.rejected).sum()
    }

    fn law_of_total(&self, law_of: &dyn Fn(&RiffleModel) -> Vec<f64>) -> Vec<f64> {
        self.decks.iter().fold(vec![1.0], |law, (model, _)| convolve(&law, &law_of(model)))
    }
}
