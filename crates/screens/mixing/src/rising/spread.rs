//! The deck laid out, with its rising sequences coloured and numbered.

use leptos::prelude::*;
use shuffle_core::{Card, Deck, Permutation};
use widgets::CardFace;

use super::words;

/// The style sheet chooses rows of 13 cards, or long rows of 26.
const ROW: usize = 13;
const LONG_ROW: usize = 26;

#[derive(Clone, Copy, Default, PartialEq)]
struct Place {
    /// How many cards lie above it.
    above: usize,
    /// From 1.
    sequence: usize,
}

#[component]
pub fn Spread(order: Memo<Permutation>) -> impl IntoView {
    let faces = Memo::new(move |_| faces(order.read().cards()));
    // By each card's starting index.
    let places = Memo::new(move |_| {
        let (sequences, places) = (order.read().rising_sequence_labels(), order.read().inverse());
        places.indices().iter().map(|&above| Place { above, sequence: sequences[above] + 1 }).collect::<Vec<_>>()
    });
    let rows = move || {
        let cards = faces.read().len();
        format!("--rows:{};--long-rows:{}", cards.div_ceil(ROW), cards.div_ceil(LONG_ROW))
    };
    view! {
        <div class="mixing-deck" role="img" aria-label=move || words::spoken(&faces.read(), &order.read()) style=rows>
            <For each=move || faces.get().into_iter().enumerate() key=|&face| face let((start, card))>
                <LaidCard card place=move || places.read().get(start).copied().unwrap_or_default() />
            </For>
        </div>
    }
}

/// A card that travels to its place.
#[component]
fn LaidCard(card: Card, #[prop(into)] place: Signal<Place>) -> impl IntoView {
    let style = move || {
        let Place { above, sequence } = place.get();
        let [x, y, long_x, long_y] = [above % ROW, above / ROW, above % LONG_ROW, above / LONG_ROW];
        format!("z-index:{above};--x:{x};--y:{y};--long-x:{long_x};--long-y:{long_y};--group:{sequence}")
    };
    view! {
        <div style=style>
            <CardFace card />
            <b>{move || place.get().sequence}</b>
        </div>
    }
}

/// Playing cards if there are enough of them, or else numbers.
fn faces(cards: usize) -> Vec<Card> {
    match Deck::numbered(cards) {
        Ok(numbered) if cards > Card::standard().count() => numbered.cards().to_vec(),
        _ => Card::standard().take(cards).collect(),
    }
}
