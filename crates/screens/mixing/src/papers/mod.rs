//! Each published figure beside ours.

mod tables;

use leptos::prelude::*;
use platform::{
    route::{use_params, use_router},
    work::use_work,
};
use shuffle_core::mixing::published::DECKS;
use shuffle_worker::mixing::Curves;
use tables::{ExactTables, Tables};

use crate::{
    parts::{Heading, SlowWork},
    table5::{self, TableFive},
    views::View,
};

#[component]
pub fn Papers() -> impl IntoView {
    let (router, (settings, link)) = (use_router(), use_params(View::Papers.link(), table5::Settings::declare));
    let work = use_work(|| Some(Curves { sizes: DECKS.to_vec() }));
    let games = use_work(move || Some(settings.job()));
    let tables = move || Tables::of(&work.latest()?.output);
    let href = move |view: View| move || router.last_of_view(view.link()).to_string();
    view! {
        <div class="stack mixing-papers">
            <Heading
                title=move || tables().map_or(View::Papers.label(), |tables| tables.title())
                lede="The tables are from Bayer and Diaconis, “Trailing the dovetail shuffle to its lair”, Annals of \
                    Applied Probability 2 (1992). Each published figure stands beside the one computed here, and agrees \
                    if ours rounds to it."
                status=work
            />
            <SlowWork work />
            <p class="mixing-played">{move || table5::words::summary(settings.job(), &table5::played(games))}</p>
            {move || tables().map(|tables| view! { <ExactTables tables /> })}
            <TableFive settings work=games link />
            <p>
                "Two more tables stand with their subjects: " <a href=href(View::Jordan)>"Bayer and Diaconis’s Table 2"</a>
                ", and " <a href=href(View::Shelves)>"Diaconis, Fulman and Holmes’s Table 1"</a> "."
            </p>
        </div>
    }
}
