//! A card that went to a known wrong pile.

use leptos::{either::Either, prelude::*};
use shuffle_core::{
    Count, Position,
    dealing::{Mat, Pile},
};
use store::deals::{Progress, Stray};
use widgets::{Button, Look, Select};

use super::{caller::use_caller, repair::Repair, state::Action, words};
use crate::{
    form::{Form, Number},
    words::layout,
};

#[component]
pub fn WrongPile() -> impl IntoView {
    let (caller, form) = (use_caller(), Form::default());
    let progress = caller.state.read_untracked().progress.clone();
    let (deal, mat) = (&progress.deal, progress.deal.mat());
    if !progress.has_piles() || deal.dealt() == 0 && deal.passes_done() > 0 {
        let excuse = "Those piles are already gathered, so the card cannot be moved. See “The counts are off”.";
        return Either::Left(view! { <p role="status">{excuse}</p> });
    }
    let (number, wrong) = (RwSignal::new(deal.dealt().max(1) as u32), RwSignal::new(None));
    let limits = Count::new("The card’s number", 1, deal.calls().len() as u32);
    let piles = mat.piles().map(|pile| (Some(pile), mat.label(pile)));
    let options: Vec<_> = [(None, "Choose a pile".into())].into_iter().chain(piles).collect();
    let mend = move |action| {
        if form.is_good() {
            caller.act(action);
        }
    };
    let advice = move || {
        let card = Position::from_index(number.get() as usize - 1);
        match advise(&progress, card, wrong.get()) {
            Err(remark) => Either::Left(view! { <p role="status">{remark}</p> }),
            Ok(Advice { wrong, moving, leaving }) => Either::Right(view! {
                <p role="status"><b>{moving}</b></p>
                <Button label="I have moved it" look=Look::Primary on_click=move || mend(Action::Open(None)) />
                {leaving.map(|cost| view! {
                    <p class="hint">{cost}</p>
                    <Button label="Leave it and plan again" once=true on_click=move || mend(Action::Mend(Repair::LeaveOn(card, wrong))) />
                })}
            }),
        }
    };
    Either::Right(view! {
        <div class="deal-details">
            <Number form label="Card number" limits value=number on_change=move |card| number.set(card) />
            <Select label="It went to" options value=wrong on_choose=move |pile| wrong.set(pile) />
        </div>
        {advice}
    })
}

struct Advice {
    wrong: Pile,
    moving: String,
    /// What it costs to leave the card there, in a deal that can be planned again.
    leaving: Option<String>,
}

/// The ways to mend it, or else what there is to say so far.
fn advise(progress: &Progress, card: Position, wrong: Option<Pile>) -> Result<Advice, String> {
    let (deal, dealt) = (&progress.deal, progress.deal.dealt());
    if card.index() >= dealt {
        return Err(format!("Card {card} is not dealt yet."));
    }
    let wrong = wrong.ok_or(format!("Card {card} was called to {}.", deal.mat().label(deal.calls()[card.index()])))?;
    let how = deal.moving(card, wrong, dealt).map_err(|why| why.to_string())?;
    let mut left = deal.clone();
    let leaving = left.leave_on(card, wrong, dealt).ok().map(|()| {
        let same = if left.layout() == deal.layout() { "still" } else { "then" };
        format!("Or leave it there. The deal {same} takes {}.", layout(left.layout()))
    });
    Ok(Advice { wrong, moving: words::moving(deal.mat(), Stray { card, wrong, how }, Mat::label), leaving })
}
