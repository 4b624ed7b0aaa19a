//! The view's sentences.

use charts::numbers::{brief, raised};
use platform::words::counted;
use shuffle_core::{Card, Permutation};
use shuffle_worker::mixing::{RiffleDeck, Riffled};

use crate::words::unbroken;

pub const LEDE: &str = "A rising sequence is a run of the starting order that is still in order, with other cards \
    between. A riffle can at most double their number. Cards with the same number under them are one sequence.";

pub fn title(deck: RiffleDeck, riffled: &Riffled) -> String {
    format!("{}: {}", counted(deck.riffles, "riffle"), counted(riffled.order.rising_sequences(), "rising sequence"))
}

/// The deck for someone who cannot see it. `faces` are its cards in their starting order.
pub fn spoken(faces: &[Card], order: &Permutation) -> String {
    let cards = order.apply(faces).into_iter().zip(order.rising_sequence_labels());
    let cards: String = cards.map(|(card, sequence)| format!(" {}, {};", card.name(), sequence + 1)).collect();
    format!("From the top, with each card’s rising sequence:{cards}")
}

pub fn chance(RiffleDeck { cards, riffles, .. }: RiffleDeck, riffled: &Riffled) -> String {
    let ways = (1u64 << riffles) + u64::from(cards) - riffled.order.rising_sequences() as u64;
    format!(
        "By Bayer and Diaconis’s Theorem 1, m riffles give an order of n cards with r rising sequences the chance {}. \
         For this order that is {} = {}. In a random deck it would be 1/{cards}! = {}, \
         so this order is {} times as likely.",
        unbroken("C(2ᵐ + n − r, n) / 2ᵐⁿ"),
        unbroken(&format!("C({ways}, {cards}) / 2{}", raised((riffles * cards) as i32))),
        brief(riffled.log10_chance),
        brief(riffled.log10_chance_if_random),
        brief(riffled.log10_chance - riffled.log10_chance_if_random),
    )
}
