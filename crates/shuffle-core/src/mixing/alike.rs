//! Separation for a deck whose cards repeat.

use serde::{Deserialize, Serialize};

use super::{Kinds, RiffleModel, Riffles, distances::is_below, eulerian::ln_random_law, law::ln_sum};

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
        let mut ln_law = sizes.iter().fold(vec![0.0], |law, &size| joined(&law, &ln_random_law(size as usize)));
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

/// The convolution of two laws, in logarithms.
///
/// Eulerian laws and their convolutions are log-concave, so each sum's terms rise to one peak, which moves on as the
/// total does. Only the terms near it reach the last digit.
fn joined(first: &[f64], second: &[f64]) -> Vec<f64> {
    const LN_NEGLIGIBLE: f64 = -45.0;
    let mut peak = 0;
    let sum = |total: usize| {
        let (least, most) = (total.saturating_sub(first.len() - 1), total.min(second.len() - 1));
        let term = |at: usize| second[at] + first[total - at];
        peak = peak.max(least);
        while peak < most && term(peak + 1) > term(peak) {
            peak += 1;
        }
        let side = |places: &mut dyn Iterator<Item = usize>| {
            places.map(|at| term(at) - term(peak)).take_while(|&ln| ln > LN_NEGLIGIBLE).map(f64::exp).sum::<f64>()
        };
        term(peak) + (side(&mut (peak..=most)) + side(&mut (least..peak).rev())).ln()
    };
    (0..first.len() + second.len() - 1).map(sum).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::law::ln_convolve, *};

    #[test]
    fn the_terms_near_the_peak_give_the_whole_sum() {
        let (model, block) = (RiffleModel::new(2000).unwrap(), ln_random_law(1000));
        let (ours, whole) =
            (Reversed::blocks(&[1000, 1000]), Reversed { fewest: 2, ln_law: ln_convolve(&block, &block, usize::MAX) });
        for riffles in Riffles::all().take(13) {
            assert!((ours.separation(&model, riffles) / whole.separation(&model, riffles) - 1.0).abs() < 1e-9);
        }
    }
}
