use leptos::prelude::*;

use super::{
    parts::Heading,
    views::{VIEWS, View},
};

#[component]
pub fn Shelves() -> impl IntoView {
    view! { <Heading title=VIEWS.label(View::Shelves) lede="" /> }
}
