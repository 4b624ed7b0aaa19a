//! Shelf machines, exactly, beside Table 1 of Diaconis, Fulman and Holmes.

mod chart;
mod paper;

use chart::{LEAST_PRINTED, distance};
use charts::ChartFigure;
use leptos::prelude::*;
use paper::Paper;
use platform::{
    route::{Params, use_params},
    words::{counted, counted_as},
    work::use_work,
};
use shuffle_core::{
    Count,
    lab::{Experiment, Move, Routine, ShelfDistances},
};
use shuffle_worker::lab::Machine;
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
    let work = use_work(move || Some(Machine { cards: cards.get(), shelves: shelves.get(), passes: passes.get() }));
    let shown = move || work.latest().and_then(|latest| Some((latest.job, latest.output.clone()?)));
    let routine = move || Routine::of(Move::Shelf(shelves.get()), passes.get());
    let options = (PASSES.min()..=PASSES.max()).map(|passes| (passes, passes.to_string())).collect();
    view! {
        <div class="stack mixing-plots">
            <Heading
                title=move || shown().map_or(View::Shelves.label(), |(machine, shelved)| title(machine, shelved.own))
                lede=move || shown().map(|(machine, shelved)| lede(machine, shelved.own)).unwrap_or_default()
                status=work
            />
            <div class="split">
                <ChartFigure
                    name="shelves"
                    chart=move || shown().map(|(machine, shelved)| chart::chart(machine, &shelved))
                    csv=move || shown().map(|(machine, shelved)| chart::csv(machine, &shelved)).unwrap_or_default()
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
                    <a class="button primary" href=move || lab::to_routine(cards.get(), &routine()).to_string()>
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

fn title(machine: Machine, distances: ShelfDistances) -> String {
    let edge = match distances.total_variation {
        ..LEAST_PRINTED => "next to no edge".into(),
        0.9995.. => "an edge of over 99.9%".into(),
        edge => format!("an edge of {}", lab::share(edge)),
    };
    format!("{} through {}: {edge}", counted_as(machine.passes, "pass", "passes"), shelves(machine.shelves))
}

fn lede(machine: Machine, distances: ShelfDistances) -> String {
    let (passes, all) = match machine.passes {
        1 => ("A second pass would equal", Machine { passes: 2, ..machine }),
        _ => ("These passes equal", machine),
    };
    format!(
        "For {}, total variation, the edge of the best bet, is {}, and separation is {}. {passes} one through {}.",
        counted(machine.cards, "card"),
        distance(distances.total_variation),
        distance(distances.separation),
        shelves(all.in_one_pass()),
    )
}

fn shelves(count: u32) -> String {
    counted_as(count, "shelf", "shelves")
}
