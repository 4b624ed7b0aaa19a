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
    let work = use_work(|| Some(Curves { sizes: DECKS.to_vec(), kinds: None }));
    let games = use_work(move || Some(settings.job()));
    let tables = move || Tables::of(&work.latest()?.output.curves);
    let href = move |view: View| move || router.last_of_view(view.link()).to_string();
    view! {
        <div class="stack mixing-papers">
            <Heading
                title=move || tables().map_or(View::Papers.label(), |tables| tables.title())
                lede="The tables are from Bayer and Diaconis, “Trailing the dovetail shuffle to its lair”, Annals of \
                    Applied Probability 2 (1992), and a figure agrees if the one computed here rounds to it."
                status=work
            />
            <SlowWork work />
            <p class="mixing-played">{move || table5::summary(settings, &games.progress().unwrap_or_default())}</p>
            {move || tables().map(|tables| view! { <ExactTables tables /> })}
            <TableFive settings work=games link is_unfolded=true />
            <p>
                "Two more tables stand with their subjects: " <a href=href(View::Jordan)>"Bayer and Diaconis’s Table 2"</a>
                ", and " <a href=href(View::Shelves)>"Diaconis, Fulman and Holmes’s Table 1"</a> "."
            </p>
            <p class="hint mixing-credits">
                "The riffle model is Gilbert, Shannon and Reeds’s, and its exact analysis Bayer and Diaconis’s. Top to \
                random is Aldous and Diaconis’s, information the Trefethens’, repeated cards Assaf, Diaconis and \
                Soundararajan’s, the guessing strategy Michael McGrath’s, the solitaire Peter Doyle’s, and shelf \
                machines Diaconis, Fulman and Holmes’s. The magicians Williams and Jordan found rising sequences."
            </p>
        </div>
    }
}
