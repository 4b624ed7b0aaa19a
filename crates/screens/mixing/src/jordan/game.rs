//! The deck to find the card in.

use leptos::prelude::*;
use platform::page;
use shuffle_core::lab::Suspect;
use widgets::{Button, DataTable, Look, Slider, icon};

use super::{
    super::{parts::CardPicker, settings::fresh_seed},
    state::{Action, Deal, GUESSES, RIFFLES, State},
    words,
};

#[component]
pub fn Game() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    // The answer is in the heading, which a phone may have scrolled past.
    let play = move |action| {
        act(action);
        page::reveal(".jordan-heading");
    };
    let deal = Memo::new(move |_| state.read().deal());
    let is_over = move || state.read().is_over();
    let again = move || play(Action::Deal(Deal { number: fresh_seed(), ..deal.get() }));
    let suspects = move || {
        let state = state.read();
        let (deck, trick) = (state.deck(), state.trick());
        let row = |suspect: &Suspect| {
            let mark = if suspect.place == trick.moved() { " ✓" } else { "" };
            vec![deck[suspect.place.index()].name() + mark, suspect.place.to_string(), suspect.score.to_string()]
        };
        trick.suspects().iter().take(GUESSES).map(row).collect::<Vec<_>>()
    };
    view! {
        <div class="split">
            <div class="felt jordan-deck" role="group" aria-label="The deck, top card first">
                <CardPicker
                    cards=move || state.read().deck()
                    taken=move || state.read().dimmed()
                    answer=move || is_over().then(|| state.read().moved())
                    on_pick=move |card| play(Action::Guess(card))
                />
            </div>
            <div class="panel stack">
                <div class="row">
                    <Button label="Show me" disabled=is_over once=true on_click=move || play(Action::Reveal) />
                    <Button label="Shuffle again" icon=icon::DICE look=Look::Primary once=true on_click=again />
                </div>
                <Slider
                    label="Riffles"
                    range=RIFFLES.min()..=RIFFLES.max()
                    value=move || deal.get().riffles
                    on_change=move |riffles| act(Action::Deal(Deal { riffles, ..deal.get() }))
                />
                <p class="hint">
                    {words::starting_order()}
                    " Read the deck as a ring: most cards still lie a short way after the one that they followed. \
                    The method scores each card by how far it lies after that one, plus how far on its own follower \
                    lies, and suspects the highest score."
                </p>
                <Show when=is_over>
                    <DataTable
                        label="The method’s suspects"
                        headings=["Suspect", "Place", "Score"].map(String::from).to_vec()
                        rows=suspects
                    />
                </Show>
                <Show when={move || state.read().tally.played > 0}>
                    <p>{move || words::tally(state.read().tally)}</p>
                </Show>
            </div>
        </div>
    }
}
