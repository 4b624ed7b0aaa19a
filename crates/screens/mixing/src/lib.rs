//! The Mixing screen: how many shuffles, exactly. Each view is a folder, with its own state, link and job.

mod clump;
mod curves;
mod guess;
mod jordan;
mod lab;
mod meanings;
mod navigation;
mod number_list;
mod papers;
mod parts;
mod rising;
mod settings;
mod shelves;
mod table5;
mod top_to_random;
mod views;
mod words;
mod your_shuffle;

use leptos::prelude::*;
use navigation::Navigation;
use platform::route::{Screen, use_view};
use store::Format;
use views::{VIEWS, View};

pub const FORMATS: &[Format] = &[Format::of::<your_shuffle::ShuffleTests>()];

#[component]
pub fn Mixing() -> impl IntoView {
    let open = use_view(Screen::Mixing, &VIEWS);
    view! {
        <div class="page stack mixing">
            <Navigation open />
            {move || match open.get() {
                View::Curves => view! { <curves::Curves /> }.into_any(),
                View::Meanings => view! { <meanings::Meanings /> }.into_any(),
                View::Rising => view! { <rising::Rising /> }.into_any(),
                View::TopToRandom => view! { <top_to_random::TopToRandom /> }.into_any(),
                View::Lab => view! { <lab::Lab /> }.into_any(),
                View::Test => view! { <your_shuffle::YourShuffle /> }.into_any(),
                View::Shelves => view! { <shelves::Shelves /> }.into_any(),
                View::Clump => view! { <clump::Clump /> }.into_any(),
                View::Guess => view! { <guess::Guess /> }.into_any(),
                View::Jordan => view! { <jordan::Jordan /> }.into_any(),
                View::Papers => view! { <papers::Papers /> }.into_any(),
            }}
            <p class="hint mixing-credits">
                "The riffle model is Gilbert, Shannon and Reeds’s, and its exact analysis Bayer and Diaconis’s (1992). \
                Top to random is Aldous and Diaconis’s, information the Trefethens’, the guessing strategy Michael \
                McGrath’s, the solitaire Peter Doyle’s, and shelf machines Diaconis, Fulman and Holmes’s. \
                The magicians Williams and Jordan found rising sequences."
            </p>
        </div>
    }
}
