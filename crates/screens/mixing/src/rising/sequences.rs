//! An order's rising sequences, of which one is lifted so that the eye can follow it.

use std::ops::Range;

use leptos::prelude::*;
use platform::route::Params;
use shuffle_core::{Card, Count, Deck, Permutation};
use widgets::Button;

use crate::settings::{RISING_CARDS, quiet_number};

#[derive(Clone, Copy)]
pub struct Sequences {
    /// Each card, in the starting order.
    pub cards: Memo<Vec<Laid>>,
    /// The number of the one to lift, which may be past the last.
    pub chosen: RwSignal<u32>,
}

/// Where a card has got to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Laid {
    /// How many cards lie above it.
    pub above: usize,
    /// Its rising sequence, from 1.
    pub sequence: u32,
}

impl Sequences {
    pub fn declare_lifted(params: &mut Params) -> RwSignal<u32> {
        quiet_number(params, "sequence", Count::new("The sequence", 1, RISING_CARDS.max()), 1)
    }

    pub fn of(order: impl Fn() -> Permutation + Send + Sync + 'static, chosen: RwSignal<u32>) -> Self {
        Self { cards: Memo::new(move |_| laid(&order())), chosen }
    }

    pub fn count(self) -> u32 {
        self.cards.read().last().map_or(1, |last| last.sequence)
    }

    pub fn lifted(self) -> u32 {
        self.chosen.get().min(self.count())
    }

    /// The starting indices of a sequence's cards.
    pub fn span(self, sequence: u32) -> Range<usize> {
        let cards = self.cards.read();
        cards.partition_point(|card| card.sequence < sequence)..cards.partition_point(|card| card.sequence <= sequence)
    }

    /// "ace of clubs to nine of hearts", or the name of the lifted sequence's only card.
    pub fn lifted_cards(self) -> String {
        match &faces(self.cards.read().len())[self.span(self.lifted())] {
            [first, .., last] => format!("{} to {}", first.name(), last.name()),
            alone => alone.iter().map(|card| card.name()).collect(),
        }
    }
}

fn laid(order: &Permutation) -> Vec<Laid> {
    let sequences = order.rising_sequence_labels();
    order.inverse().indices().iter().map(|&above| Laid { above, sequence: sequences[above] as u32 + 1 }).collect()
}

/// Playing cards if there are enough of them, or else numbers.
pub fn faces(cards: usize) -> Vec<Card> {
    match Deck::numbered(cards) {
        Ok(numbered) if cards > Card::standard().count() => numbered.cards().to_vec(),
        _ => Card::standard().take(cards).collect(),
    }
}

#[component]
pub fn LiftNext(sequences: Sequences) -> impl IntoView {
    let lift = move || sequences.chosen.set(sequences.lifted() % sequences.count() + 1);
    view! { <Button label="Next sequence" disabled=move || sequences.count() == 1 on_click=lift /> }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sequence_is_a_run_of_the_starting_order() {
        let sequences = Sequences::of(|| Permutation::from_indices([4, 0, 3, 1, 2]).unwrap(), RwSignal::new(1));
        assert_eq!([1, 2, 3].map(|sequence| sequences.span(sequence)), [0..3, 3..4, 4..5]);
        assert_eq!(sequences.lifted_cards(), "ace of clubs to three of clubs");
        sequences.chosen.set(2);
        assert_eq!(sequences.lifted_cards(), "four of clubs");
    }
}
