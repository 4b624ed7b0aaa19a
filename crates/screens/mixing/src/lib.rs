//! The Mixing screen: how many shuffles, exactly. Each view has its own settings and job.

mod clump;
mod curves;
mod guess;
mod jordan;
mod lab;
#[cfg(test)]
mod link_tests;
mod meanings;
mod navigation;
mod number_list;
mod papers;
mod parts;
mod real_deck;
mod rising;
mod settings;
mod shelves;
mod story;
mod table5;
mod top_to_random;
mod views;
mod words;

use leptos::prelude::*;
use navigation::Navigation;
use platform::route::{Screen, use_view};
use views::{VIEWS, View};
use widgets::lazy;

lazy! {
    mixing_lab,
    fn lab_view(view: View) {
        match view {
            View::Shelves => view! { <shelves::Shelves /> }.into_any(),
            View::Clump => view! { <clump::Clump /> }.into_any(),
            _ => view! { <lab::Lab /> }.into_any(),
        }
    }
}
lazy! {
    mixing_test,
    /// It alone needs the deck reader.
    fn test_view() {
        view! { <real_deck::RealDeck /> }
    }
}
lazy! {
    mixing_others,
    fn other_view(view: View) {
        match view {
            View::Meanings => view! { <meanings::Meanings /> }.into_any(),
            View::Rising => view! { <rising::Rising /> }.into_any(),
            View::TopToRandom => view! { <top_to_random::TopToRandom /> }.into_any(),
            View::Guess => view! { <guess::Guess /> }.into_any(),
            View::Jordan => view! { <jordan::Jordan /> }.into_any(),
            _ => view! { <papers::Papers /> }.into_any(),
        }
    }
}

#[component]
pub fn Mixing() -> impl IntoView {
    platform::page::use_styles(concat!(
        include_str!("../style/mixing.css"),
        include_str!("../style/cards.css"),
        include_str!("../style/lab.css")
    ));
    let open = use_view(Screen::Mixing, &VIEWS);
    view! {
        <div class="page stack mixing" class:telling=move || open.get() == View::Story>
            <Navigation open />
            {move || match open.get() {
                View::Curves => view! { <curves::Curves /> }.into_any(),
                View::Story => view! { <story::Story /> }.into_any(),
                View::Test => test_view(),
                view @ (View::Lab | View::Shelves | View::Clump) => lab_view(view),
                view @ (View::Meanings | View::Rising | View::TopToRandom | View::Guess | View::Jordan | View::Papers) => {
                    other_view(view)
                }
            }}
        </div>
    }
}
