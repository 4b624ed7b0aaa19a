//! The About screen: what Dovetail is, the saved data, and the credits.

mod credits;
mod overview;
mod restore;
mod saved_data;
mod set_aside;

use credits::Credits;
use leptos::{either::EitherOf3, prelude::*};
use overview::Overview;
use platform::{
    route::{Link, Screen, use_view},
    words::Choices,
};
use saved_data::SavedData;
use widgets::{Tab, Tabs};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Overview,
    Data,
    Credits,
}

const VIEWS: Choices<View> = Choices(&[
    (View::Overview, "", "About"),
    (View::Data, "data", "Saved data"),
    (View::Credits, "credits", "Credits"),
]);

#[component]
pub fn About() -> impl IntoView {
    platform::page::use_styles(include_str!("../style/about.css"));
    let open = use_view(Screen::About, &VIEWS);
    let tab = move |&(view, name, label): &(View, &str, &str)| {
        view! { <Tab label link=Link::to(Screen::About).at(name) current=move || open.get() == view /> }
    };
    view! {
        <div class="page stack about">
            <Tabs label="Pages">{VIEWS.0.iter().map(tab).collect_view()}</Tabs>
            {move || match open.get() {
                View::Overview => EitherOf3::A(view! { <Overview /> }),
                View::Data => EitherOf3::B(view! { <SavedData /> }),
                View::Credits => EitherOf3::C(view! { <Credits /> }),
            }}
        </div>
    }
}
