//! Shelf machines, exactly, beside Table 1 of Diaconis, Fulman and Holmes.

mod chart;
mod machine;
mod paper;

use charts::ChartFigure;
use leptos::prelude::*;
use machine::Machine;
use paper::Paper;
use platform::{
    route::{Params, use_params},
    work::use_work,
};
use shuffle_core::{
    Count,
    lab::{Experiment, Move},
};
use widgets::{Fold, Segments, WorkStatus};

use crate::{
    lab,
    parts::{Heading, NumberSetting},
    settings::USUAL_CARDS,
    views::View,
};

const PASSES: Count = Count::new("The number of passes", 1, 3);

pub fn settings(params: &mut Params) -> [RwSignal<u32>; 3] {
    [
        params.number("cards", Experiment::CARDS, USUAL_CARDS),
        params.number("shelves", Move::SHELVES, 10),
        params.number("passes", PASSES, 1),
    ]
}

#[component]
pub fn Shelves() -> impl IntoView {
    let ([cards, shelves, passes], link) = use_params(View::Shelves.link(), settings);
    let machine = move || Machine { cards: cards.get(), shelves: shelves.get(), passes: passes.get() };
    let work = use_work(move || Some(machine().job()));
    // The last machine that has an answer, with that answer.
    let shown = Memo::new(move |shown: Option<&Option<_>>| {
        work.output().map(|distances| (machine(), distances)).or_else(|| shown?.clone())
    });
    let own = move || shown.get().and_then(|(machine, distances)| Some((machine, *distances.last()?)));
    let options = (PASSES.min()..=PASSES.max()).map(|passes| (passes, passes.to_string())).collect();
    view! {
        <div class="stack mixing-plots">
            <Heading
                title=move || own().map_or(View::Shelves.label(), |(machine, distances)| machine.title(distances))
                lede=move || own().map(|(machine, distances)| machine.lede(distances)).unwrap_or_default()
                status=work
            />
            <div class="split">
                <ChartFigure
                    name="shelves"
                    chart=move || shown.get().map(|(machine, distances)| chart::chart(machine, &distances))
                    csv=move || shown.get().map(|(machine, distances)| chart::csv(machine, &distances)).unwrap_or_default()
                    link
                    status=work
                />
                <div class="panel stack">
                    <div class="row">
                        <NumberSetting label="Cards" limits=Experiment::CARDS value=cards />
                        <NumberSetting label="Shelves" limits=Move::SHELVES value=shelves />
                    </div>
                    <Segments label="Passes" options value=passes on_choose=move |chosen| passes.set(chosen) />
                    <p class="hint">
                        "The machine takes cards off the bottom, and puts each on top of or under the cards on a shelf that \
                        it picks at random. Then it stacks the shelves in order."
                    </p>
                    <a class="button primary" href=move || lab::to_routine(cards.get(), &machine().routine()).to_string()>
                        "Find the bet in the lab"
                    </a>
                    <WorkStatus work label="Working" />
                </div>
            </div>
        </div>
        <Fold title="Beside the published table">
            <Paper />
        </Fold>
    }
}
