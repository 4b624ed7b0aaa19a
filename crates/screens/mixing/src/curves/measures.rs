//! Each measure of distance from random: its name, its meaning, and how its values are written.

use charts::numbers::{brief, figure, fixed, per_cent};
use platform::words::Choices;
use shuffle_core::mixing::{Distances, Measure};

pub const MEASURES: Choices<Measure> = Choices(&[
    (Measure::TotalVariation, "total-variation", "Total variation"),
    (Measure::Separation, "separation", "Separation"),
    (Measure::Information, "information", "Information left"),
    (Measure::Hellinger, "hellinger", "Hellinger distance"),
    (Measure::L2, "l2", "ℓ² distance"),
    (Measure::LInfinity, "linf", "ℓ∞ distance"),
]);

pub fn explanation(measure: Measure) -> &'static str {
    match measure {
        Measure::TotalVariation => "is the most that the chance of any bet differs from its chance with a random deck",
        Measure::Separation => "is the share of its fair chance that the least likely order lacks",
        Measure::Information => "is the share of your knowledge of the starting order that survives",
        Measure::Hellinger => "compares the square roots of the orders’ chances with those of a random deck",
        Measure::L2 => "is the root mean square of the relative errors in the orders’ chances",
        Measure::LInfinity => "is the largest relative error in the chance of any order",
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
