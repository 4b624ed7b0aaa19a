//! Where each card ends up.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The most bands along a side. In a larger deck one place would have too few cards to show a pattern.
const MOST_BANDS: usize = 104;

/// How often the cards of each starting place reached each place, against a random deck.
///
/// Up to 104 cards, a band is one place. In a larger deck it is a few neighbouring places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landings {
    cards: usize,
    /// A row for each starting band.
    ratios: Vec<f32>,
}

impl Landings {
    /// From a table of counts with a row for each place and a column for each card.
    pub(super) fn new(counts: &[u32], cards: usize, decks: u32) -> Self {
        let mut landings = Self { cards, ratios: Vec::new() };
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

    /// The starting and ending band with the highest ratio, the first on a tie.
    pub fn likeliest(&self) -> (usize, usize) {
        let cells = self.ratios.iter().enumerate().rev();
        let cell = cells.max_by(|one, other| one.1.total_cmp(other.1)).map_or(0, |(cell, _)| cell);
        (cell / self.bands(), cell % self.bands())
    }

    fn width(&self) -> usize {
        self.cards.div_ceil(MOST_BANDS)
    }
}
