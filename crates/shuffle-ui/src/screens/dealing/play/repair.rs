//! Every change to a deal other than following its calls. One that changes the plan can be undone.

use rand::Rng;
use shuffle_core::{
    Position,
    dealing::{Deal, DealError, Layout, Pile},
};

use crate::screens::dealing::sitting::{Leg, Mark, Occasion, Sitting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Just so many cards of this pass are down.
    CarryOn(usize),
    LeaveOn(Position, Pile),
    RanOut,
    CardsLeft(usize),
    /// An uncounted deck ended after so many cards.
    EndedAt(usize),
    /// An uncounted deck has outlasted its calls.
    CallMore,
    BeginAgain,
    /// Shuffle so many more of the cards that a deal of top cards left.
    SomeMore(usize),
    Undo,
}

/// The sitting as `repair` leaves it.
pub fn repaired(sitting: &Sitting, repair: Repair, rng: &mut impl Rng) -> Result<Sitting, DealError> {
    let (mut next, dealt) = (sitting.clone(), sitting.deal.dealt());
    match repair {
        Repair::CarryOn(cards) => {
            next.settle(cards);
            return Ok(next);
        }
        Repair::Undo => return Ok(undone(next)),
        Repair::LeaveOn(card, pile) => next.deal.leave_on(card, pile, dealt)?,
        Repair::RanOut => next.deal.ran_out(dealt)?,
        Repair::CardsLeft(extra) => next.deal.cards_left(extra, rng)?,
        Repair::EndedAt(cards) if cards < 2 && sitting.team().is_some() => {
            next.settle(cards);
            next.set_leg(Leg::Excused);
        }
        Repair::EndedAt(cards) => next.deal.ended_at(cards)?,
        Repair::CallMore => {
            next.deal.call_more(rng)?;
            return Ok(Sitting { shown: Some(next.here()), ..next });
        }
        Repair::BeginAgain => {
            next.deal.restart(rng);
            if let Occasion::Arranging { confirmed, .. } = &mut next.occasion {
                *confirmed = false;
            }
            next = Sitting::new(next.deal, next.occasion);
        }
        Repair::SomeMore(top) => {
            let request = sitting.deal.some_more(top)?;
            let layout = Layout::choices(&request, sitting.deal.layout().own_mat())?[0];
            next = Sitting::new(Deal::new(&request, layout, rng)?, Occasion::SomeMore);
        }
    }
    next.shown = Some(next.here());
    Ok(next.replacing(Some(sitting.clone())))
}

/// The plan goes back. Cards that have been dealt since stay dealt, unless they were another deal's.
fn undone(mut sitting: Sitting) -> Sitting {
    let Some(mut before) = sitting.before.take().map(|before| *before) else { return sitting };
    let was_begun_again = matches!(sitting.occasion, Occasion::Arranging { .. }) && sitting.here() < before.here();
    if before.id == sitting.id && before.deal.passes_done() == sitting.deal.passes_done() && !was_begun_again {
        before.deal.seek(sitting.deal.dealt());
        before.shown = sitting.shown;
    }
    Sitting { timed: false, ..before }
}

/// After the swap of shared work, the player's own pile is shuffled.
pub fn take_own_pile(sitting: &mut Sitting, rng: &mut impl Rng) -> Result<(), DealError> {
    if let Some(team) = sitting.team().filter(|_| sitting.is_of_hands()) {
        let request = team.together.pile();
        sitting.deal = Deal::new(&request, Layout::choices(&request, team.mat)?[0], rng)?;
        (sitting.shown, sitting.before) = (Some(Mark::default()), None);
    }
    sitting.set_leg(Leg::Shuffle);
    Ok(())
}
