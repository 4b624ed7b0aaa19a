use leptos::prelude::*;

use super::{
    parts::Heading,
    views::{VIEWS, View},
};

#[component]
pub fn Clump() -> impl IntoView {
    view! { <Heading title=VIEWS.label(View::Clump) lede="" /> }
}
