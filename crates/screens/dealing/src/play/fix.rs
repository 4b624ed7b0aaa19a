//! Mending what has gone wrong. No repair is offered until the place is known.

use leptos::{either::Either, prelude::*};
use platform::words::counted;
use shuffle_core::{
    Count,
    dealing::{CARDS, Goal},
};
use widgets::{Button, Fold, Form, Look, NumberField};

use super::{
    advice,
    caller::use_caller,
    more::UndoRepair,
    question::Asking,
    repair::Repair,
    state::{Action, Panel},
    wrong_pile::WrongPile,
};

widgets::lazy! { deal_extras, fn wrong_pile() { view! { <WrongPile /> } } }

#[component]
pub fn FixMistake() -> impl IntoView {
    let caller = use_caller();
    let asking = move || view! { <Asking on_place=move |dealt| caller.act(Action::Answer(dealt)) with_calls=true /> };
    let dealt = caller.memo(|state| counted(state.progress.deal.dealt(), "card"));
    view! {
        <UndoRepair />
        <Show when=move || caller.state.read().asked().is_none() fallback=asking>
            <p>"You have dealt " {dealt} " in this pass. A repaired deal ends just as random."</p>
            <Fold title="Wrong pile" open=RwSignal::new(false)>{wrong_pile()}</Fold>
            <Fold title="I ran out" open=RwSignal::new(false)><Recount><RanOut /></Recount></Fold>
            <Fold title="I have cards left" open=RwSignal::new(false)><Recount><CardsLeft /></Recount></Fold>
        </Show>
        <Fold title="The counts are off" open=RwSignal::new(false)><BeginAgain /></Fold>
        <Button label="I have lost my place" on_click=move || caller.open(Panel::Check) />
    }
}

/// A repair for a deck of the wrong size, if it is not too late.
#[component]
fn Recount(children: Children) -> impl IntoView {
    let excuse = use_caller().state.with_untracked(|state| match &state.progress.deal {
        deal if deal.is_uncounted() => {
            Some("This deck is not counted yet. Deal until it runs out, then press “That was the last card”.")
        }
        deal if deal.can_recount() => None,
        deal if *deal.goal() == Goal::Shuffle => Some(
            "This can be repaired only in pass 1, before the gather. Later, look for a dropped or doubled card with \
             “Check my piles”, or see “The counts are off”.",
        ),
        _ => Some("This can be repaired only in a full shuffle. Count the deck, then leave and set the deal up again."),
    });
    match excuse {
        Some(excuse) => Either::Left(view! { <p>{excuse}</p> }),
        None => Either::Right(children()),
    }
}

#[component]
fn RanOut() -> impl IntoView {
    let caller = use_caller();
    let (dealt, is_unsure) =
        caller.state.with_untracked(|state| (state.progress.deal.dealt(), state.may_have_run_on()));
    let (label, action) = match is_unsure {
        true => ("Find the last card".into(), Action::Open(Some(Panel::LastCard))),
        false => (format!("The deck has only {}", counted(dealt, "card")), Action::Mend(Repair::EndedAt(dealt))),
    };
    view! {
        <p>"The cards after the last one that you dealt are taken out of the plan."</p>
        <Button label look=Look::Primary once=true on_click=move || caller.act(action.clone()) />
    }
}

#[component]
fn CardsLeft() -> impl IntoView {
    let (caller, form, extra) = (use_caller(), Form::default(), RwSignal::new(1));
    let add = form.submit(move || caller.mend(Repair::CardsLeft(extra.get() as usize)));
    let limits = Count::new("The number of extra cards", 1, CARDS.max());
    view! {
        <p>"Count the cards in your hand after the last call. Each gets a call and a random place of its own."</p>
        <NumberField label="Extra cards" limits value=extra on_change=move |cards| extra.set(cards) form />
        <Button label="Add them" look=Look::Primary once=true on_click=add />
    }
}

#[component]
fn BeginAgain() -> impl IntoView {
    let caller = use_caller();
    let advice = advice::begin_again(&caller.state.read_untracked().progress);
    view! {
        <p>{advice}</p>
        <Button label="Give up and begin again" once=true on_click=move || caller.mend(Repair::BeginAgain) />
    }
}
