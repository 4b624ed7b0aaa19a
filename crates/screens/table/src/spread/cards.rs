//! The cards' elements. They stay in their starting order, so screen readers are given the deck's order apart.

use itertools::Itertools;
use leptos::{either::Either, html, prelude::*};
use shuffle_core::{Card, Deck};
use widgets::{CardBack, CardFace, CardLabel};

use super::{handle::SpreadHandle, layout::is_miniature, looks, travel};
use crate::state::CardId;

/// The faces are built over this many frames. All at once would hold up a slow phone.
const UNCOVERING_FRAMES: usize = 8;
const FEWEST_UNCOVERED: usize = 9;

#[component]
pub fn Cards(spread: SpreadHandle) -> impl IntoView {
    let SpreadHandle { table, layout, measured, cursor, .. } = spread;
    let order = move || table.read().order().indices().iter().map(|&at| id(CardId::from_index(at))).join(" ");
    let chosen = move || id(table.read().at(cursor.read().position));
    view! {
        <div
            node_ref=table.spread
            id="table-cards"
            class="table-cards"
            class:whole=move || !is_miniature(layout.get().cards)
            role="listbox"
            tabindex="0"
            aria-label="The cards, top first"
            aria-orientation="horizontal"
            aria-describedby="table-keys"
            aria-owns=order
            aria-activedescendant=chosen
        >
            <For each=move || measured.get().then(|| table.start.get()) key=|deck| deck.cards().to_vec() let:deck>
                <Faces deck spread />
            </For>
        </div>
    }
}

/// A few effects serve all the cards: one for each attribute of each would hold up a slow phone.
#[component]
fn Faces(deck: Deck, spread: SpreadHandle) -> impl IntoView {
    let nodes: Vec<NodeRef<html::Div>> = deck.cards().iter().map(|_| NodeRef::new()).collect();
    looks::keep_drawn(nodes.clone(), spread);
    looks::keep_named(nodes.clone(), spread);
    travel::keep_placed(nodes.clone(), spread);
    let in_a_frame = nodes.len().div_ceil(UNCOVERING_FRAMES).max(FEWEST_UNCOVERED);
    let batches: Vec<_> = nodes.chunks(in_a_frame).map(|_| RwSignal::new(false)).collect();
    uncover(batches.clone());
    let backs = Memo::new(move |_| spread.table.read().shows_backs());
    let miniature = is_miniature(nodes.len());
    let picture = move |card| match miniature {
        true => Either::Left(view! { <div class="card miniature"><CardLabel card /></div> }),
        false => Either::Right(view! { <CardFace card /> {move || backs.get().then(CardBack)} }),
    };
    let card = |(at, (&card, node)): (usize, (&Card, NodeRef<html::Div>))| {
        let is_uncovered = batches[at / in_a_frame];
        view! {
            <div node_ref=node role="option" id=id(CardId::from_index(at)) class="table-card" data-card=card.to_string()>
                {move || is_uncovered.get().then(|| picture(card))}
            </div>
        }
    };
    deck.cards().iter().zip(nodes).enumerate().map(card).collect_view()
}

fn uncover(mut batches: Vec<RwSignal<bool>>) {
    request_animation_frame(move || {
        batches.remove(0).try_set(true);
        if !batches.is_empty() {
            uncover(batches);
        }
    });
}

fn id(card: CardId) -> String {
    format!("table-card-{card}")
}
