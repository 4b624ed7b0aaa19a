//! The order to start from, as a list to stack from. It is all that is printed.

use deck_entry::CardList;
use leptos::{html, prelude::*};
use platform::{page, route::Link};
use shuffle_core::{Deck, Position, table::Replay};
use widgets::{Button, CardLabel, icon};

use super::state::real_deck;
use crate::{handle::use_table, real_deck::SortLink, state::Setup, words::step_names, workbench::answer::SaveAnswer};

#[component]
pub fn Sheet(ending: Deck, node: NodeRef<html::Div>) -> impl IntoView {
    let table = use_table();
    let steps = Memo::new(move |_| table.read().setup().steps.clone());
    let marks = Memo::new(move |_| table.read().setup().marks.clone());
    let instruction = move || {
        let moves = if steps.read().is_empty() {
            "With no moves".into()
        } else {
            format!("After {}", step_names(&steps.read()))
        };
        let ending = table.own.with(|own| own.name_of(&ending)).unwrap_or_else(|| "the order that was set up".into());
        format!("Stack the deck like this, top card first. {moves}, it ends in {ending}.")
    };
    let journeys = move || {
        let start = table.start.read();
        let ends = Replay::new(start.cards().len(), &steps.read()).ok()?.order().inverse();
        let journey = |card: Position| {
            let words = format!(" starts at {card}, ends at {}", ends.source(card));
            view! { <li><CardLabel card=start.cards()[card.index()] /> {words}</li> }
        };
        let journeys: Vec<_> = marks.get().into_iter().map(journey).collect();
        (!journeys.is_empty())
            .then(|| view! { <ul class="workbench-journeys" aria-label="Marked cards">{journeys}</ul> })
    };
    let ways_on = move || {
        let answer = Setup { done: 0, ..table.read().setup().clone() };
        let to = answer.start.clone();
        let deal = real_deck(&to).map(|from| Link::arrange(&from, &to).to_string());
        view! {
            <SaveAnswer answer />
            <SortLink to />
            {deal.map(|link| view! { <a class="button" href=link>"Deal it with Soft Shuffle"</a> })}
        }
    };
    let is_played = move || table.read().setup().done == steps.read().len();
    view! {
        <div node_ref=node class="table-answer workbench-sheet" tabindex="-1" role="group" aria-label="The order to start from">
            <p>{instruction}</p>
            {journeys}
            <CardList cards=move || table.start.read().cards().to_vec() label="The starting order" />
            <div class="row no-print">
                <Button label="Play the moves" icon=icon::PLAY disabled=is_played on_click=move || table.play_on() />
                <Button label="Print the list" on_click=page::print />
                {ways_on}
            </div>
        </div>
    }
}
