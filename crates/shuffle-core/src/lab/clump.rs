//! Lands that start together on top of the deck, and how many of them reach the opening hand.

use std::iter::successors;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Experiment, Routine, RoutineError, averages::pairwise_means, dice::Dice, shuffler::Shuffler, statistics::Z_95,
};
use crate::CountError;

/// A deck whose lands all start on top, and the hand that is drawn from it after shuffling.
///
/// ```
/// use shuffle_core::lab::Clump;
///
/// let clump = Clump::new(60, 24, 7).unwrap();
/// let means: Vec<f64> = clump.means_after_riffles().take(8).collect();
/// assert_eq!(format!("{:.2} {:.2} {:.2}", means[0], means[1], means[7]), "7.00 3.59 2.82");
/// assert_eq!(clump.mean_if_random(), 2.8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 3]")]
pub struct Clump {
    cards: u32,
    lands: u32,
    hand: u32,
}

/// Why there is no such [`Clump`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClumpError {
    /// The deck's size is outside [`Experiment::CARDS`].
    #[error(transparent)]
    Cards(#[from] CountError),
    /// There are more lands than cards.
    #[error("A deck of {0} cards cannot hold {1} lands.")]
    Lands(u32, u32),
    /// The hand is larger than the deck.
    #[error("A deck of {0} cards cannot fill a hand of {1}.")]
    Hand(u32, u32),
}

/// How many simulated hands held 0, 1, 2 … lands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands(Vec<u32>);

impl Clump {
    /// Checks that the lands and the hand fit in the deck.
    pub fn new(cards: u32, lands: u32, hand: u32) -> Result<Self, ClumpError> {
        match Experiment::CARDS.check(cards)? {
            _ if lands > cards => Err(ClumpError::Lands(cards, lands)),
            _ if hand > cards => Err(ClumpError::Hand(cards, hand)),
            _ => Ok(Self { cards, lands, hand }),
        }
    }

    /// The size of the deck.
    pub fn cards(self) -> u32 {
        self.cards
    }

    /// The lands, which start on top.
    pub fn lands(self) -> u32 {
        self.lands
    }

    /// The size of the hand.
    pub fn hand(self) -> u32 {
        self.hand
    }

    /// The mean number of lands in a hand from a random deck.
    pub fn mean_if_random(self) -> f64 {
        f64::from(self.hand * self.lands) / f64::from(self.cards)
    }

    /// The chances of 0, 1, 2 … lands in a hand from a random deck: the hypergeometric law.
    pub fn law_if_random(self) -> Vec<f64> {
        let mut law = vec![0.0; self.hand as usize + 1];
        law[0] = 1.0;
        for drawn in 0..self.hand {
            for held in (0..=drawn.min(self.lands)).rev() {
                let draws_land = law[held as usize] * (f64::from(self.lands - held) / f64::from(self.cards - drawn));
                law[held as usize] -= draws_land;
                law[held as usize + 1] += draws_land;
            }
        }
        law
    }

    /// The exact mean number of lands in the hand after 0, 1, 2 … plain riffles.
    ///
    /// A riffle fills a place from either packet with equal chance. From the top packet, its card is as far from the
    /// old top as there were heads in a toss for each place above; from the bottom packet, likewise from below.
    pub fn means_after_riffles(self) -> impl Iterator<Item = f64> {
        let start: Vec<f64> = (0..self.cards).map(|place| f64::from(place < self.lands)).collect();
        let riffled = |chances: &Vec<f64>| {
            let ends: Vec<(f64, f64)> =
                pairwise_means(chances.clone()).map(|row| (row[0], row[row.len() - 1])).collect();
            Some(ends.iter().zip(ends.iter().rev()).map(|(above, below)| (above.0 + below.1) / 2.0).collect())
        };
        successors(Some(start), riffled).map(move |chances| chances[..self.hand as usize].iter().sum())
    }

    /// Draws a hand from each of [`Experiment::decks`] decks that `routine` has shuffled, if it suits the deck.
    pub fn simulate(self, routine: Routine, rng: &mut (impl Rng + ?Sized)) -> Result<Hands, RoutineError> {
        Ok(self.draw(&Experiment::new(self.cards, routine)?, Dice::new(rng)))
    }

    fn draw(self, experiment: &Experiment, mut dice: Dice) -> Hands {
        let mut shuffler = Shuffler::new(self.cards as usize, experiment.routine().runs());
        let mut counts = vec![0; self.hand as usize + 1];
        for _ in 0..experiment.decks() {
            let hand = &shuffler.shuffle(&mut dice)[..self.hand as usize];
            counts[hand.iter().filter(|&&card| u32::from(card) < self.lands).count()] += 1;
        }
        Hands(counts)
    }
}

impl TryFrom<[u32; 3]> for Clump {
    type Error = ClumpError;

    fn try_from([cards, lands, hand]: [u32; 3]) -> Result<Self, ClumpError> {
        Self::new(cards, lands, hand)
    }
}

impl Hands {
    /// How many hands were drawn.
    pub fn drawn(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The shares of hands with 0, 1, 2 … lands.
    pub fn law(&self) -> Vec<f64> {
        let drawn = f64::from(self.drawn());
        self.0.iter().map(|&count| f64::from(count) / drawn).collect()
    }

    /// The mean number of lands in a hand.
    pub fn mean(&self) -> f64 {
        self.mean_of(|lands| lands)
    }

    /// Half the width of the 95% interval for the mean.
    pub fn margin(&self) -> f64 {
        let mean = self.mean();
        Z_95 * (self.mean_of(|lands| (lands - mean) * (lands - mean)) / f64::from(self.drawn() - 1)).sqrt()
    }

    fn mean_of(&self, value: impl Fn(f64) -> f64) -> f64 {
        self.law().into_iter().zip(0_u32..).map(|(share, lands)| share * value(lands.into())).sum()
    }
}
