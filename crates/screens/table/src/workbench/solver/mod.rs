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

use super::answer::{AnswerBox, RouteLine, Searching, impossible, none_within};
use crate::handle::use_table;

#[component]
pub fn Solver() -> impl IntoView {
    let (table, frame) = (use_table(), NodeRef::new());
    let aim = Memo::new(move |_| table.read().setup().questions.aim.clone());
    let goal = Memo::new(move |_| aim.read().goal(table.read().order()));
    let work = use_work(move || goal.get().filter(|_| !table.is_playing()).map(PlaceCards));
    let found = move || goal.get().zip(work.output()).map(|(goal, found)| view! { <Found goal found /> });
    view! {
        <AnswerBox node=frame>
            <Show when=move || goal.read().is_some() fallback=move || view! { <Example frame /> }>
                <Searching work />
                {found}
            </Show>
        </AnswerBox>
        <Shortcuts aim />
        <Places aim />
    }
}

#[component]
fn Found(goal: Goal, found: Result<Finding, GoalError>) -> impl IntoView {
    let table = use_table();
    let play = move |steps| {
        table.update(|table| table.mark(&table.setup().questions.aim.places().map(|(card, _)| card).collect_vec()));
        table.play(steps);
    };
    let refuse = |why: String| EitherOf3::A(view! { <Alert message=Some(why) /> });
    match found {
        Err(why) => refuse(why.to_string()),
        Ok(Finding::NoneWithin(depth)) => refuse(format!(
            "This search is too large: it passed the limit of {} placements. {} Try fewer cards, or no cuts.",
            grouped(Goal::MAX_SEARCHED),
            none_within(depth)
        )),
        Ok(Finding::Route(steps)) => {
            let (opening, marks) = (opening(&goal, &steps), goal.places.iter().map(|&(from, _)| from).collect());
            EitherOf3::B(view! { <RouteLine steps opening if_empty="The cards are in place." marks on_play=play /> })
        }
        Ok(Finding::Impossible(obstacle)) => EitherOf3::C(view! { <p data-route="none">{impossible(obstacle)}</p> }),
    }
}

/// When the cards may take any of a hand's positions, it says which they do.
fn opening(goal: &Goal, steps: &[Step]) -> String {
    let replay = Replay::new(goal.cards, steps).ok().filter(|_| !goal.hand.is_empty());
    let Some(now) = replay.map(|replay| replay.order().inverse()) else { return "Shortest route".into() };
    let places = goal.places.iter().map(|&(from, _)| now.source(from)).sorted().join(", ");
    format!("Shortest route to any of the hand’s places (here {places})")
}
