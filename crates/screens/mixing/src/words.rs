//! The words that several views share.

use charts::{Rule, numbers::fixed};
use itertools::Itertools;
use platform::words::{Choices, counted};
use shuffle_core::mixing::{Grouping, Kinds, Riffles};

pub const RIFFLE_SOURCE: &str =
    "Gilbert–Shannon–Reeds riffles, computed exactly by Bayer and Diaconis’s Theorem 1 (1992).";

/// Whether the upward axis is logarithmic.
pub const AXES: Choices<bool> = Choices(&[(false, "linear", "Linear"), (true, "log", "Log")]);

pub const GROUPINGS: Choices<Grouping> = Choices(&[
    (Grouping::Blackjack, "blackjack values", "Blackjack values"),
    (Grouping::Suits, "suits", "Suits"),
    (Grouping::Colours, "colours", "Colours"),
    (Grouping::Lands, "lands and spells", "Lands and spells"),
]);

/// The well-known grouping that has just these counts.
pub fn grouping_of(kinds: &Kinds) -> Option<Grouping> {
    GROUPINGS.0.iter().map(|it| it.0).find(|grouping| grouping.kinds(kinds.cards()) == *kinds)
}

/// The riffles that something takes, where the most that are computed may be too few.
pub fn riffles(needed: Option<Riffles>) -> String {
    match needed {
        Some(riffles) => counted(riffles.count(), "riffle"),
        None => format!("more than {} riffles", Riffles::LIMITS.max()),
    }
}

/// A formula that is never broken across lines.
pub fn unbroken(formula: &str) -> String {
    formula.replace(' ', "\u{a0}")
}

/// A line at each deck's 1.5 log₂ n. They lie close together, so they share one label, on the leftmost.
pub fn cutoff_rules(cutoffs: &[f64]) -> Vec<Rule> {
    const MOST_LISTED: usize = 3;
    let mut label = String::from("1.5 log₂ n");
    if cutoffs.len() <= MOST_LISTED {
        label += &format!(" = {}", cutoffs.iter().map(|&cutoff| fixed(cutoff, 2)).join(", "));
    }
    let from_the_left = cutoffs.iter().copied().sorted_unstable_by(f64::total_cmp);
    from_the_left.map(|cutoff| Rule::upright(cutoff, std::mem::take(&mut label))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_cutoffs_share_one_label() {
        let rules = [Rule::upright(8.55, "1.5 log₂ n = 10.05, 8.55"), Rule::upright(10.05, "")];
        assert_eq!(cutoff_rules(&[10.05, 8.55]), rules);
    }
}
