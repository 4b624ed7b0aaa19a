//! Bayer and Diaconis's Table 5, played again. It is a part of two views, and each keeps its settings.

mod chart;
pub mod words;

use charts::ChartFigure;
use leptos::prelude::*;
use platform::{
    route::{Link, Params},
    work::{Status, Work},
    worker::WorkError,
};
use shuffle_core::Count;
use shuffle_worker::mixing::{Cells, Table5};
use store::remembered_as;
use widgets::{Alert, Fold, Look, RunButton};

use super::{
    parts::{Comparison, NumberSetting},
    settings::SEEDS,
};

const GAMES: Count = Count::new("The number of games", 1000, 1_000_000);

#[derive(Clone, Copy)]
pub struct Settings {
    games: RwSignal<u32>,
    seed: RwSignal<u32>,
}

impl Settings {
    pub fn declare(params: &mut Params) -> Self {
        let Table5 { games, seed } = Table5::default();
        Self { games: params.number("games", GAMES, games), seed: params.number("seed", SEEDS, seed) }
    }

    pub fn job(self) -> Table5 {
        Table5 { games: self.games.get(), seed: self.seed.get() }
    }
}

/// The games of the present settings that have been played, and never those of any others.
pub fn played(work: Work<Table5>) -> Cells {
    work.progress().unwrap_or_default()
}

#[component]
pub fn TableFive(
    settings: Settings,
    work: Work<Table5>,
    link: Signal<Link>,
    /// It is the view's own subject, so its cells are shown unasked.
    #[prop(optional)]
    is_unfolded: bool,
) -> impl IntoView {
    let Settings { games, seed } = settings;
    let row = move |row: usize| {
        let rows = move || words::compared(&played(work), row);
        view! { <Comparison name=words::ROWS[row] text=words::NOTES[row] first_column="Riffles" rows /> }
    };
    view! {
        <div class="stack mixing-table-5">
            <h2>"Bayer and Diaconis’s Table 5, played again"</h2>
            <div class="split">
                <ChartFigure
                    name="mixing.table-5"
                    chart=move || Some(chart::chart(seed.get(), &played(work)))
                    csv=move || chart::csv(seed.get(), &played(work))
                    link
                    status=work
                    fills_in=true
                />
                <div class="panel stack">
                    <p class="hint">
                        "Table 5 of Bayer and Diaconis’s 1992 paper gives the strategy’s mean score. Ours has its \
                        95% interval. A cell agrees if it is within the paper’s rounding and three standard errors, \
                        ours and the paper’s combined. The same seed plays the same games."
                    </p>
                    <div class="row">
                        <NumberSetting label="Games a cell" limits=GAMES value=games />
                        <NumberSetting label="Seed" limits=SEEDS value=seed />
                    </div>
                    <RunButton work look=if is_unfolded { Look::Primary } else { Look::Plain } />
                    <p class="mixing-played">{move || words::progress(settings.job(), &played(work))}</p>
                    <Alert message=move || (work.status() == Status::Failed).then(|| WorkError::Failed.to_string()) />
                </div>
            </div>
            <Fold title="Table 5, cell by cell" open=remembered_as(&format!("table-5 {is_unfolded}"), || RwSignal::new(is_unfolded))>
                <div class="mixing-sections">{[0, 1].map(row)}</div>
            </Fold>
        </div>
    }
}
