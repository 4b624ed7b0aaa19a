//! “Find a route”: name up to five cards and their positions, and get a shortest route.

mod places;
mod shortcuts;
mod words;

use leptos::{either::EitherOf3, prelude::*};
use places::Places;
use platform::work::use_work;
use shortcuts::{Example, Shortcuts};
use shuffle_core::table::{Finding, Goal, GoalError};
use shuffle_worker::table::PlaceCards;
use widgets::{Alert, Toggle};

use super::{
    answer::{Answer, RouteLine, Searching},
    words::impossible,
};
use crate::{
    handle::use_table,
    questions::{Aim, AimAction, Question},
    state::Action,
};

#[component]
pub fn Solver() -> impl IntoView {
    let table = use_table();
    let aim = Memo::new(move |_| table.read().setup().questions.aim.clone());
    let act = Callback::new(move |action| table.ask(|questions| questions.apply(Question::Aim(action))));
    let goal = Memo::new(move |_| {
        let table = table.read();
        table.setup().questions.aim.goal(table.order())
    });
    let work = use_work(move || goal.get().filter(|_| !table.is_playing()).map(PlaceCards));
    let found = move || goal.get().zip(work.output()).map(|(goal, found)| view! { <Found aim goal found /> });
    view! {
        <Answer>
            <Show when=move || goal.read().is_some() fallback=move || view! { <Example act /> }>
                <Searching work />
                {found}
            </Show>
        </Answer>
        <Shortcuts aim act />
        <Places aim act>
            <Toggle label="Allow cuts" on=move || aim.read().cuts on_change=move |on| act.run(AimAction::Cuts(on)) />
            <Toggle label="In any order" on=move || aim.read().any_order on_change=move |on| act.run(AimAction::AnyOrder(on)) />
        </Places>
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
        Ok(Finding::NoneWithin(depth)) => refuse(words::too_large(depth)),
        Ok(Finding::Route(steps)) => {
            let sentence = words::route(&goal, &steps);
            EitherOf3::B(view! { <RouteLine steps sentence on_play=play /> })
        }
        Ok(Finding::Impossible(obstacle)) => EitherOf3::C(view! { <p data-route="none">{impossible(obstacle)}</p> }),
    }
}
