//! The guessing game: played by hand, and two million times over.

mod controls;
mod last_turn;
mod link;
mod state;
mod words;

use controls::Controls;
use itertools::Itertools;
use last_turn::LastTurn;
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address},
    work::use_work,
};
use shuffle_core::Card;
use state::{Action, State};
use store::remembered;

use super::{
    parts::{CardPicker, Heading},
    table5::TableFive,
};

#[component]
pub fn Guess() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    provide_context(state);
    use_address(state);
    let act = move |action| state.write().apply(action);
    let turns = Memo::new(move |_| state.read().round.turns());
    let last_turn = move || turns.read().last().copied();
    let table = Memo::new(move |_| state.read().table_5);
    let work = use_work(move || Some(table.get()));
    view! {
        <div class="stack">
            <Heading
                title=move || words::title(&turns.read())
                lede=move || words::lede(&state.read().round)
                news=move || last_turn().map(words::spoken).unwrap_or_default()
            />
            <div class="split">
                <div class="felt stack">
                    {move || view! { <LastTurn turn=last_turn() /> }}
                    <CardPicker
                        cards=Card::standard().collect_vec()
                        taken=move || turns.read().iter().map(|turn| turn.turned_up).collect_vec()
                        on_pick=move |card| act(Action::Guess(card))
                    />
                </div>
                <Controls />
            </div>
            <TableFive table on_change=move |table| act(Action::Table5(table)) work link=move || state.read().link() />
        </div>
    }
}
