//! The box in which a tool answers, and what the searches show in it.

use leptos::{html, prelude::*};
use platform::{
    words::counted,
    work::{Status, Work},
};
use shuffle_core::{
    Deck,
    table::{Searched, Step},
};
use shuffle_worker::Job;
use widgets::{Button, Look, WorkStatus, icon};

use super::{keep::KeepAnswer, words};
use crate::{
    handle::use_table,
    state::{CardId, Setup},
};

/// While steps are played the question keeps changing, so the answer waits for their end.
#[component]
pub fn Answer(#[prop(optional)] node: NodeRef<html::Div>, children: ChildrenFn) -> impl IntoView {
    let (table, answer) = (use_table(), node);
    if table.read_untracked().is_tool_summoned() {
        request_animation_frame(move || _ = answer.try_get_untracked().flatten().map(|answer| answer.focus()));
    }
    view! {
        <div node_ref=answer class="table-answer" tabindex="-1" aria-live="polite">
            <Show when=move || !table.is_playing() fallback=|| view! { <p class="hint">"Playing…"</p> }>
                {children()}
            </Show>
        </div>
    }
}

/// A sentence about a route, with the route for scripts, and the buttons that play it and keep it.
#[component]
pub fn RouteLine(
    steps: Vec<Step>,
    sentence: String,
    #[prop(into)] on_play: Callback<Vec<Step>>,
    /// The order that it starts from, if that is not the one on the table.
    #[prop(optional)]
    from: Option<Deck>,
    /// The positions of the cards that it is about.
    #[prop(optional)]
    marks: Vec<CardId>,
) -> impl IntoView {
    let code = Step::write_list(&steps);
    let play = (!steps.is_empty()).then(|| {
        let from = from.unwrap_or_else(|| use_table().read_untracked().deck().clone());
        let answer = Setup { steps: steps.clone(), marks, ..Setup::of(from) };
        let play = move || on_play.run(steps.clone());
        view! { <Button label="Play this route" look=Look::Primary icon=icon::PLAY once=true on_click=play /> <KeepAnswer answer /> }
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
    let label = move || match depth.get() {
        0 => "Searching…".into(),
        ruled_out => format!("Searching routes of {}…", counted(ruled_out + 1, "move")),
    };
    view! {
        <WorkStatus work label share=Signal::derive(move || work.progress().map(|searched| searched.share)) />
        <Show when=move || work.status() == Status::Stopped && depth.get() != 0>
            <p data-depth=depth>{move || words::none_within(depth.get())}</p>
        </Show>
    }
}
