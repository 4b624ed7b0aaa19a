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
use widgets::lazy;

pub const FORMATS: &[Format] = &[Format::of::<your_shuffle::ShuffleTests>()];

lazy!(
    mixing_meanings,
    fn meanings_view() {
        view! { <meanings::Meanings /> }
    }
);
lazy!(
    mixing_rising,
    fn rising_view() {
        view! { <rising::Rising /> }
    }
);
lazy!(
    mixing_top_to_random,
    fn top_to_random_view() {
        view! { <top_to_random::TopToRandom /> }
    }
);
lazy!(
    mixing_lab,
    fn lab_view() {
        view! { <lab::Lab /> }
    }
);
lazy!(
    mixing_test,
    fn your_shuffle_view() {
        view! { <your_shuffle::YourShuffle /> }
    }
);
lazy!(
    mixing_shelves,
    fn shelves_view() {
        view! { <shelves::Shelves /> }
    }
);
lazy!(
    mixing_clump,
    fn clump_view() {
        view! { <clump::Clump /> }
    }
);
lazy!(
    mixing_guess,
    fn guess_view() {
        view! { <guess::Guess /> }
    }
);
lazy!(
    mixing_jordan,
    fn jordan_view() {
        view! { <jordan::Jordan /> }
    }
);
lazy!(
    mixing_papers,
    fn papers_view() {
        view! { <papers::Papers /> }
    }
);

#[component]
pub fn Mixing() -> impl IntoView {
    platform::page::use_styles(concat!(
        include_str!("../style/mixing.css"),
        include_str!("../style/cards.css"),
        include_str!("../style/lab.css")
    ));
    let open = use_view(Screen::Mixing, &VIEWS);
    view! {
        <div class="page stack mixing">
            <Navigation open />
            {move || match open.get() {
                View::Curves => view! { <curves::Curves /> }.into_any(),
                View::Meanings => meanings_view(),
                View::Rising => rising_view(),
                View::TopToRandom => top_to_random_view(),
                View::Lab => lab_view(),
                View::Test => your_shuffle_view(),
                View::Shelves => shelves_view(),
                View::Clump => clump_view(),
                View::Guess => guess_view(),
                View::Jordan => jordan_view(),
                View::Papers => papers_view(),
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
