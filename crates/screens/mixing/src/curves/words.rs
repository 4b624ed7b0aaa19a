//! The view's sentences.

use charts::numbers::{brief, figure, fixed, per_cent, short};
use platform::words::{Choices, counted};
use shuffle_core::mixing::{Curve, Distances, Measure, Riffles};

use super::settings::Settings;
use crate::words::{riffles, unbroken};

pub const MEASURES: Choices<Measure> = Choices(&[
    (Measure::TotalVariation, "total-variation", "Total variation"),
    (Measure::Separation, "separation", "Separation"),
    (Measure::Information, "information", "Information left"),
    (Measure::Hellinger, "hellinger", "Hellinger distance"),
    (Measure::L2, "l2", "ℓ² distance"),
    (Measure::LInfinity, "linf", "ℓ∞ distance"),
]);

pub fn title(settings: Settings, curve: &Curve) -> String {
    format!("{}: {}", deck(curve), riffles(settings.needed(curve)))
}

pub fn lede(settings: Settings, first: &Curve, others: &[Curve]) -> String {
    let (measure, reached) = (settings.measure(), settings.reached(first));
    let other = |curve| format!(" {} need {}.", deck(curve), riffles(settings.needed(curve)));
    format!(
        "{} {}. After {} it is {}, {} below {}.{}",
        MEASURES.label(measure),
        explanation(measure),
        counted(reached, "riffle"),
        in_brief(&first.distances()[reached as usize], measure),
        if settings.needed(first).is_some() { "for the first time" } else { "still not" },
        threshold(settings),
        others.iter().map(other).collect::<String>(),
    )
}

fn explanation(measure: Measure) -> &'static str {
    match measure {
        Measure::TotalVariation => "is the most that the chance of any bet differs from its chance with a random deck",
        Measure::Separation => "is the share of its fair chance that the least likely order lacks",
        Measure::Information => "is the share of your knowledge of the starting order that survives",
        Measure::Hellinger => "compares the square roots of the orders’ chances with those of a random deck",
        Measure::L2 => "is the root mean square of the relative errors in the orders’ chances",
        Measure::LInfinity => "is the largest relative error in the chance of any order",
    }
}

pub fn deck(curve: &Curve) -> String {
    counted(curve.cards(), "card")
}

pub fn threshold(settings: Settings) -> String {
    match settings.measure() {
        Measure::Information => short(100.0 * settings.threshold().value()) + "%",
        _ => settings.threshold().to_string(),
    }
}

/// A distance, short enough for a sentence.
pub fn in_brief(distances: &Distances, measure: Measure) -> String {
    match measure {
        Measure::Information => per_cent(distances.information_share),
        _ => brief(distances.log10(measure)),
    }
}

/// A distance, for the legend and the table.
pub fn in_full(distances: &Distances, measure: Measure) -> String {
    if measure != Measure::Information {
        return figure(distances.log10(measure));
    }
    let bits = match distances.information_bits {
        bits @ 1.0.. => fixed(bits, 2),
        bits => brief(bits.log10()),
    };
    format!("{} ({bits} bits)", per_cent(distances.information_share))
}

pub fn cutoff(curve: &Curve) -> String {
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
        deck(curve),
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

pub fn no_cutoff(curve: &Curve) -> String {
    let left = |riffles: usize| per_cent(curve.distances()[riffles].information_share);
    let nearly_gone = first_below(curve, Measure::Information, 0.01).max(2);
    format!(
        "Information drains from the very first riffle, by nearly a bit for each card, until little is left. \
         Of the {} bits in the order of {}, {} is left after one riffle, {} after {} and {} after {nearly_gone}.",
        fixed(curve.distances()[0].information_bits, 2),
        deck(curve),
        left(1),
        left(nearly_gone - 1),
        nearly_gone - 1,
        left(nearly_gone),
    )
}

fn first_below(curve: &Curve, measure: Measure, threshold: f64) -> usize {
    curve.riffles_needed(measure, threshold).map_or(0, Riffles::count) as usize
}
