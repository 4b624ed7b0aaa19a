//! Shelf machines, exactly, beside Table 1 of Diaconis, Fulman and Holmes.

mod chart;
mod link;
mod paper;
mod state;
mod words;

use charts::ChartFigure;
use leptos::prelude::*;
use paper::Paper;
use platform::{
    route::{Linked, use_address},
    work::{Status, use_work},
};
use shuffle_core::lab::{Experiment, Move};
use state::{Action, PASSES, State};
use store::remembered;
use widgets::{NumberField, Segments, WorkStatus};

use super::{lab, parts::Heading};

#[component]
pub fn Shelves() -> impl IntoView {
    let state = remembered(|| RwSignal::new(State::default()));
    use_address(state);
    let act = move |action| state.write().apply(action);
    let work = use_work(move || Some(state.read().job()));
    // The last settings that have an answer, with that answer.
    let shown = Memo::new(move |shown: Option<&Option<_>>| {
        work.output().map(|distances| (state.get(), distances)).or_else(|| shown?.clone())
    });
    let own = move || shown.get().and_then(|(state, distances)| Some((state, *distances.last()?)));
    let stale = move || work.status() == Status::Running;
    let passes = (PASSES.min()..=PASSES.max()).map(|passes| (passes, passes.to_string())).collect();
    view! {
        <div class="stack mixing-plots">
            <Heading
                title=move || own().map_or("Shelf machines".into(), |(state, distances)| words::title(state, distances))
                lede=move || own().map(|(state, distances)| words::lede(state, distances)).unwrap_or_default()
                busy=stale
            />
            <div class="split">
                <ChartFigure
                    name="shelves"
                    chart=move || shown.get().map(|(state, distances)| chart::chart(state, &distances))
                    csv=move || shown.get().map_or_else(chart::blank_csv, |(state, distances)| chart::csv(state, &distances))
                    link=move || state.read().link()
                    stale
                    outdated=move || matches!(work.status(), Status::Stopped | Status::Failed)
                />
                <div class="panel stack">
                    <div class="row">
                        <NumberField label="Cards" limits=Experiment::CARDS value=move || state.read().cards on_change=move |cards| act(Action::Cards(cards)) />
                        <NumberField label="Shelves" limits=Move::SHELVES value=move || state.read().shelves on_change=move |shelves| act(Action::Shelves(shelves)) />
                    </div>
                    <Segments label="Passes" options=passes value=move || state.read().passes on_choose=move |passes| act(Action::Passes(passes)) />
                    <p class="hint">
                        "The machine takes cards off the bottom, and puts each on top of or under the cards on a shelf that \
                        it picks at random. Then it stacks the shelves in order."
                    </p>
                    <a class="button" href=move || state.with(|state| lab::to_routine(state.cards, &state.routine()).to_string())>
                        "Find the bet in the lab"
                    </a>
                    <WorkStatus work label="Working" />
                </div>
            </div>
        </div>
        <Paper />
    }
}
