//! Mending what has gone wrong.

use leptos::prelude::*;
use shuffle_core::{
    Count, Position,
    dealing::{CARDS, Deal, Goal},
};

use super::{
    Game,
    inquiry::{Inquiry, carry_on},
};
use crate::legacy::{
    platform::random,
    widgets::{Alert, Button, Fold, Look, Select, dynamic, icon},
};
use crate::screens::dealing::words;

pub fn fix(game: Game) -> AnyView {
    let inquiry = Inquiry::new(game);
    let undo = game.unmended.get().map(|before| {
        let label = format!("Undo the last repair: back to {}", words::place(&before));
        let undo = move || {
            inquiry.mend("The repair is undone.", &|deal| {
                deal.clone_from(&before);
                Ok(())
            });
            game.unmended.set(None);
        };
        view! { <Button label icon=icon::RESET on_click=undo /> }.into_any()
    });
    view! {
        {undo}
        <p>"Tap the last card that you dealt. Every repair here keeps the deal exact."</p>
        {inquiry.place()}
        <Alert message=move || inquiry.problem.get() />
        <Fold title="Wrong pile">{wrong_pile(inquiry)}</Fold>
        <Fold title="I ran out">{recount(inquiry, ran_out)}</Fold>
        <Fold title="I have cards left">{recount(inquiry, cards_left)}</Fold>
        <Fold title="The counts are off">{begin_again(inquiry)}</Fold>
    }
    .into_any()
}

fn wrong_pile(inquiry: Inquiry) -> AnyView {
    let desk = inquiry.game.desk;
    let (typed, choice) = (RwSignal::new(0), RwSignal::new(0_usize));
    // Until a number is typed, the card is the last one dealt.
    let number = move || if typed.get() > 0 { typed.get() } else { inquiry.dealt.get().max(1) };
    let limits = Count::new("The card’s number", 1, inquiry.cards);
    let options = move || {
        let mut labels = vec![String::from("Choose a pile")];
        desk.with_deal(|deal| labels.extend(deal.mat().piles().map(|pile| deal.mat().label(pile))));
        labels
    };
    let advice = move || {
        let (card, dealt) = (Position::from_index(number() as usize - 1), inquiry.dealt().max(number() as usize));
        let advise = |deal: &Deal| {
            let Some(wrong) = choice.get().checked_sub(1).and_then(|at| deal.mat().piles().nth(at)) else {
                let called =
                    format!("Card {card} was called to {}.", deal.mat().label(*deal.calls().get(card.index())?));
                return Some(view! { <p role="status">{called}</p> }.into_any());
            };
            let how = match deal.moving(card, wrong, dealt) {
                Ok(how) => how,
                Err(error) => return Some(view! { <p role="status">{error.to_string()}</p> }.into_any()),
            };
            let depth = |cards, pile| match cards {
                0 => format!("on top of {}", deal.mat().label(pile)),
                _ => format!("in {}, under {}", deal.mat().label(pile), words::count(cards, "card")),
            };
            let text =
                format!("Card {card} is {}. Put it {}.", depth(how.covered_by, wrong), depth(how.goes_under, how.to));
            let leave =
                move || inquiry.mend_here("The card stays where it is.", &|deal| deal.leave_on(card, wrong, dealt));
            let mut left = deal.clone();
            let cost = left.leave_on(card, wrong, dealt).ok().map(|()| {
                let same = if left.layout() == deal.layout() { "still" } else { "then" };
                let cost = format!("Or leave it there. The deal {same} takes {}.", words::layout(left.layout()));
                view! { <p class="hint">{cost}</p> <Button label="Leave it and plan again" on_click=leave /> }
                    .into_any()
            });
            let moved = move || inquiry.mend_here("", &carry_on(dealt));
            let view = view! {
                <p role="status"><b>{text}</b></p>
                <Button label="I have moved it" look=Look::Primary on_click=moved />
                {cost}
            };
            Some(view.into_any())
        };
        desk.with_deal(advise).unwrap_or_else(|| ().into_any())
    };
    view! {
        <div class="deal-details">
            {inquiry.fields.number("Card number", limits, number.into(), (move |number| typed.set(number)).into())}
            <Select label="It went to" options chosen=move || choice.get() on_choose=move |at| choice.set(at) />
        </div>
        {dynamic(advice)}
    }
    .into_any()
}

/// The repair for a deck of the wrong size, if it is not too late.
fn recount(inquiry: Inquiry, repair: fn(Inquiry) -> AnyView) -> AnyView {
    let excuse = match inquiry.game.desk.with_deal(|deal| (deal.can_recount(), deal.goal() == Goal::Shuffle)) {
        (true, _) => return repair(inquiry),
        (_, true) => {
            "This can be repaired only in pass 1, before the gather. Later, look for a dropped or doubled card \
                      with “Check my piles”, or see “The counts are off”."
        }
        _ => "This can be repaired only in a full shuffle. Count the deck, then leave and set the deal up again.",
    };
    view! { <p>{excuse}</p> }.into_any()
}

fn ran_out(inquiry: Inquiry) -> AnyView {
    let repair =
        move || inquiry.mend_here("The missing cards are out of the plan.", &|deal| deal.ran_out(inquiry.dealt()));
    view! {
        <p>"The cards after the last one that you dealt are taken out of the plan."</p>
        <Button
            label=move || format!("The deck has only {}", words::count(inquiry.dealt(), "card"))
            look=Look::Primary
            on_click=repair
        />
    }
    .into_any()
}

fn cards_left(inquiry: Inquiry) -> AnyView {
    let extra = RwSignal::new(1);
    let repair = move || {
        inquiry.mend_here("Deal the extra cards as called.", &|deal| {
            deal.cards_left(extra.get() as usize, &mut random::system())?;
            deal.seek(inquiry.dealt());
            Ok(())
        });
    };
    view! {
        <p>"Count the cards in your hand after the last call. Each gets a call and a random place of its own."</p>
        {inquiry.fields.bound("Extra cards", Count::new("The number of extra cards", 1, CARDS.max()), extra)}
        <Button label="Add them" look=Look::Primary on_click=repair />
    }
    .into_any()
}

fn begin_again(inquiry: Inquiry) -> AnyView {
    let advice = match inquiry.game.desk.with_deal(|deal| deal.goal() == Goal::Arrange) {
        true => "If nobody knows why, the deck must go back into its first order by hand. This gives up your place.",
        false => {
            "If nobody knows why, gather all the cards in any order. This gives up the deal, and draws a fresh one."
        }
    };
    let repair = move || {
        inquiry.mend("Take the whole deck, and deal from the beginning.", &|deal| {
            deal.restart(&mut random::system());
            Ok(())
        });
    };
    view! {
        <p>{advice}</p>
        <Button label="Give up and begin again" on_click=repair />
    }
    .into_any()
}
