//! Why total variation has a cutoff and information has none, in one deck's figures.

use charts::numbers::{fixed, per_cent};
use platform::words::counted;
use shuffle_core::mixing::{Curve, Measure, Riffles};

use crate::words::unbroken;

pub fn of_variation(curve: &Curve) -> String {
    let start = first_below(curve, Measure::TotalVariation, 0.99).saturating_sub(1);
    let halved = first_below(curve, Measure::TotalVariation, 0.5);
    let variation = |riffles: usize| fixed(curve.distances()[riffles].total_variation, 3);
    let cutoff = curve.cutoff();
    let hundredths_earlier = (0..).take_while(|&back| curve.limit_curve(cutoff - f64::from(back) / 100.0) < 0.5);
    format!(
        "In a large deck, total variation stays near 1, drops within a few riffles, and then halves with each one. \
         For {} it is {} after {}, {} after {halved} and {} after {}. \
         Bayer and Diaconis’s limit curve, their Theorem 2, is measured from {}, here {}. That is the foot of the drop: \
         the curve is down to {} there, and passes ½ about {} riffles earlier.",
        counted(curve.cards(), "card"),
        variation(start),
        counted(start, "riffle"),
        variation(halved),
        variation(halved + 3),
        halved + 3,
        unbroken("1.5 log₂ n"),
        fixed(cutoff, 2),
        fixed(curve.limit_curve(cutoff), 3),
        fixed(hundredths_earlier.count() as f64 / 100.0, 1),
    )
}

pub fn of_information(curve: &Curve) -> String {
    let left = |riffles: usize| per_cent(curve.distances()[riffles].information_share);
    let nearly_gone = first_below(curve, Measure::Information, 0.01).max(2);
    format!(
        "Information drains from the very first riffle, by nearly a bit for each card, until little is left. \
         Of the {} bits in the order of {}, {} is left after one riffle, {} after {} and {} after {nearly_gone}.",
        fixed(curve.distances()[0].information_bits, 2),
        counted(curve.cards(), "card"),
        left(1),
        left(nearly_gone - 1),
        nearly_gone - 1,
        left(nearly_gone),
    )
}

fn first_below(curve: &Curve, measure: Measure, threshold: f64) -> usize {
    curve.riffles_needed(measure, threshold).map_or(0, Riffles::count) as usize
}
