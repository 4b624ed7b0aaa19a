//! Tables 1, 3 and 4, and the Trefethens' figures.

use leptos::prelude::*;
use widgets::DataTable;

use super::{tables::Tables, words};
use crate::parts::{Compared, Comparison, Note};

#[component]
pub fn ExactTables(tables: Tables) -> impl IntoView {
    let Tables { table_1, table_3, table_4, information } = tables;
    let grid_title = Signal::stored(Compared::title("Table 3", &table_3.concat()));
    view! {
        <div class="mixing-sections">
            <Comparison name="Table 1" text="Total variation for 52 cards." first_column="Riffles" rows=table_1 />
            <Comparison name="Table 4" text="1.5 log₂ n for seven deck sizes." first_column="Cards" rows=table_4 />
            <Comparison name="The Trefethens" text=words::TREFETHENS first_column="Riffles" rows=information />
            <Note title=grid_title>
                <p>{words::GRID}</p>
                <DataTable label=grid_title headings=words::grid_headings() rows=words::grid_rows(&table_3) />
            </Note>
        </div>
    }
}
