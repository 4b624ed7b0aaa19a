//! The deck laid out, with its rising sequences coloured and numbered.

use leptos::prelude::*;
use shuffle_core::{Card, Deck, Permutation};
use widgets::CardFace;

/// The style sheet chooses rows of 13 cards, or long rows of 26.
const ROW: usize = 13;
const LONG_ROW: usize = 26;

#[component]
pub fn Spread(order: Memo<Permutation>) -> impl IntoView {
    let faces = Memo::new(move |_| faces(order.read().cards()));
    // By each card's starting index: how many cards lie above it, and its sequence from 1.
    let places = Memo::new(move |_| {
        let (sequences, places) = (order.read().rising_sequence_labels(), order.read().inverse());
        places.indices().iter().map(|&above| (above, sequences[above] + 1)).collect::<Vec<_>>()
    });
    // A card keeps its element, and travels to its place.
    let laid = move |(start, card): (usize, Card)| {
        let place = move || places.read().get(start).copied().unwrap_or_default();
        let style = move || {
            let (above, sequence) = place();
            let [x, y, long_x, long_y] = [above % ROW, above / ROW, above % LONG_ROW, above / LONG_ROW];
            format!("z-index:{above};--x:{x};--y:{y};--long-x:{long_x};--long-y:{long_y};--group:{sequence}")
        };
        view! { <div style=style><CardFace card /> <b>{move || place().1.to_string()}</b></div> }
    };
    let rows = move || {
        let cards = faces.read().len();
        format!("--rows:{};--long-rows:{}", cards.div_ceil(ROW), cards.div_ceil(LONG_ROW))
    };
    view! {
        <div class="mixing-deck" role="img" aria-label=move || spoken(&faces.read(), &order.read()) style=rows>
            {move || faces.get().into_iter().enumerate().map(laid).collect_view()}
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

/// The deck for someone who cannot see it. `faces` are its cards in their starting order.
fn spoken(faces: &[Card], order: &Permutation) -> String {
    let cards = order.apply(faces).into_iter().zip(order.rising_sequence_labels());
    let cards: String = cards.map(|(card, sequence)| format!(" {}, {};", card.name(), sequence + 1)).collect();
    format!("From the top, with each card’s rising sequence:{cards}")
}
