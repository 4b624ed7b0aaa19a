//! What the player wants, each with the cards that it moves and the time that it takes.

use leptos::prelude::*;

use super::{
    context::use_setup,
    words::{self, WISHES},
};
use crate::state::{Action, Wish};

#[component]
pub fn Wishes() -> impl IntoView {
    let setup = use_setup();
    let option = move |(wish, label): (Wish, String)| {
        let cost = move || {
            let mut state = setup.state.get();
            if state.wish != wish {
                state.apply(Action::Wish(wish));
            }
            words::cost(&state)
        };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (setup.state.read().wish == wish).to_string()
                on:click=move |_| setup.act(Action::Wish(wish))
            >
                <b>{label}</b> " " <small>{cost}</small>
            </button>
        }
    };
    view! {
        <div class="field" role="group" aria-label="What do you want?">
            <span aria-hidden="true">"What do you want?"</span>
            <div class="deal-wishes">{WISHES.options().into_iter().map(option).collect_view()}</div>
        </div>
    }
}
