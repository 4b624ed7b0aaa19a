//! Bayer and Diaconis's Table 5, played again. It is a part of two views, and each keeps its settings.

mod chart;
pub mod link;
pub mod words;

use charts::ChartFigure;
use leptos::prelude::*;
use platform::{
    route::Link,
    work::{Status, Work},
};
use shuffle_worker::mixing::{Cells, Table5};
use widgets::{Look, NumberField, RunButton};

use super::{
    parts::{Comparison, Failure},
    settings::SEEDS,
};

/// The games of the present settings that have been played, and never those of any others.
pub fn played(work: Work<Table5>) -> Cells {
    work.progress().unwrap_or_default()
}

#[component]
pub fn TableFive(
    #[prop(into)] table: Signal<Table5>,
    #[prop(into)] on_change: Callback<Table5>,
    /// The work on `table`.
    work: Work<Table5>,
    #[prop(into)] link: Signal<Link>,
) -> impl IntoView {
    let (cells, seed) = (Memo::new(move |_| played(work)), Memo::new(move |_| table.get().seed));
    let running = Memo::new(move |_| work.status() == Status::Running);
    let row = move |row: usize| {
        let rows = move || words::compared(&cells.read(), row);
        view! { <Comparison name=words::ROWS[row] text=words::NOTES[row] first_column="Riffles" rows /> }
    };
    view! {
        <div class="stack mixing-table-5">
            <h2>"Bayer and Diaconis’s Table 5, played again"</h2>
            <div class="split">
                <ChartFigure
                    name="mixing.table-5"
                    chart=move || Some(chart::chart(seed.get(), &cells.read()))
                    csv=move || chart::csv(seed.get(), &cells.read())
                    link
                    stale=running
                />
                <div class="panel stack">
                    <p class="hint">{words::METHOD}</p>
                    <div class="row">
                        <NumberField
                            label="Games a cell"
                            limits=link::GAMES
                            value=move || table.get().games
                            on_change=move |games| on_change.run(Table5 { games, ..table.get() })
                        />
                        <NumberField label="Seed" limits=SEEDS value=seed on_change=move |seed| on_change.run(Table5 { seed, ..table.get() }) />
                    </div>
                    <RunButton work look=Look::Primary />
                    <p class="mixing-played">{move || words::progress(table.get(), &cells.read())}</p>
                    <Failure work />
                </div>
            </div>
            <div class="mixing-sections">{[0, 1].map(row)}</div>
        </div>
    }
}
