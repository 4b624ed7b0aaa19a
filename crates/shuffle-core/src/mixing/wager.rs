//! Total variation as a bet on the number of rising sequences.

use super::{RiffleModel, Riffles};

/// The best bet against a riffled deck: that it has so many rising sequences, or fewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wager {
    /// The most rising sequences that win.
    pub most: u32,
    /// Its chance against the riffled deck.
    pub chance: f64,
    /// Its chance against a random deck.
    pub chance_if_random: f64,
}

impl Wager {
    /// How much likelier it is to win against the riffled deck. That is the total variation.
    pub fn edge(self) -> f64 {
        self.chance - self.chance_if_random
    }
}

impl RiffleModel {
    /// The bet on every order that the riffles make likelier than it is in a random deck.
    ///
    /// ```
    /// use shuffle_core::mixing::{RiffleModel, Riffles};
    ///
    /// let wager = RiffleModel::new(52).unwrap().best_wager(Riffles::new(7).unwrap());
    /// assert_eq!(format!("{} {:.3}", wager.most, wager.edge()), "25 0.334");
    /// ```
    pub fn best_wager(&self, riffles: Riffles) -> Wager {
        let most = self.ln_ratios(riffles).into_iter().take_while(|&ratio| ratio > 0.0).count();
        let [chance, chance_if_random] = [self.law(riffles), self.random_law()].map(|law| law[..most].iter().sum());
        Wager { most: most as u32, chance, chance_if_random }
    }
}
