use leptos::prelude::*;

use super::{
    parts::Heading,
    views::{VIEWS, View},
};

#[component]
pub fn Jordan() -> impl IntoView {
    view! { <Heading title=VIEWS.label(View::Jordan) lede="" /> }
}
