use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use shuffle_core::{
    Permutation,
    mixing::{RiffleModel, Riffles},
};

use crate::Job;

/// Riffles one deck. With the same seed, one more riffle goes on from the same order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RiffleDeck {
    pub cards: u32,
    pub riffles: u32,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Riffled {
    pub order: Permutation,
    /// The common logarithm of the chance of this very order.
    pub log10_chance: f64,
    pub log10_chance_if_random: f64,
    /// The chances of 1, 2, … n rising sequences.
    pub law: Vec<f64>,
    pub law_if_random: Vec<f64>,
}

impl Job for RiffleDeck {
    const NAME: &'static str = "mixing-rising";
    type Progress = ();
    type Output = Option<Riffled>;

    fn run(self, _: &mut dyn FnMut(())) -> Option<Riffled> {
        let (model, riffles) = (RiffleModel::new(self.cards).ok()?, Riffles::new(self.riffles).ok()?);
        let (cards, mut rng) = (self.cards as usize, ChaCha8Rng::seed_from_u64(self.seed.into()));
        let riffle = |order: Permutation, _| order.then(&Permutation::riffle(cards, &mut rng));
        let order = (0..self.riffles).fold(Permutation::identity(cards), riffle);
        Some(Riffled {
            log10_chance: model.log10_chance(riffles, order.rising_sequences() as u32),
            log10_chance_if_random: model.log10_random_chance(),
            law: model.law(riffles),
            law_if_random: model.random_law(),
            order,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_more_riffle_is_a_riffle_of_the_order_before() {
        let order = |riffles| RiffleDeck { cards: 52, riffles, seed: 9 }.run(&mut drop).unwrap().order;
        for riffles in 0..8 {
            assert_eq!(order(riffles).inverse().then(&order(riffles + 1)).rising_sequences(), 2);
        }
    }
}
