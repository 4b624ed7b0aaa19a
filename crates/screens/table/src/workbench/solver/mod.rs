//! “Find a route”: name up to five cards and their positions, and get a shortest route.

mod places;
mod shortcuts;

use itertools::Itertools;
use leptos::{either::EitherOf3, prelude::*};
use places::Places;
use platform::{words::grouped, work::use_work};
use shortcuts::{Example, Shortcuts};
use shuffle_core::table::{Finding, Goal, GoalError, Replay, Step};
use shuffle_worker::table::PlaceCards;
use widgets::Alert;

use super::{
    answer::{Answer, RouteLine, Searching},
    words::{self, impossible},
};
use crate::{handle::use_table, questions::Aim, state::Action};

#[component]
pub fn Solver() -> impl IntoView {
    let (table, frame) = (use_table(), NodeRef::new());
    let aim = Memo::new(move |_| table.read().setup().questions.aim.clone());
    let goal = Memo::new(move |_| {
        let table = table.read();
        table.setup().questions.aim.goal(table.order())
    });
    let work = use_work(move || goal.get().filter(|_| !table.is_playing()).map(PlaceCards));
    let found = move || goal.get().zip(work.output()).map(|(goal, found)| view! { <Found aim goal found /> });
    view! {
        <Answer node=frame>
            <Show when=move || goal.read().is_some() fallback=move || view! { <Example frame /> }>
                <Searching work />
                {found}
            </Show>
        </Answer>
        <Shortcuts aim />
        <Places aim />
    }
}

#[component]
fn Found(aim: Memo<Aim>, goal: Goal, found: Result<Finding, GoalError>) -> impl IntoView {
    let table = use_table();
    let play = move |steps| {
        let cards = aim.read().places().map(|(card, _)| card).collect();
        table.act(Action::Mark(cards));
        table.play(steps);
    };
    let refuse = |why: String| EitherOf3::A(view! { <Alert message=Some(why) /> });
    match found {
        Err(why) => refuse(why.to_string()),
        Ok(Finding::NoneWithin(depth)) => refuse(too_large(depth)),
        Ok(Finding::Route(steps)) => {
            let sentence = sentence(&goal, &steps);
            let marks = goal.places.iter().map(|&(from, _)| from).collect();
            EitherOf3::B(view! { <RouteLine steps sentence marks on_play=play /> })
        }
        Ok(Finding::Impossible(obstacle)) => EitherOf3::C(view! { <p data-route="none">{impossible(obstacle)}</p> }),
    }
}

/// When the cards may take any of a hand's positions, it says which they do.
fn sentence(goal: &Goal, steps: &[Step]) -> String {
    if steps.is_empty() {
        return "The cards are in place.".into();
    }
    let landings = Replay::new(goal.cards, steps).ok().filter(|_| !goal.hand.is_empty()).map(|replay| {
        let now = replay.order().inverse();
        format!(
            " to any of the hand’s places (here {})",
            goal.places.iter().map(|&(from, _)| now.source(from)).sorted().join(", ")
        )
    });
    words::route(&format!("Shortest route{}", landings.unwrap_or_default()), steps)
}

fn too_large(depth: usize) -> String {
    let (limit, so_far) = (grouped(Goal::MAX_SEARCHED), words::none_within(depth));
    format!(
        "This search is too large: it passed the limit of {limit} placements. {so_far} Try fewer cards, or no cuts."
    )
}
