//! The trainer: questions about a stack, with misses and slow answers brought back.

mod keypad;
mod link;
mod progress_panel;
mod question;
mod quiz;
mod records;
mod settings;
mod state;
mod words;

use leptos::prelude::*;
use platform::route::{Link, Linked, use_address};
use progress_panel::ProgressPanel;
use quiz::Quiz;
pub use records::Records;
use settings::Settings;
use state::{Action, State};
use store::{draft, remembered};

use super::desk::use_desk;

/// The drill outlasts a reload of any other view too, as the text of its link.
fn use_state() -> RwSignal<State> {
    let kept = draft("table.drill");
    remembered(|| {
        let mut state = State::default();
        _ = Link::parse(&kept.read()).and_then(|link| state.open(&link));
        let state = RwSignal::new(state);
        let link = Memo::new(move |_| state.read().link());
        Effect::new(move || kept.set(link.read().to_string()));
        state
    })
}

/// The way to the trainer, which turns to each stack that is laid on the table.
pub fn use_link() -> Signal<Link> {
    let (state, start) = (use_state(), use_desk().start);
    let follow = move || state.write().apply(Action::Follow(start.get()));
    untrack(follow);
    Effect::new(follow);
    Signal::derive(move || state.read().link())
}

#[component]
pub fn Trainer() -> impl IntoView {
    let state = use_state();
    provide_context(state);
    use_address(state);
    view! {
        <div class="stack table-trainer">
            <header>
                <h1>"Stack trainer"</h1>
                <p class="lede">"Misses and slow answers come back until you know them."</p>
            </header>
            <div class="split">
                <Quiz />
                <div class="panel stack">
                    <Settings />
                    <ProgressPanel />
                </div>
            </div>
        </div>
    }
}
