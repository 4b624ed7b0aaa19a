//! Six counts that a poor shuffle leaves its mark on.

use serde::{Deserialize, Serialize};

use super::Experiment;
use crate::Permutation;

/// The 97.5% point of the normal law: a 95% margin is this many standard errors.
pub(super) const Z_95: f64 = 1.96;
/// The standard errors that chance passes once in a million runs. People run the lab often, and believe each finding.
pub(super) const Z_SURE: f64 = 4.75;

/// A number that describes an order, with the cards named by their starting places.
///
/// ```
/// use shuffle_core::{Permutation, lab::Statistic};
///
/// let cut = Permutation::from_indices([2, 3, 4, 0, 1]).unwrap();
/// assert_eq!(Statistic::Neighbours.of(&cut), Some(3.0));
/// assert_eq!(Statistic::Neighbours.mean_if_random(5), Some(1.6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Statistic {
    /// 1, plus the cards whose old follower is now above them.
    RisingSequences,
    /// Cards lying directly on one that started higher in the deck.
    Descents,
    /// Touching pairs that started touching, either way round.
    Neighbours,
    /// Inner cards that started higher than both their present neighbours.
    Valleys,
    /// Spearman's correlation between starting and present place.
    Correlation,
    /// How often the commonest value of (next card - this card) mod n occurs.
    CommonestGap,
}

/// Each statistic of one deck, as a whole number. The correlation's is the sum of each card times its place.
pub(super) type Counts = [i32; Statistic::ALL.len()];

impl Statistic {
    /// Every statistic.
    pub const ALL: [Self; 6] =
        [Self::RisingSequences, Self::Descents, Self::Neighbours, Self::Valleys, Self::Correlation, Self::CommonestGap];

    /// The statistic of one order, if its size is within [`Experiment::CARDS`].
    pub fn of(self, order: &Permutation) -> Option<f64> {
        let cards = Experiment::CARDS.check(order.cards().try_into().ok()?).ok()?;
        let deck: Vec<u16> = order.indices().iter().map(|&card| card as u16).collect();
        Some(self.value(Counter::new(deck.len()).count(&deck)[self as usize].into(), cards))
    }

    /// The mean for a random deck, where a formula gives it.
    pub fn mean_if_random(self, cards: u32) -> Option<f64> {
        let n = f64::from(cards);
        match self {
            Self::RisingSequences => Some((n + 1.0) / 2.0),
            Self::Descents => Some((n - 1.0) / 2.0),
            Self::Neighbours => Some(2.0 * (n - 1.0) / n),
            Self::Valleys => Some((n - 2.0) / 3.0),
            Self::Correlation => Some(0.0),
            Self::CommonestGap => None,
        }
    }

    /// The statistic that one of [`Counts`] stands for.
    pub(super) fn value(self, count: f64, cards: u32) -> f64 {
        let n = f64::from(cards);
        match self {
            Self::Correlation => (12.0 * count - 3.0 * n * (n - 1.0) * (n - 1.0)) / (n * (n * n - 1.0)),
            _ => count,
        }
    }
}

/// A statistic over many shuffled decks, beside a random deck's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    /// What was counted.
    pub statistic: Statistic,
    /// Its mean over the shuffled decks.
    pub mean: f64,
    /// Half the width of the 95% interval for that mean.
    pub margin: f64,
    /// Its mean for a random deck: exact, or else simulated.
    pub mean_if_random: f64,
    /// The 95% margin of the random deck's mean, which is 0 if that is exact.
    pub margin_if_random: f64,
}

impl Estimate {
    /// Whether the two means are further apart than chance allows: more than 4.75 standard errors.
    pub fn differs(&self) -> bool {
        (self.mean - self.mean_if_random).abs() > Z_SURE / Z_95 * (self.margin + self.margin_if_random) + 1e-12
    }
}

/// Counts every statistic of a deck, with room that it keeps between decks.
pub(super) struct Counter {
    places: Vec<u16>,
    gaps: Vec<u16>,
}

impl Counter {
    pub fn new(cards: usize) -> Self {
        Self { places: vec![0; cards], gaps: vec![0; cards] }
    }

    pub fn count(&mut self, deck: &[u16]) -> Counts {
        let cards = deck.len() as i32;
        let [mut descents, mut neighbours, mut valleys, mut products, mut fell] = [0; 5];
        let mut above = i32::from(deck[0]);
        self.places[usize::from(deck[0])] = 0;
        for (place, &card) in (1..).zip(&deck[1..]) {
            let step = i32::from(card) - above;
            let falls = i32::from(step < 0);
            descents += falls;
            neighbours += i32::from(step * step == 1);
            valleys += fell & !falls;
            products += i32::from(place) * i32::from(card);
            self.gaps[(step + falls * cards) as usize] += 1;
            self.places[usize::from(card)] = place;
            (above, fell) = (card.into(), falls);
        }
        let (mut rising, mut commonest, mut before) = (1, 0, 0);
        for (&place, gap) in self.places.iter().zip(&mut self.gaps) {
            rising += i32::from(place < before);
            commonest = commonest.max(std::mem::take(gap));
            before = place;
        }
        [rising, descents, neighbours, valleys, products, commonest.into()]
    }
}

/// Running sums of [`Counts`]. They are taken from the first deck's, so that a count that never varies has no margin.
#[derive(Default)]
pub(super) struct Totals {
    decks: f64,
    first: Counts,
    sums: [(f64, f64); Statistic::ALL.len()],
}

impl Totals {
    pub fn add(&mut self, counts: Counts) {
        if self.decks == 0.0 {
            self.first = counts;
        }
        self.decks += 1.0;
        for (at, (sum, squares)) in self.sums.iter_mut().enumerate() {
            let offset = f64::from(counts[at] - self.first[at]);
            *sum += offset;
            *squares += offset * offset;
        }
    }

    pub fn estimate(&self, statistic: Statistic, random: &Self, cards: u32) -> Estimate {
        let (mean, margin) = self.mean_and_margin(statistic, cards);
        let exact = statistic.mean_if_random(cards).map(|mean| (mean, 0.0));
        let (mean_if_random, margin_if_random) = exact.unwrap_or_else(|| random.mean_and_margin(statistic, cards));
        Estimate { statistic, mean, margin, mean_if_random, margin_if_random }
    }

    fn mean_and_margin(&self, statistic: Statistic, cards: u32) -> (f64, f64) {
        let (sum, squares) = self.sums[statistic as usize];
        let mean = f64::from(self.first[statistic as usize]) + sum / self.decks;
        let variance = (squares - sum * sum / self.decks).max(0.0) / (self.decks - 1.0);
        let [mean, high] =
            [mean, mean + Z_95 * (variance / self.decks).sqrt()].map(|count| statistic.value(count, cards));
        (mean, high - mean)
    }
}
