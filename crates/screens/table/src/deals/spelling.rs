use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::{Card, Deck, Position, table::deals::spellers};
use widgets::CardLabel;

use super::link;

/// The cards that spell from the top.
#[component]
pub fn Spelling(deck: Memo<Deck>) -> impl IntoView {
    let spellers = Memo::new(move |_| spellers(&deck.read()));
    let speller = move |(position, card): (Position, Card)| {
        view! {
            <li>
                <a href=link::to_card(&deck.read(), 0, position).to_string() data-spells=card.to_string()>
                    <span aria-hidden="true"><CardLabel card /></span>
                    <span>{card.name()}</span>
                    <span class="hint">{counted(position.number(), "letter")}</span>
                </a>
            </li>
        }
    };
    let hint = move || match (deck.read().cards()[0], spellers.read().len()) {
        (Card::Numbered(_), _) => "Numbered cards have no names to spell.",
        (_, 0) => "No card spells from the top of this order.",
        _ => "Deal one card from the top for each letter, and the last is the card.",
    };
    view! {
        <section class="panel stack" aria-labelledby="deals-spelling">
            <h2 id="deals-spelling">"Cards that spell"</h2>
            <p class="hint">{hint}</p>
            <ul class="deals-list deals-spellers">{move || spellers.get().into_iter().map(speller).collect_view()}</ul>
        </section>
    }
}
