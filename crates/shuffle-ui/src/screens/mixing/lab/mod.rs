use leptos::prelude::*;

use super::{
    parts::Heading,
    views::{VIEWS, View},
};

#[component]
pub fn Lab() -> impl IntoView {
    view! { <Heading title=VIEWS.label(View::Lab) lede="" /> }
}
