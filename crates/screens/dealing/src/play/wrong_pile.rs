//! A card that went to a known wrong pile.

use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Count, Position,
    dealing::{Deal, Mat, Pile},
};
use store::deals::Stray;
use widgets::{Button, Form, Look, NumberField, Select};

use super::{caller::use_caller, repair::Repair, state::Action, words};
use crate::words::layout;

#[component]
pub fn WrongPile() -> impl IntoView {
    let (caller, form) = (use_caller(), Form::default());
    let (deal, has_piles) =
        caller.state.with_untracked(|state| (state.progress.deal.clone(), state.progress.has_piles()));
    let mat = deal.mat();
    if !has_piles || deal.dealt() == 0 && deal.passes_done() > 0 {
        let excuse = "Those piles are already gathered, so the card cannot be moved. See “The counts are off”.";
        return Either::Left(view! { <p role="status">{excuse}</p> });
    }
    let (number, wrong) = (RwSignal::new(deal.dealt().max(1) as u32), RwSignal::new(None));
    let limits = Count::new("The card’s number", 1, deal.calls().len() as u32);
    let piles = mat.piles().map(|pile| (Some(pile), mat.label(pile)));
    let options: Vec<_> = [(None, "Choose a pile".into())].into_iter().chain(piles).collect();
    let advice = move || {
        let card = Position::from_index(number.get() as usize - 1);
        match stray(&deal, card, wrong.get()) {
            Err(remark) => Either::Left(view! { <p role="status">{remark}</p> }),
            Ok(stray) => Either::Right(view! {
                <p role="status"><b>{words::moving(mat, stray, Mat::label)}</b></p>
                <Button label="I have moved it" look=Look::Primary on_click=form.submit(move || caller.act(Action::Open(None))) />
                {cost_of_leaving(&deal, stray).map(|cost| view! {
                    <p class="hint">{cost}</p>
                    <Button label="Leave it and plan again" once=true on_click=form.submit(move || caller.mend(Repair::LeaveOn(card, stray.wrong))) />
                })}
            }),
        }
    };
    Either::Right(view! {
        <div class="deal-details">
            <NumberField label="Card number" limits value=number on_change=move |card| number.set(card) form />
            <Select label="It went to" options value=wrong on_choose=move |pile| wrong.set(pile) />
        </div>
        {advice}
    })
}

/// The card and how to move it, or else what there is to say so far.
fn stray(deal: &Deal, card: Position, wrong: Option<Pile>) -> Result<Stray, String> {
    if card.index() >= deal.dealt() {
        return Err(format!("Card {card} is not dealt yet."));
    }
    let wrong = wrong.ok_or(format!("Card {card} was called to {}.", deal.mat().label(deal.calls()[card.index()])))?;
    let how = deal.moving(card, wrong, deal.dealt()).map_err(|why| why.to_string())?;
    Ok(Stray { card, wrong, how })
}

/// What it costs to leave the card there, in a deal that can be planned again.
fn cost_of_leaving(deal: &Deal, stray: Stray) -> Option<String> {
    let mut left = deal.clone();
    left.leave_on(stray.card, stray.wrong, deal.dealt()).ok()?;
    let same = if left.layout() == deal.layout() { "still" } else { "then" };
    Some(format!("Or leave it there. The deal {same} takes {}.", layout(left.layout())))
}
