//! The box in which a tool answers, and what the searches show in it.

use leptos::{html, prelude::*};
use platform::{
    element,
    words::{counted, quoted},
    work::{Status, Work},
};
use shuffle_core::{
    Deck,
    table::{Obstacle, Searched, Step},
};
use shuffle_worker::Job;
use store::{Stored, routines::Routines};
use widgets::{Button, Feedback, FeedbackLine, Look, WorkStatus, icon};

use crate::{
    handle::use_table,
    state::{CardId, Setup},
    words::{order_name, step_names},
};

/// While steps are played the question keeps changing, so the answer waits for their end.
#[component]
pub fn AnswerBox(#[prop(optional)] node: NodeRef<html::Div>, children: ChildrenFn) -> impl IntoView {
    let table = use_table();
    if table.read_untracked().tool_wants_focus {
        element::focus_soon(node);
    }
    view! {
        <div node_ref=node class="table-answer" tabindex="-1" aria-live="polite">
            <Show when=move || !table.is_playing() fallback=|| view! { <p class="hint">"Playing…"</p> }>
                {children()}
            </Show>
        </div>
    }
}

/// “Shortest route, 2 moves: Out, Cut 9.”, which can be pasted whole where steps are typed. It has the route for
/// scripts, and the buttons that play it and save it.
#[component]
pub fn RouteLine(
    steps: Vec<Step>,
    #[prop(into)] opening: String,
    /// What to say of a route of no steps.
    #[prop(default = "The deck is in that order.")]
    if_empty: &'static str,
    #[prop(into)] on_play: Callback<Vec<Step>>,
    /// The order that it starts from, if that is not the one on the table.
    #[prop(optional)]
    from: Option<Deck>,
    /// The positions of the cards that it is about.
    #[prop(optional)]
    marks: Vec<CardId>,
) -> impl IntoView {
    if steps.is_empty() {
        return view! { <p data-route="">{if_empty}</p> }.into_any();
    }
    let from = from.unwrap_or_else(|| use_table().read_untracked().deck().clone());
    let answer = Setup { steps: steps.clone(), marks, ..Setup::of(from) };
    let code = Step::write_list(&steps);
    let sentence = format!("{opening}, {}: {}.", counted(steps.len(), "move"), step_names(&steps));
    view! {
        <p data-route=code>{sentence}</p>
        <Button label="Play this route" look=Look::Primary icon=icon::PLAY once=true on_click=move || on_play.run(steps.clone()) />
        <SaveAnswer answer />
    }
    .into_any()
}

/// Saves a routine in one tap, named for where it leads or else where it starts. None of the `answer`'s steps is made.
#[component]
pub fn SaveAnswer(answer: Setup) -> impl IntoView {
    let (table, feedback) = (use_table(), Feedback::default());
    let save = move || {
        let name = table.own.with(|own| match own.name_of(&answer.meant_order()) {
            Some(end) => format!("Route to {end}"),
            None => format!("Route from {}", order_name(&answer.start, own)),
        });
        let name = Stored::<Routines>::open().try_update(|saved| saved.add_numbered(&answer.to_routine(&name)));
        feedback.report(name.map(|name| format!("Saved {}. It is under Routines.", quoted(&name))));
    };
    view! {
        <Button label="Save as a routine" once=true on_click=save />
        <FeedbackLine feedback />
    }
}

pub fn impossible(obstacle: Obstacle) -> String {
    format!("There is no route. {obstacle}")
}

pub fn none_within(moves: usize) -> String {
    format!("There is no route within {}.", counted(moves, "move"))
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
            <p data-depth=depth>{move || none_within(depth.get())}</p>
        </Show>
    }
}
