//! Each exact figure of the papers, paired with ours.

use itertools::izip;
use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::mixing::{
    Curve,
    published::{DECKS, INFORMATION_LEFT, TABLE_1, TABLE_3, TABLE_4},
};
use widgets::DataTable;

use crate::{
    parts::{Agreement, Compared, Comparison, Note},
    settings::USUAL_CARDS,
};

pub struct Tables {
    table_1: Vec<Compared>,
    /// A row for each of [`DECKS`].
    table_3: Vec<Vec<Compared>>,
    table_4: Vec<Compared>,
    information: Vec<Compared>,
}

impl Tables {
    /// From the curves of [`DECKS`].
    pub fn of(curves: &[Curve]) -> Option<Self> {
        let usual = curves.iter().find(|curve| curve.cards() == USUAL_CARDS)?;
        let variations = |(curve, figures): (&Curve, _)| {
            let cells = izip!(1.., figures, &curve.distances()[1..]);
            cells.map(|(riffles, figure, ours)| Compared::exact(riffles, figure, ours.total_variation)).collect()
        };
        let (cutoffs, left) = (izip!(DECKS, TABLE_4, curves), izip!(5.., INFORMATION_LEFT, &usual.distances()[5..]));
        Some(Self {
            table_1: variations((usual, TABLE_1)),
            table_3: curves.iter().zip(TABLE_3).map(variations).collect(),
            table_4: cutoffs.map(|(cards, figure, ours)| Compared::exact(cards, figure, ours.cutoff())).collect(),
            information: left
                .map(|(riffles, figure, ours)| Compared::exact(riffles, figure, 100.0 * ours.information_share))
                .collect(),
        })
    }

    pub fn title(&self) -> String {
        let all = self.table_3.iter().chain([&self.table_1, &self.table_4, &self.information]).flatten();
        let agreed = all.clone().filter(|it| it.agreement == Agreement::Agrees).count();
        format!("{agreed} of {} exact figures agree", all.count())
    }
}

#[component]
pub fn ExactTables(tables: Tables) -> impl IntoView {
    let Tables { table_1, table_3, table_4, information } = tables;
    let title = Signal::stored(Compared::title("Table 3", &table_3.concat()));
    let headings: Vec<_> = ["Riffles".into()].into_iter().chain((1..=TABLE_3[0].len()).map(grouped)).collect();
    view! {
        <div class="mixing-sections">
            <Comparison name="Table 1" text="Total variation for 52 cards." first_column="Riffles" rows=table_1 />
            <Comparison name="Table 4" text="1.5 log₂ n for seven deck sizes." first_column="Cards" rows=table_4 />
            <Comparison
                name="The Trefethens"
                text="Per cent of the information left in 52 cards, from Trefethen and Trefethen, Proceedings of the \
                    Royal Society A 456 (2000). The two figures are quoted at second hand."
                first_column="Riffles"
                rows=information
            />
            <Note title>
                <p>"Total variation for seven deck sizes, after 1 to 10 riffles. Ours is in the row beneath the paper’s."</p>
                <DataTable label=title headings rows=grid_rows(&table_3) />
            </Note>
        </div>
    }
}

/// For each deck, the paper's row above ours.
fn grid_rows(table_3: &[Vec<Compared>]) -> Vec<Vec<String>> {
    let ours = |it: &Compared| format!("{} {}", if it.agreement == Agreement::Agrees { "✓" } else { "✗" }, it.ours);
    let pair = |(cards, row): (u32, &Vec<Compared>)| {
        [
            [counted(cards, "card")].into_iter().chain(row.iter().map(|it| it.paper.clone())).collect(),
            ["Ours".into()].into_iter().chain(row.iter().map(ours)).collect(),
        ]
    };
    DECKS.into_iter().zip(table_3).flat_map(pair).collect()
}
