//! The trainer: questions about a stack, with misses and slow answers brought back.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shuffle_core::table::Progress;

use crate::{
    route::{Link, Screen},
    saved::{Key, Saved},
};

/// Progress with each stack that has been practised. A stack is named as links write it.
#[derive(Default, Serialize, Deserialize)]
pub struct Records(Vec<(String, Progress)>);

impl Saved for Records {
    const KEY: Key = Key::Trainer;
}

pub fn use_link() -> Signal<Link> {
    Link::to(Screen::Table).at("trainer").into()
}

#[component]
pub fn Trainer() -> impl IntoView {
    view! { <h1>"Stack trainer"</h1> }
}
