//! Separation for a deck whose cards repeat.

use serde::{Deserialize, Serialize};

use super::{
    Kinds, RiffleModel, Riffles,
    distances::is_below,
    eulerian::ln_random_law,
    law::{convolve, ln_convolve, ln_sum},
};

/// The exact separation, after 0 to 40 riffles, of a deck that starts stacked by kind and in which only kinds matter.
///
/// It is the share of its fair chance that the least likely pattern of kinds lacks, and bounds total variation from
/// above. It says nothing of another starting order.
///
/// ```
/// use shuffle_core::mixing::Alike;
///
/// let lands = Alike::of("24 lands, 36 spells".parse().unwrap());
/// assert_eq!(lands.riffles_needed(0.5).unwrap().count(), 6);
/// assert_eq!(format!("{:.3}", lands.separations()[6]), "0.352");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alike {
    kinds: Kinds,
    separations: Vec<f64>,
}

impl Alike {
    /// Works out the separation for every number of riffles.
    pub fn of(kinds: Kinds) -> Self {
        let model = RiffleModel::new(kinds.cards()).expect("the kinds' limits are within the model's");
        let reversed = Reversed::blocks(kinds.counts());
        Self { kinds, separations: Riffles::all().map(|riffles| reversed.separation(&model, riffles)).collect() }
    }

    /// The deck.
    pub fn kinds(&self) -> &Kinds {
        &self.kinds
    }

    /// The separation after 0, 1, … 40 riffles.
    pub fn separations(&self) -> &[f64] {
        &self.separations
    }

    /// The fewest riffles that bring separation below `threshold`, if 40 are enough.
    pub fn riffles_needed(&self, threshold: f64) -> Option<Riffles> {
        Riffles::all()
            .zip(&self.separations)
            .find_map(|(riffles, &value)| is_below(value, threshold).then_some(riffles))
    }
}

/// The orders that turn blocks of like cards end for end.
///
/// That pattern is the least likely, by Assaf, Diaconis and Soundararajan's "A rule of thumb for riffle shuffling"
/// (arXiv:0908.3462). Each block adds its own rising sequences, so their law is a convolution of Eulerian laws.
pub(super) struct Reversed {
    /// The fewest rising sequences that such an order can have: one for each block.
    fewest: usize,
    /// The logarithm of the share of these orders that has each number of rising sequences, from the fewest up.
    /// After few riffles, the shares that matter are far too small for a double.
    ln_law: Vec<f64>,
}

impl Reversed {
    pub fn blocks(sizes: &[u32]) -> Self {
        let laws = sizes.iter().map(|&size| ln_random_law(size as usize));
        let mut ln_law = if sizes.iter().sum::<u32>() <= Kinds::CARDS.max() {
            laws.fold(vec![0.0], |law, block| ln_convolve(&law, &block, usize::MAX))
        } else {
            // A larger deck is asked only where it passes a half. Plain sums are enough there, and far quicker.
            let plain = laws.map(|block| block.into_iter().map(f64::exp).collect::<Vec<_>>());
            plain.fold(vec![1.0], |law, block| convolve(&law, &block)).into_iter().map(f64::ln).collect()
        };
        let ln_total = ln_sum(&ln_law);
        ln_law.iter_mut().for_each(|ln| *ln -= ln_total);
        Self { fewest: sizes.len(), ln_law }
    }

    pub fn separation(&self, model: &RiffleModel, riffles: Riffles) -> f64 {
        let (mut reached, mut lacking) = (0.0, 0.0);
        for (ln_share, &x) in self.ln_law.iter().zip(&model.ln_ratios(riffles)[self.fewest - 1..]) {
            let (random, shuffled) = (ln_share.exp(), (ln_share + x).exp());
            reached += shuffled;
            lacking += if x < 1.0 { -random * x.exp_m1() } else { random - shuffled };
        }
        // The sum is taken from the end at which it is small, so that it keeps its digits.
        if reached < 0.5 { 1.0 - reached } else { lacking }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_sums_are_enough_where_a_large_deck_passes_a_half() {
        let (model, block) = (RiffleModel::new(2000).unwrap(), ln_random_law(1000));
        let exact = Reversed { fewest: 2, ln_law: ln_convolve(&block, &block, usize::MAX) };
        for riffles in Riffles::all().skip(9).take(4) {
            let plain = Reversed::blocks(&[1000, 1000]).separation(&model, riffles);
            assert!((plain / exact.separation(&model, riffles) - 1.0).abs() < 1e-9);
        }
    }
}
