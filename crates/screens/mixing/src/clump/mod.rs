//! A clump of lands: how much of it is left in the opening hand.

mod chart;
mod settings;

use charts::{ChartFigure, numbers::fixed};
use leptos::prelude::*;
use platform::{route::use_params, words::counted, work::use_work};
use settings::Controls;
pub use settings::Settings;
use shuffle_core::lab::{Move, Routine};
use shuffle_worker::lab::{DrawHands, Drawn};
use widgets::WorkStatus;

use crate::{lab::spelt_out, parts::Heading, views::View};

#[component]
pub fn Clump() -> impl IntoView {
    let (settings, link) = use_params(View::Clump.link(), Settings::declare);
    let work = use_work(move || settings.job().ok());
    // The last answer stays in view while the next is made or refused, with the job that it came from.
    let shown = move || work.latest().and_then(|latest| Some((latest.job.clone(), latest.output.clone()?)));
    view! {
        <div class="stack mixing-plots">
            <Heading
                title=move || shown().map_or("A clump of lands".into(), |(job, drawn)| title(&job, &drawn))
                lede=move || shown().map(|(job, drawn)| lede(&job, &drawn)).unwrap_or_default()
                status=work
            />
            <div class="split">
                <ChartFigure
                    name="clump"
                    chart=move || shown().map(|(job, drawn)| chart::chart(&job, &drawn))
                    csv=move || chart::csv(shown())
                    link
                    status=work
                />
                <div class="panel stack">
                    <Controls settings />
                    <WorkStatus work label="Drawing hands" />
                </div>
            </div>
        </div>
    }
}

fn title(job: &DrawHands, drawn: &Drawn) -> String {
    let mean = drawn.exact_mean.unwrap_or_else(|| drawn.hands.mean());
    format!("{} lands a hand, where {} is fair", fixed(mean, 2), fixed(job.clump.mean_if_random(), 2))
}

fn lede(job: &DrawHands, drawn: &Drawn) -> String {
    let exact = drawn.exact_mean.map(|mean| format!(" The exact mean is {}.", fixed(mean, 6))).unwrap_or_default();
    format!(
        "{}, and the hand is the top {} after {}. Over {} the mean was {} ± {}.{exact}",
        start(job),
        job.clump.hand(),
        shuffle(&job.routine),
        counted(drawn.hands.drawn(), "hand"),
        fixed(drawn.hands.mean(), 3),
        fixed(drawn.hands.margin(), 3),
    )
}

fn start(job: &DrawHands) -> String {
    format!("A deck of {} starts with its {} on top", job.clump.cards(), counted(job.clump.lands(), "land"))
}

fn shuffle(routine: &Routine) -> String {
    match routine.runs() {
        [] => "no shuffling".into(),
        [(one, riffles)] if *one == Move::RIFFLE => counted(*riffles, "riffle"),
        _ => format!("“{}”", spelt_out(routine)),
    }
}
