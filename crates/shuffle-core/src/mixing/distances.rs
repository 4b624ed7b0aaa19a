//! Six ways of saying how far a shuffled deck is from a random one.

use std::f64::consts::{LN_2, LN_10};

use serde::{Deserialize, Serialize};

use super::law::ln_sum;

/// Most terms of a large deck's sums are below e^-100, far past the last digit of the smallest distance.
const LN_NEGLIGIBLE: f64 = -100.0;

/// A way of measuring the distance from a random deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The most by which the chance of any event differs from its chance in a random deck.
    TotalVariation,
    /// The share of its fair chance that the least likely order lacks.
    Separation,
    /// The share that is left of the information in the starting order.
    Information,
    /// The Hellinger distance, scaled to run from 0 to 1.
    Hellinger,
    /// The root mean square of the orders' relative errors.
    L2,
    /// The largest relative error in the chance of any order.
    LInfinity,
}

/// Every [`Measure`] of one shuffled deck. Two outgrow a double, and are kept as logarithms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distances {
    /// [`Measure::TotalVariation`].
    pub total_variation: f64,
    /// [`Measure::Separation`].
    pub separation: f64,
    /// The information left, in bits.
    pub information_bits: f64,
    /// [`Measure::Information`]: the bits left over log2 n!.
    pub information_share: f64,
    /// [`Measure::Hellinger`].
    pub hellinger: f64,
    /// The common logarithm of [`Measure::L2`].
    pub log10_l2: f64,
    /// The common logarithm of [`Measure::LInfinity`].
    pub log10_linf: f64,
}

impl Distances {
    /// The common logarithm of a measure.
    pub fn log10(&self, measure: Measure) -> f64 {
        match measure {
            Measure::TotalVariation => self.total_variation.log10(),
            Measure::Separation => self.separation.log10(),
            Measure::Information => self.information_share.log10(),
            Measure::Hellinger => self.hellinger.log10(),
            Measure::L2 => self.log10_l2,
            Measure::LInfinity => self.log10_linf,
        }
    }

    /// Whether a measure is strictly below `threshold`. A tie is not broken by rounding error.
    ///
    /// ```
    /// use shuffle_core::mixing::{Measure, RiffleModel, Riffles};
    ///
    /// // One riffle leaves four cards at exactly 1/2.
    /// let once = RiffleModel::new(4).unwrap().distances(Riffles::new(1).unwrap());
    /// assert_eq!([0.5, 0.51].map(|threshold| once.is_below(Measure::TotalVariation, threshold)), [false, true]);
    /// ```
    pub fn is_below(&self, measure: Measure, threshold: f64) -> bool {
        is_below(10f64.powf(self.log10(measure)), threshold)
    }

    /// From two logarithms for each number of rising sequences: of its chance in a random deck,
    /// and of the ratio of its chance in the shuffled deck to that.
    pub(super) fn between(ln_random: &[f64], ln_ratios: &[f64]) -> Self {
        let [mut shortfall, mut overlap, mut nats, mut squares, mut affinity] = [0.0; 5];
        let mut ln_l2_terms = Vec::new();
        let terms = || ln_random.iter().copied().zip(ln_ratios.iter().copied());
        let l2_peak = terms().map(|(ln_chance, x)| ln_chance + 2.0 * x).fold(0.0, f64::max);
        for (ln_chance, x) in terms() {
            if ln_chance + x.max(0.0) < LN_NEGLIGIBLE && ln_chance + 2.0 * x - l2_peak < LN_NEGLIGIBLE {
                continue;
            }
            let (random, shuffled) = (ln_chance.exp(), (ln_chance + x).exp());
            ln_l2_terms.push(ln_chance + 2.0 * ln_error(x));
            overlap += random.min(shuffled);
            affinity += random.sqrt() * shuffled.sqrt();
            if x.abs() < 0.1 {
                shortfall -= random * x.min(0.0).exp_m1();
                squares += random * (x / 2.0).exp_m1().powi(2);
                nats += random * small_information(x);
            } else {
                shortfall += (random - shuffled).max(0.0);
                squares += (random.sqrt() - shuffled.sqrt()).powi(2);
                nats += random + if shuffled > 0.0 { shuffled * (x - 1.0) } else { 0.0 };
            }
        }
        let (likeliest, rarest) = (ln_ratios[0], ln_ratios[ln_ratios.len() - 1]);
        // Each sum is taken from the end at which it is small, so that it keeps its digits.
        Self {
            total_variation: if shortfall < 0.5 { shortfall } else { 1.0 - overlap },
            separation: -rarest.exp_m1(),
            information_bits: nats / LN_2,
            information_share: nats / -ln_random[0],
            hellinger: f64::sqrt(if squares < 1.0 { squares / 2.0 } else { 1.0 - affinity }),
            log10_l2: ln_sum(&ln_l2_terms) / (2.0 * LN_10),
            log10_linf: ln_error(likeliest).max(ln_error(rarest)) / LN_10,
        }
    }
}

/// Small decks meet round thresholds exactly: one riffle of four cards leaves a total variation of 1/2.
pub(super) fn is_below(value: f64, threshold: f64) -> bool {
    value < threshold * (1.0 - 1e-12)
}

/// ln |e^x - 1|.
fn ln_error(x: f64) -> f64 {
    if x.abs() > 40.0 { x.max(0.0) } else { x.exp_m1().abs().ln() }
}

/// x e^x - e^x + 1 near 0, where its terms cancel, as the sum of (k-1) x^k / k!.
fn small_information(x: f64) -> f64 {
    let (mut power, mut sum) = (x, 0.0);
    for k in (2..=12).map(f64::from) {
        power *= x / k;
        sum += (k - 1.0) * power;
    }
    sum
}
