//! The top-to-random shuffle, beside the riffle.

mod figures;

use charts::{Chart, ChartFigure, Csv, Scale, numbers::fixed};
use leptos::prelude::*;
use platform::{
    route::{Params, use_params},
    words::{counted, grouped},
    work::use_work,
};
use shuffle_core::mixing::{self, Measure, Riffles};
use shuffle_worker::mixing::{MoveTopCards, Moves};
use widgets::{Fold, Segments};

use crate::{
    parts::{Heading, NumberSetting, SlowWork, TitledTable, headings},
    settings::USUAL_CARDS,
    views::View,
    words::{AXES, riffles, unbroken},
};

pub fn settings(params: &mut Params) -> (RwSignal<u32>, RwSignal<bool>) {
    (params.number("cards", mixing::TopToRandom::CARDS, USUAL_CARDS), params.choice("axis", &AXES))
}

#[component]
pub fn TopToRandom() -> impl IntoView {
    let ((cards, log), link) = use_params(View::TopToRandom.link(), settings);
    let work = use_work(move || Some(MoveTopCards { cards: cards.get() }));
    let figure = move |name, chart: fn(&Moves, Scale) -> Chart, csv: fn(&Moves) -> Csv| {
        let scale = move || if log.get() { Scale::Log } else { Scale::Linear };
        let chart = move || Some(chart(work.latest()?.output.as_ref()?, scale()));
        let csv = move || work.latest().and_then(|it| it.output.as_ref().map(csv)).unwrap_or_default();
        view! { <ChartFigure name chart csv link status=work /> }
    };
    let title = move || work.latest().and_then(|it| it.output.as_ref().map(title)).unwrap_or(View::TopToRandom.label());
    let rows = move || work.latest().and_then(|it| it.output.as_ref().map(rows)).unwrap_or_default();
    view! {
        <div class="stack mixing-plots">
            <Heading title lede=lede() status=work />
            <SlowWork work />
            <div class="row">
                <NumberSetting label="Cards" limits=mixing::TopToRandom::CARDS value=cards />
                <Segments label="Axis" options=AXES.options() value=log on_choose=move |on| log.set(on) />
            </div>
            <div class="mixing-pair">
                {figure("mixing.moves", figures::of_moves, figures::csv_of_moves)}
                {figure("mixing.riffles", figures::of_riffles, figures::csv_of_riffles)}
            </div>
            <Show when=move || work.latest().is_some()>
                <div class="mixing-sections">
                    <TitledTable title="Shuffles needed" headings=headings(&["Measure", "Top to random", "Riffle"]) rows />
                    <Fold title="The bottom-card bound">
                        <p>
                            "Cards that go in under the original bottom card lie there in random order. So once that \
                            card has risen to the top and been put back, the whole deck is random. The chance that this \
                            has not yet happened bounds both distances: that is Aldous and Diaconis’s argument. \
                            Separation is exactly the same chance for the card that began second from the bottom."
                        </p>
                    </Fold>
                </div>
            </Show>
        </div>
    }
}

fn title(moves: &Moves) -> String {
    let (cards, needed) = (moves.riffles.cards(), moves.riffles.riffles_needed(Measure::TotalVariation, 0.5));
    format!("{}: {}, or {}", counted(cards, "card"), counted(moves.needed[0], "move"), riffles(needed))
}

fn lede() -> String {
    format!(
        "Putting the top card back anywhere, as Aldous and Diaconis studied, has a cutoff too, \
         but near {} moves rather than {} riffles.",
        unbroken("n ln n"),
        unbroken("1.5 log₂ n"),
    )
}

fn rows(moves: &Moves) -> Vec<Vec<String>> {
    let [variation, separation, bound] = moves.needed.map(grouped);
    let riffles = |measure| grouped(moves.riffles.riffles_needed(measure, 0.5).map_or(0, Riffles::count));
    vec![
        vec!["Total variation under ½".into(), variation, riffles(Measure::TotalVariation)],
        vec!["Separation under ½".into(), separation, riffles(Measure::Separation)],
        vec!["Bottom-card bound under ½".into(), bound, "–".into()],
        vec![unbroken("n ln n, or 1.5 log₂ n"), fixed(moves.cutoff, 2), fixed(moves.riffles.cutoff(), 2)],
    ]
}
