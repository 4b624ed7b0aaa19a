//! Looks at single cards: the next one to make, and those that were made.

use leptos::prelude::*;
use platform::page;
use shuffle_core::{Card, Position, table::Sighting};
use widgets::{Button, CardLabel, Look, icon};

use super::words;
use crate::handle::use_table;

/// Asks which of `cards` lies at a position. `is_other` holds while the answer is that none does.
#[component]
pub fn NextLook(position: Position, cards: Vec<Card>, is_other: RwSignal<bool>) -> impl IntoView {
    let table = use_table();
    let choice = move |card: Card| {
        let see = move |_| {
            table.ask(|questions| questions.see(position, card));
            page::focus(".table-answer");
        };
        view! { <button type="button" class="button" data-once on:click=see><CardLabel card /></button> }
    };
    view! {
        <p data-look=position.number()>{words::look_at(position, table.cards())}</p>
        <div class="row" role="group" aria-label="The card that you see there">
            {cards.into_iter().map(choice).collect_view()}
            <Button label="None of these" pressed=is_other once=true on_click=move || is_other.set(!is_other.get()) />
        </div>
    }
}

/// The cards that were seen below the top ones. Each can be taken back.
#[component]
pub fn Looks() -> impl IntoView {
    let table = use_table();
    let seen = Memo::new(move |_| table.read().setup().questions.seen.clone());
    let look = move |(position, card): Sighting| {
        let forget = move || {
            table.ask(|questions| questions.forget(position));
            page::focus(".table-answer");
        };
        view! {
            <li>
                <span><CardLabel card /> " at " {position.number()}</span>
                <Button label=format!("Forget the card at {position}") icon=icon::CLOSE look=Look::Icon once=true on_click=forget />
            </li>
        }
    };
    view! {
        <Show when=move || !seen.read().is_empty()>
            <ul class="workbench-looks" aria-label="Also seen">{move || seen.get().into_iter().map(look).collect_view()}</ul>
        </Show>
    }
}
