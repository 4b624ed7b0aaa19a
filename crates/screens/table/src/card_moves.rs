//! The moves that are made at a card, from its menu or by a key.

use shuffle_core::table::{Step, Weave};

/// A move whose count is the number of cards above a card.
pub struct CardMove {
    pub key: &'static str,
    pub label: &'static str,
    pub step: fn(usize) -> Step,
}

pub static CARD_MOVES: [CardMove; 4] = [
    CardMove { key: "c", label: "Cut it to the top", step: Step::Cut },
    CardMove { key: "r", label: "Run down to it", step: Step::Run },
    CardMove { key: "o", label: "Faro out here", step: |above| Step::OffCentre(Weave::Out, above) },
    CardMove { key: "i", label: "Faro in here", step: |above| Step::OffCentre(Weave::In, above) },
];
