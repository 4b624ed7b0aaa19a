//! What the player wants, each with the cards that it moves and the time that it takes.

use leptos::prelude::*;
use platform::words::grouped;

use super::use_setup;
use crate::{
    offer::{Cost, Obstacle, Offer},
    state::{State, Wish},
    words,
};

const WISHES: [(Wish, &str); 5] = [
    (Wish::All, "Shuffle all"),
    (Wish::Top, "Only the top"),
    (Wish::Hands, "Hands or packs"),
    (Wish::Together, "Together"),
    (Wish::Arrange, "Arrange in a chosen order"),
];

#[component]
pub fn Wishes() -> impl IntoView {
    let setup = use_setup();
    let option = move |(wish, label): (Wish, &'static str)| {
        let cost = move || {
            let mut state = setup.state.get();
            if state.wish != wish {
                state.change(|state| state.set_wish(wish));
            }
            cost(&state)
        };
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (setup.state.read().wish == wish).to_string()
                on:click=move |_| setup.change(|state| state.set_wish(wish))
            >
                <b>{label}</b> " " <small>{cost}</small>
            </button>
        }
    };
    view! {
        <div class="field" role="group" aria-label="What do you want?">
            <span aria-hidden="true">"What do you want?"</span>
            <div class="deal-wishes">{WISHES.into_iter().map(option).collect_view()}</div>
        </div>
    }
}

/// The cards moved and the time, in a few words.
fn cost(state: &State) -> String {
    let offer = match Offer::of(state) {
        Ok(offer) => offer,
        Err(Obstacle::Uncounted) => return "Needs a count".into(),
        Err(_) => return "Does not fit".into(),
    };
    let Cost { moves, seconds } = offer.cost(offer.layout, &state.usual);
    let time = words::time(seconds).replace("minutes", "min").replace("minute", "min").replace("seconds", "s");
    let (most, each) =
        (if state.is_uncounted() { "≤ " } else { "" }, if offer.together.is_some() { " each" } else { "" });
    format!("{most}{} moved{each} · {time}", grouped(moves))
}
