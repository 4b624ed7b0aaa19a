//! Each exact figure of the papers, paired with ours.

use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::mixing::{
    Curve,
    published::{DECKS, INFORMATION_LEFT, TABLE_1, TABLE_3, TABLE_4},
};

use crate::{
    parts::{Compared, Comparison, TitledTable},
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
        let variations = |(curve, figures): (&Curve, [_; 10])| {
            Compared::column(1.., &figures, curve.distances()[1..].iter().map(|ours| ours.total_variation))
        };
        let left = usual.distances()[5..].iter().map(|ours| 100.0 * ours.information_share);
        Some(Self {
            table_1: variations((usual, TABLE_1)),
            table_3: curves.iter().zip(TABLE_3).map(variations).collect(),
            table_4: Compared::column(DECKS, &TABLE_4, curves.iter().map(Curve::cutoff)),
            information: Compared::column(5.., &INFORMATION_LEFT, left),
        })
    }

    pub fn title(&self) -> String {
        let all = self.table_3.iter().chain([&self.table_1, &self.table_4, &self.information]).flatten();
        let agreed = all.clone().filter(|it| it.agrees == Some(true)).count();
        format!("{agreed} of {} exact figures agree", all.count())
    }
}

#[component]
pub fn ExactTables(tables: Tables) -> impl IntoView {
    let Tables { table_1, table_3, table_4, information } = tables;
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
            <TitledTable
                title=Compared::title("Table 3", &table_3.concat())
                text="Total variation for seven deck sizes, after 1 to 10 riffles. Ours is in the row beneath the paper’s."
                headings
                rows=grid_rows(&table_3)
            />
        </div>
    }
}

/// For each deck, the paper's row above ours.
fn grid_rows(table_3: &[Vec<Compared>]) -> Vec<Vec<String>> {
    let ours = |it: &Compared| format!("{} {}", if it.agrees == Some(true) { "✓" } else { "✗" }, it.ours);
    let pair = |(cards, row): (u32, &Vec<Compared>)| {
        [
            [counted(cards, "card")].into_iter().chain(row.iter().map(|it| it.paper.clone())).collect(),
            ["Ours".into()].into_iter().chain(row.iter().map(ours)).collect(),
        ]
    };
    DECKS.into_iter().zip(table_3).flat_map(pair).collect()
}
