//! The box in which a tool answers, and what the searches show in it.

use leptos::prelude::*;
use platform::work::{Status, Work};
use shuffle_core::table::{Searched, Step};
use shuffle_worker::Job;
use widgets::{Button, Look, WorkStatus, icon};

use super::words;
use crate::desk::use_desk;

/// While steps are played the question keeps changing, so the answer waits for their end.
#[component]
pub fn Answer(children: ChildrenFn) -> impl IntoView {
    let desk = use_desk();
    view! {
        <div class="table-answer" tabindex="-1" aria-live="polite">
            <Show when=move || !desk.is_playing() fallback=|| view! { <p class="hint">"Playing…"</p> }>
                {children()}
            </Show>
        </div>
    }
}

/// A sentence about a route, with the route for scripts, and the button that plays it.
#[component]
pub fn RouteLine(steps: Vec<Step>, sentence: String, #[prop(into)] on_play: Callback<Vec<Step>>) -> impl IntoView {
    let code = Step::write_list(&steps);
    let play = (!steps.is_empty()).then(|| {
        let play = move || on_play.run(steps.clone());
        view! { <Button label="Play this route" look=Look::Primary icon=icon::PLAY once=true on_click=play /> }
    });
    view! {
        <p data-route=code>{sentence}</p>
        {play}
    }
}

/// How deep a search has gone, with its Stop button. That is still said once it has been stopped.
#[component]
pub fn Searching<J: Job<Progress = Searched> + Clone + PartialEq>(work: Work<J>) -> impl IntoView {
    let depth = Memo::new(move |_| work.progress().map_or(0, |searched| searched.moves));
    view! {
        <WorkStatus
            work
            label=move || words::searching(depth.get())
            share=Signal::derive(move || work.progress().map(|searched| searched.share))
        />
        <Show when=move || work.status() == Status::Stopped && depth.get() != 0>
            <p data-depth=depth>{move || words::none_within(depth.get())}</p>
        </Show>
    }
}
