//! The Mixing screen: how many shuffles, exactly. Each view is a folder, with its own state, link and job.

mod clump;
mod jordan;
mod lab;
mod navigation;
mod number_list;
mod old;
mod parts;
mod shelves;
mod views;

use leptos::prelude::*;
use navigation::Navigation;
pub use old::FORMATS;
use views::{VIEWS, View};

use crate::route::{Screen, use_view};

#[component]
pub fn Mixing() -> impl IntoView {
    let open = use_view(Screen::Mixing, &VIEWS);
    view! {
        <div class="page stack mixing">
            <Navigation open />
            {move || match open.get() {
                View::Lab => view! { <lab::Lab /> }.into_any(),
                View::Shelves => view! { <shelves::Shelves /> }.into_any(),
                View::Clump => view! { <clump::Clump /> }.into_any(),
                View::Jordan => view! { <jordan::Jordan /> }.into_any(),
                _ => old::screen(),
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
