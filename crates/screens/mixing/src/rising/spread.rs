//! The deck laid out, with one rising sequence lifted.

use leptos::prelude::*;
use shuffle_core::Card;
use widgets::CardFace;

use super::sequences::{Laid, Sequences, faces};

/// The style sheet chooses rows of 13 cards, or long rows of 26.
const ROW: usize = 13;
const LONG_ROW: usize = 26;

#[component]
pub fn Spread(
    sequences: Sequences,
    /// Lays the cards in their starting order, ready to travel to their places.
    #[prop(optional, into)]
    unriffled: Signal<bool>,
) -> impl IntoView {
    let size = Memo::new(move |_| sequences.cards.read().len());
    // A card keeps its element, and travels to its place.
    let card = move |(start, card): (usize, Card)| {
        let laid = move || sequences.cards.read().get(start).copied().unwrap_or_default();
        let style = move || {
            let above = if unriffled.get() { start } else { laid().above };
            let [x, y, long_x, long_y] = [above % ROW, above / ROW, above % LONG_ROW, above / LONG_ROW];
            let lifted = u8::from(laid().sequence == sequences.lifted());
            format!("z-index:{above};--x:{x};--y:{y};--long-x:{long_x};--long-y:{long_y};--lifted:{lifted}")
        };
        view! {
            <div style=style on:click=move |_| sequences.chosen.set(laid().sequence)>
                <CardFace card />
                <b>{move || laid().sequence.to_string()}</b>
            </div>
        }
    };
    let rows = move || format!("--rows:{};--long-rows:{}", size.get().div_ceil(ROW), size.get().div_ceil(LONG_ROW));
    view! {
        <div class="mixing-deck" role="img" aria-label=move || spoken(&sequences.cards.read()) style=rows>
            {move || faces(size.get()).into_iter().enumerate().map(card).collect_view()}
        </div>
    }
}

/// The deck for someone who cannot see it.
fn spoken(cards: &[Laid]) -> String {
    let mut names = vec![String::new(); cards.len()];
    for (card, laid) in faces(cards.len()).into_iter().zip(cards) {
        names[laid.above] = format!(" {}, {};", card.name(), laid.sequence);
    }
    format!("From the top, with each card’s rising sequence:{}", names.concat())
}
