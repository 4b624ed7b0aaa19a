//! Bayer and Diaconis's Table 5, played again. It is a part of two views, and each keeps its settings.

mod scores;

use charts::ChartFigure;
use leptos::prelude::*;
use platform::{
    route::{Link, Params},
    words::{counted, grouped, listed},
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
const CUT: &str = "The cut is binomial and comes last. \
    Where we differ, the paper may have cut or guessed in another way; nothing is tuned to fit it.";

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

    /// How many games have been played, and how many there are in all.
    fn progress(self, cells: &Cells) -> [u64; 2] {
        let cells = cells.as_flattened();
        [cells.iter().map(|tally| tally.games()).sum(), cells.len() as u64 * u64::from(self.games.get())]
    }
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
    // The games of the present settings, and never those of any others.
    let cells = move || work.progress().unwrap_or_default();
    let progress = move || {
        let [played, all] = settings.progress(&cells()).map(grouped);
        format!("{played} of {all} games played")
    };
    let row = move |row: usize, text: &'static str| {
        view! { <Comparison name=scores::ROWS[row] text first_column="Riffles" rows=move || scores::compared(&cells(), row) /> }
    };
    view! {
        <div class="stack mixing-table-5">
            <h2>"Bayer and Diaconis’s Table 5, played again"</h2>
            <div class="split">
                <ChartFigure
                    name="mixing.table-5"
                    chart=move || Some(scores::chart(seed.get(), &cells()))
                    csv=move || scores::csv(seed.get(), &cells())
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
                    <p class="mixing-played">{progress}</p>
                    <Alert message=move || (work.status() == Status::Failed).then(|| WorkError::Failed.to_string()) />
                </div>
            </div>
            <Fold title="Table 5, cell by cell" open=remembered_as(&format!("table-5 {is_unfolded}"), || RwSignal::new(is_unfolded))>
                <div class="mixing-sections">{row(0, "Riffles alone.")} {row(1, CUT)}</div>
            </Fold>
        </div>
    }
}

/// Where ours disagree with the paper's.
pub fn summary(settings: Settings, cells: &Cells) -> String {
    let differing = |(row, name)| {
        let count = scores::compared(cells, row).iter().filter(|cell| cell.agrees == Some(false)).count();
        (count > 0).then(|| format!("{} {name}", counted(count, "cell")))
    };
    let places = listed(["without a cut", "with a cut"].into_iter().enumerate().filter_map(differing));
    let [played, all] = settings.progress(cells);
    format!(
        "Their Table 5 comes from random games, which are played again below. {} {}.",
        if played < all { "So far ours disagree in" } else { "Of its 20 cells, ours disagree in" },
        if places.is_empty() { "none" } else { &places },
    )
}
