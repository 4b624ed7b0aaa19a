//! Where each card ends up.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The most bands along a side. In a larger deck one place would have too few cards to show a pattern.
const MOST_BANDS: usize = 104;
/// How often a random deck may seem to have a habit, anywhere in the picture.
const FALSE_HABITS: f64 = 1e-6;

/// How often the cards of each starting place reached each place, against a random deck.
///
/// Up to 104 cards, a band is one place. In a larger deck it is a few neighbouring places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landings {
    cards: usize,
    decks: u32,
    /// A row for each starting band.
    ratios: Vec<f32>,
}

impl Landings {
    /// From a table of counts with a row for each place and a column for each card.
    pub(super) fn new(counts: &[u32], cards: usize, decks: u32) -> Self {
        let mut landings = Self { cards, decks, ratios: Vec::new() };
        for start in 0..landings.bands() {
            for end in 0..landings.bands() {
                let cells = itertools::iproduct!(landings.places(start), landings.places(end));
                let (sum, cells) = cells.fold((0.0, 0.0), |(sum, cells), (card, place)| {
                    (sum + f64::from(counts[(place - 1) * cards + card - 1]), cells + 1.0)
                });
                landings.ratios.push((sum / cells * cards as f64 / f64::from(decks)) as f32);
            }
        }
        landings
    }

    /// The number of bands along each side.
    pub fn bands(&self) -> usize {
        self.cards.div_ceil(self.width())
    }

    /// The places in a band, counting places from 1 at the top and bands from 0.
    pub fn places(&self, band: usize) -> RangeInclusive<usize> {
        band * self.width() + 1..=self.cards.min((band + 1) * self.width())
    }

    /// How many times as often as in a random deck a card goes from one band to another.
    ///
    /// # Panics
    /// If `start` is past the last band.
    pub fn ratio(&self, start: usize, end: usize) -> f64 {
        self.ratios[start * self.bands() + end].into()
    }

    /// The starting and ending band with the highest ratio, the first on a tie, of those that chance cannot explain.
    pub fn strongest_habit(&self) -> Option<(usize, usize)> {
        let cells = itertools::iproduct!(0..self.bands(), 0..self.bands());
        let habits = cells.filter(|&(start, end)| self.is_beyond_chance(start, end));
        habits.min_by(|one, other| self.ratio(other.0, other.1).total_cmp(&self.ratio(one.0, one.1)))
    }

    /// By Chernoff's bound, with an allowance for the number of cells in which a high count may turn up.
    fn is_beyond_chance(&self, start: usize, end: usize) -> bool {
        let pairs = self.places(start).count() * self.places(end).count();
        let (ratio, expected) = (self.ratio(start, end), f64::from(self.decks) * pairs as f64 / self.cards as f64);
        let surprise = expected * (ratio * libm::log(ratio) - ratio + 1.0);
        ratio > 1.0 && surprise > libm::log(self.ratios.len() as f64 / FALSE_HABITS)
    }

    fn width(&self) -> usize {
        self.cards.div_ceil(MOST_BANDS)
    }
}
