//! Each published figure beside ours.

mod exact_tables;
mod link;
mod state;
mod tables;
mod words;

use exact_tables::ExactTables;
use leptos::prelude::*;
use platform::{
    route::{Linked, use_address, use_router},
    work::{Status, use_work},
};
use shuffle_core::mixing::published::DECKS;
use shuffle_worker::mixing::Curves;
use state::{Action, State};
use store::remembered;
use tables::Tables;

use super::{
    parts::{Failure, Heading},
    table5::{self, TableFive},
    views::View,
};

#[component]
pub fn Papers() -> impl IntoView {
    let (router, state) = (use_router(), remembered(|| RwSignal::new(State::default())));
    use_address(state);
    let work = use_work(|| Some(Curves { sizes: DECKS.to_vec() }));
    let tables = Memo::new(move |_| Tables::of(&work.output()?));
    let table = Memo::new(move |_| state.get().table_5);
    let games = use_work(move || Some(table.get()));

    let title = move || tables.read().as_ref().map_or(View::Papers.label(), words::title);
    let href = move |view: View| move || router.last_of_view(view.link()).to_string();
    view! {
        <div class="stack mixing-papers">
            <Heading title lede=words::LEDE busy=move || work.status() == Status::Running />
            <Failure work />
            <p class="mixing-played">{move || table5::words::summary(table.get(), &table5::played(games))}</p>
            {move || tables.get().map(|tables| view! { <ExactTables tables /> })}
            <TableFive
                table
                on_change=move |table| state.write().apply(Action::Table5(table))
                work=games
                link=move || state.get().link()
            />
            <p>
                "Two more tables stand with their subjects: " <a href=href(View::Jordan)>"Bayer and Diaconis’s Table 2"</a>
                ", and " <a href=href(View::Shelves)>"Diaconis, Fulman and Holmes’s Table 1"</a> "."
            </p>
        </div>
    }
}
