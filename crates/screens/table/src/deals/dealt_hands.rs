use leptos::{html, prelude::*};
use platform::{element, words::listed};
use shuffle_core::{
    Card, Deck,
    table::deals::{Deal, Strength},
};
use widgets::CardFace;

use super::{link, words};
use crate::words::seat;

/// Every hand of a deal, face up on the felt.
#[component]
pub fn DealtHands(deck: Deck, deal: Deal) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    node.on_load(|node| request_animation_frame(move || element::bring_into_view(&node)));
    let dealer_wins = deal.win(&deck).is_some();
    let hand = |(index, cards): (usize, [Card; 5])| {
        view! {
            <li class:winner=dealer_wins && index + 1 == deal.hands>
                <div class="deals-fan" role="img" aria-label=listed(cards.map(Card::name))>
                    {cards.map(|card| view! { <CardFace card /> })}
                </div>
                <b>{seat(index, deal.hands)}</b>
                <span class="hint">{Strength::of(cards).map(words::strength)}</span>
            </li>
        }
    };
    deal.dealt(&deck).map(|hands| {
        view! {
            <div node_ref=node class="felt stack deals-felt" role="group" aria-label=words::deal(deal)>
                <p>
                    {words::cut(&deck, deal.cut)} " " {(!dealer_wins).then_some("The dealer does not win this one. ")}
                    <a href=link::to_hands(&deck, deal).to_string()>"Deal it on the Table"</a>
                </p>
                <ol class="deals-hands">{hands.into_iter().enumerate().map(hand).collect_view()}</ol>
            </div>
        }
    })
}
