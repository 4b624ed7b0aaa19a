//! What a stack deals.

use leptos::prelude::*;

use crate::route::{Link, Screen};

pub fn use_link() -> Signal<Link> {
    Link::to(Screen::Table).at("deals").into()
}

#[component]
pub fn Deals() -> impl IntoView {
    view! { <h1>"What this stack deals"</h1> }
}
