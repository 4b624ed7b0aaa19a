//! For a deck in parts: the rounds that it takes before no flaw is found, and their time beside a Soft Shuffle's.

use leptos::prelude::*;
use platform::{
    route::{Link, Screen},
    words::{counted, time},
    work::{Status, use_work},
};
use shuffle_core::lab::Experiment;
use shuffle_worker::lab::{CountRounds, Judge, Repeat, Rounds};
use widgets::{Button, WorkStatus};

use super::{
    state::{Slot, State},
    verdict::Answer,
};

#[component]
pub fn RoundsNeeded(state: RwSignal<State>) -> impl IntoView {
    let work = use_work(move || {
        let state = state.read();
        let round = state.experiment(Slot::A)?.ok()?.routine().rounds().0;
        Some(CountRounds(Judge { experiment: Experiment::new(state.cards, round).ok()?, seed: state.seed }))
    });
    let answer = move || match (work.output(), work.status()) {
        (Some(rounds), _) => answer(&rounds),
        (None, Status::Idle) => Answer::new("How many rounds?", "Add the moves of one round."),
        (None, _) => Answer::new("How many rounds?", "The moves are made again and again, until no flaw is found."),
    };
    let next_steps = move || {
        let Rounds { count, experiment, is_flawed } = work.output()?;
        let (deal, routine) = (Link::to(Screen::Deal).with("cards", experiment.cards()), experiment.routine().clone());
        let is_made = move || work.output().is_some_and(|it| state.read().edited() == it.experiment.routine());
        let make = move || state.write().replace(routine.clone());
        Some(view! {
            <div class="row">
                {(!is_flawed).then(|| view! { <Button label=format!("Judge {}", counted(count, "round")) disabled=is_made on_click=make /> })}
                <a class="button" href=deal.to_string()>"Soft Shuffle it"</a>
            </div>
        })
    };
    view! {
        <section class="panel lab-rounds" aria-label="Rounds" data-rounds=move || work.output().filter(|it| !it.is_flawed).map(|it| it.count.to_string())>
            <h2>{move || answer().title}</h2>
            <p>{move || answer().sentence}</p>
            {next_steps}
            <WorkStatus work label="Counting rounds" share=move || work.progress().map(|round| f64::from(round) / f64::from(Repeat::MOST)) />
            <p class="hint">
                {format!(
                    "Times allow {} seconds for a shuffle or a cut, and one for each card dealt or pile picked up. \
                     A last fixed cut or deal mixes nothing, and is left out.",
                    Experiment::SECONDS_A_MOVE
                )}
            </p>
        </section>
    }
}

fn answer(Rounds { count, experiment, is_flawed }: &Rounds) -> Answer {
    let (found, proof) = match is_flawed {
        true => ("A flaw is still found", ""),
        false => ("No flaw is found", ", and finding none proves nothing"),
    };
    let sentence = format!(
        "That is about {} by hand{proof}. A Soft Shuffle takes about {}, and is exactly random.",
        time(experiment.time_by_hand()),
        time(experiment.time_by_dealing()),
    );
    Answer::new(format!("{found} after {}", counted(*count, "round")), sentence)
}
