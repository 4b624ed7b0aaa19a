//! The trainer: questions about a stack, with misses and slow answers brought back.

mod keypad;
mod link;
mod progress_panel;
mod question;
mod quiz;
mod settings;
mod state;

use leptos::prelude::*;
use platform::{
    page,
    route::{History, Link, Linked, use_address, use_router},
};
use progress_panel::ProgressPanel;
use quiz::Quiz;
use settings::Settings;
use state::State;
use store::{
    drill::SavedDrill,
    per_tab::{self, Origin},
    remembered,
};

use super::handle::use_table;

/// The drill, and its saved form when that was last read or written.
fn use_state() -> (RwSignal<State>, StoredValue<SavedDrill>) {
    let start = use_table().start;
    remembered(|| {
        let (state, origin) = per_tab::load(State::from_saved).unzip();
        let mut state = state.unwrap_or_default();
        if origin == Some(Origin::EarlierVisit) {
            (state.followed, state.resumes) = (Some(start.get()), true);
        }
        (RwSignal::new(state.clone()), StoredValue::new(state.to_saved()))
    })
}

/// The way to the trainer, which turns to each stack that is laid on the table.
pub fn use_link() -> Signal<Link> {
    let ((state, _), start) = (use_state(), use_table().start);
    let follow = move || state.write().follow(start.get());
    untrack(follow);
    Effect::new(follow);
    Signal::derive(move || state.read().link())
}

#[component]
pub fn Trainer() -> impl IntoView {
    page::use_styles(include_str!("../../style/trainer.css"));
    let ((state, saved), router) = (use_state(), use_router());
    use_address(state);
    if std::mem::take(&mut state.write_untracked().resumes) && router.problem().is_none() {
        router.show(&state.read_untracked().link(), History::Replace);
    }
    let drill = Memo::new(move |_| state.read().drill.clone());
    per_tab::keep_saved(saved, move || _ = drill.read(), move || state.read().to_saved());
    view! {
        <div class="stack table-trainer">
            <header>
                <h1>"Stack trainer"</h1>
                <p class="lede">"Misses and slow answers come back until you know them."</p>
            </header>
            <div class="split">
                <Quiz state />
                <div class="panel stack">
                    <Settings state drill />
                    <ProgressPanel drill />
                </div>
            </div>
        </div>
    }
}
