//! The trainer: lessons and drills on a stack, with each card brought back on its day.

mod answer;
mod chart;
mod handle;
mod keypad;
mod link;
mod picture;
mod progress_panel;
mod quiz;
mod settings;
mod state;
mod words;

use leptos::prelude::*;
use platform::{
    page,
    route::{Link, Linked},
};
use progress_panel::ProgressPanel;
use quiz::Quiz;
use settings::Settings;
use shuffle_core::{Deck, Stack};
use state::State;
use store::{
    drill::SavedDrill,
    per_tab::{self, Origin},
    remembered,
};

use super::handle::{TableHandle, use_table};

/// The order that the cards are now in, if that is a stack with a name, and otherwise the one that they started in.
fn stack_on(table: TableHandle) -> Deck {
    let deck = table.deck.get();
    let text = deck.to_string();
    let is_named = Stack::find(&text).is_some() || table.own.with(|own| own.list().iter().any(|stack| stack.1 == text));
    if is_named { deck } else { table.start.get() }
}

/// The drill, and its saved form when that was last read or written.
fn use_state() -> (RwSignal<State>, StoredValue<SavedDrill>) {
    let table = use_table();
    remembered(|| {
        let (state, origin) = per_tab::load(State::from_saved).unzip();
        let mut state = state.unwrap_or_default();
        if origin == Some(Origin::EarlierVisit) {
            state.followed = Some(stack_on(table));
        }
        (RwSignal::new(state.clone()), StoredValue::new(state.to_saved()))
    })
}

/// The way to the trainer, which turns to each stack that the table shows.
pub fn use_link() -> Signal<Link> {
    let ((state, _), table) = (use_state(), use_table());
    let stack = Memo::new(move |_| stack_on(table));
    let follow = move || state.write().follow(stack.get());
    untrack(follow);
    Effect::new(follow);
    Signal::derive(move || state.read().link())
}

#[component]
pub fn Trainer() -> impl IntoView {
    page::use_styles(include_str!("../../style/trainer.css"));
    let (state, saved) = use_state();
    let trainer = handle::use_trainer(state, saved);
    view! {
        <div class="stack trainer">
            <header>
                <h1>"Stack trainer"</h1>
                <p class="lede">"Learn five cards at a time, then keep them with a few minutes a day."</p>
            </header>
            <div class="split">
                <Quiz trainer />
                <div class="panel stack">
                    <Settings trainer />
                    <ProgressPanel trainer />
                </div>
            </div>
        </div>
    }
}
