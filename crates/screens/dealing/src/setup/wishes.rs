//! What the deck is dealt for, each kind with its time, and the numbers that the chosen one needs.

use leptos::prelude::*;
use platform::route::use_router;
use shuffle_core::{Count, dealing::Goal};
use widgets::{NumberField, Select};

use super::{SetupForm, invitation, orders, use_setup};
use crate::{
    link,
    offer::Offer,
    state::{State, Wish},
    words,
};

/// Bridge boards are no wish of this set-up: they have a view of their own.
const WISHES: [(Option<Wish>, &str); 7] = [
    (Some(Wish::All), "Shuffle all"),
    (Some(Wish::Top), "Only the top"),
    (Some(Wish::Hands), "Hands"),
    (Some(Wish::Packs), "Packs"),
    (Some(Wish::Together), "Together"),
    (Some(Wish::Arrange), "A chosen order"),
    (None, "Bridge boards…"),
];

const PACKS: Count = Count::new("The number of packs", Goal::HANDS.min(), Goal::HANDS.max());
const PACK_SIZE: Count = Count::new("The number of cards in a pack", Goal::EACH.min(), Goal::EACH.max());

#[component]
pub fn WhatFor() -> impl IntoView {
    let (setup @ SetupForm { state, wish, .. }, router) = (use_setup(), use_router());
    let option = move |(wish, label): (Option<Wish>, &str)| {
        (wish, label.to_owned() + &wish.and_then(|wish| time(state.get(), wish)).unwrap_or_default())
    };
    let choose = move |wish: Option<Wish>| match wish {
        Some(wish) => setup.change(|state| state.set_wish(wish)),
        None => router.go(&link::to_boards()),
    };
    let details = move || match wish.get() {
        Wish::All => ().into_any(),
        Wish::Top => number("How many", Goal::TOP, |it| it.top, |it| &mut it.top),
        Wish::Hands => (
            number("Hands", Goal::HANDS, |it| it.hands, |it| &mut it.hands),
            number("Size of each", Goal::EACH, |it| it.each, |it| &mut it.each),
        )
            .into_any(),
        Wish::Packs => (
            number("Packs", PACKS, |it| it.packs, |it| &mut it.packs),
            number("Size of each", PACK_SIZE, |it| it.pack_size, |it| &mut it.pack_size),
        )
            .into_any(),
        Wish::Together => invitation::players(),
        Wish::Arrange => view! { <div class="deal-orders">{orders::orders()}</div> }.into_any(),
    };
    view! {
        <div class="deal-ask">
            <Select label="What for?" options=move || WISHES.map(option).to_vec() value=move || Some(wish.get()) on_choose=choose />
            {details}
        </div>
    }
}

/// A field for one number of the set-up. It has elements of its own, so that no text is left in it from another.
pub fn number(label: &'static str, limits: Count, get: fn(&State) -> u32, at: fn(&mut State) -> &mut u32) -> AnyView {
    let setup @ SetupForm { state, form, .. } = use_setup();
    let on_change = move |number| setup.change(|state| *at(state) = number);
    let field =
        move || untrack(|| view! { <NumberField label limits value=move || get(&state.read()) on_change form /> });
    field.into_any()
}

/// What follows the name of a wish that can be dealt.
fn time(mut state: State, wish: Wish) -> Option<String> {
    if state.wish != wish {
        state.change(|state| state.set_wish(wish));
    }
    let offer = Offer::of(&Offer::without_mat(&state).unwrap_or_else(|| state.clone())).ok()?;
    let time = words::time(offer.time(offer.layout, &state.settings()));
    Some(format!(" · {}", time.replace("minutes", "min").replace("minute", "min").replace("seconds", "s")))
}
