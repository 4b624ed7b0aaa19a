//! Mending what has gone wrong. No repair is offered until the place is known.

use leptos::{either::Either, prelude::*};
use platform::words::counted;
use shuffle_core::{
    Count,
    dealing::{CARDS, Goal},
};
use widgets::{Button, Fold, Look, icon};

use super::{
    advice,
    game::use_game,
    question::Asking,
    repair::Repair,
    state::{Action, Panel},
    words,
    wrong_pile::WrongPile,
};
use crate::form::{Form, Number};

#[component]
pub fn FixMistake() -> impl IntoView {
    let game = use_game();
    let is_known = game.memo(|state| state.asked().is_none());
    let asking = move || view! { <Asking on_place=move |dealt| game.act(Action::Answer(dealt)) with_calls=true /> };
    let dealt = game.memo(|state| counted(state.sitting.deal.dealt(), "card"));
    view! {
        <UndoRepair />
        <Show when=move || is_known.get() fallback=asking>
            <p>"You have dealt " {dealt} " in this pass. A repaired deal ends just as random."</p>
            <Fold title="Wrong pile" open=RwSignal::new(false)><WrongPile /></Fold>
            <Fold title="I ran out" open=RwSignal::new(false)><Recount><RanOut /></Recount></Fold>
            <Fold title="I have cards left" open=RwSignal::new(false)><Recount><CardsLeft /></Recount></Fold>
        </Show>
        <Fold title="The counts are off" open=RwSignal::new(false)><BeginAgain /></Fold>
        <Button label="I have lost my place" on_click=move || game.act(Action::Open(Some(Panel::Check))) />
    }
}

#[component]
pub fn UndoRepair() -> impl IntoView {
    let game = use_game();
    let (label, undo) = (game.memo(|state| words::undo(&state.sitting)), move || game.act(Action::Mend(Repair::Undo)));
    move || label.get().map(|label| view! { <Button label icon=icon::RESET once=true on_click=undo /> })
}

/// A repair for a deck of the wrong size, if it is not too late.
#[component]
fn Recount(children: Children) -> impl IntoView {
    let excuse = use_game().state.with_untracked(|state| match &state.sitting.deal {
        deal if deal.is_uncounted() => {
            Some("This deck is not counted yet. Deal until it runs out, then press “That was the last card”.")
        }
        deal if deal.can_recount() => None,
        deal if deal.goal() == Goal::Shuffle => Some(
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
    let game = use_game();
    let (dealt, is_unsure) = game.state.with_untracked(|state| (state.sitting.deal.dealt(), state.may_have_run_on()));
    let (label, action) = match is_unsure {
        true => ("Find the last card".into(), Action::Open(Some(Panel::LastCard))),
        false => (format!("The deck has only {}", counted(dealt, "card")), Action::Mend(Repair::EndedAt(dealt))),
    };
    view! {
        <p>"The cards after the last one that you dealt are taken out of the plan."</p>
        <Button label look=Look::Primary once=true on_click=move || game.act(action.clone()) />
    }
}

#[component]
fn CardsLeft() -> impl IntoView {
    let (game, form, extra) = (use_game(), Form::default(), RwSignal::new(1));
    let add = move || {
        if form.is_good() {
            game.act(Action::Mend(Repair::CardsLeft(extra.get() as usize)));
        }
    };
    let limits = Count::new("The number of extra cards", 1, CARDS.max());
    view! {
        <p>"Count the cards in your hand after the last call. Each gets a call and a random place of its own."</p>
        <Number form label="Extra cards" limits value=extra on_change=move |cards| extra.set(cards) />
        <Button label="Add them" look=Look::Primary once=true on_click=add />
    }
}

#[component]
fn BeginAgain() -> impl IntoView {
    let game = use_game();
    let advice = advice::begin_again(&game.state.read_untracked().sitting);
    view! {
        <p>{advice}</p>
        <Button label="Give up and begin again" once=true on_click=move || game.act(Action::Mend(Repair::BeginAgain)) />
    }
}
