//! Every change to a deal other than following its calls. One that changes the plan can be undone.

use rand::Rng;
use shuffle_core::{
    Position,
    dealing::{Deal, DealError, Layout, Pile},
};

use crate::sitting::{Leg, Mark, Occasion, Sitting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Just so many cards of this pass are down.
    CarryOn(usize),
    LeaveOn(Position, Pile),
    CardsLeft(usize),
    /// The deck ended after so many cards, which for a counted one is too soon.
    EndedAt(usize),
    /// An uncounted deck has outlasted its calls.
    CallMore,
    BeginAgain,
    /// Shuffle so many more of the cards that a deal of top cards or of hands left.
    SomeMore(usize),
    /// Takes back the last repair. One that left a card on a wrong pile waits until the card is moved.
    Undo,
    /// The card has been moved for that, or else is to stay after all.
    Moved(bool),
}

/// What an Undo cannot see to, since it moves no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// Calls were given that the earlier plan does not have.
    ExtraCards,
    /// The cards may have been taken up for another deal.
    OtherDeal,
}

pub fn caveat_of_undo(sitting: &Sitting) -> Option<Caveat> {
    let before = sitting.before.as_deref()?;
    match sitting.before_repair() {
        Some(plan) => (sitting.doubt().end > plan.calls().len()).then_some(Caveat::ExtraCards),
        None if sitting.is_at_start() && (before.is_at_start() || before.is_finished()) => None,
        None => Some(Caveat::OtherDeal),
    }
}

/// The sitting as `repair` leaves it.
pub fn repaired(sitting: &Sitting, repair: Repair, rng: &mut impl Rng) -> Result<Sitting, DealError> {
    let (mut next, dealt) = (Sitting { undoing: false, ..sitting.clone() }, sitting.deal.dealt());
    match repair {
        Repair::CarryOn(cards) => {
            next.settle(cards);
            return Ok(Sitting { unvouched: false, undoing: sitting.undoing, ..next });
        }
        Repair::Undo if sitting.stray(sitting.doubt().end).is_some() => {
            return Ok(Sitting { undoing: true, timed: false, ..next });
        }
        Repair::Undo | Repair::Moved(true) => return Ok(undone(next)),
        Repair::Moved(false) => return Ok(next),
        Repair::LeaveOn(card, pile) => next.deal.leave_on(card, pile, dealt)?,
        Repair::CardsLeft(extra) => next.deal.cards_left(extra, rng)?,
        Repair::EndedAt(cards) if cards < 2 && sitting.team().is_some() => {
            next.settle(cards);
            next.set_leg(Leg::Excused);
        }
        Repair::EndedAt(cards) if sitting.deal.is_uncounted() => next.deal.ended_at(cards)?,
        Repair::EndedAt(cards) => next.deal.ran_out(cards)?,
        Repair::CallMore => {
            next.deal.call_more(rng)?;
            return Ok(Sitting { shown: Some(next.here()), ..next });
        }
        Repair::BeginAgain => {
            next.deal.restart(rng);
            if let Occasion::Arranging { confirmed, .. } = &mut next.occasion {
                *confirmed = false;
            }
            next.set_leg(if next.is_of_hands() { Leg::Share } else { Leg::Shuffle });
            next = Sitting::new(next.deal, next.occasion);
            // A chosen order has the same calls again, but is another deal.
            next.id = next.id.wrapping_add((next.id == sitting.id).into());
        }
        Repair::SomeMore(top) => {
            let request = sitting.deal.some_more(top)?;
            let layout = Layout::choices(&request, sitting.deal.layout().own_mat())?[0];
            let occasion = if sitting.is_of_hands() { Occasion::Rest } else { Occasion::SomeMore };
            next = Sitting::new(Deal::new(&request, layout, rng)?, occasion);
        }
    }
    (next.shown, next.unvouched) = (Some(next.here()), false);
    Ok(next.replacing(Some(Sitting { undoing: false, ..sitting.clone() })))
}

/// The plan goes back. Cards that have been dealt since stay dealt, unless they were another deal's.
fn undone(mut sitting: Sitting) -> Sitting {
    let Some(mut before) = sitting.before.take().map(|before| *before) else { return sitting };
    let was_begun_again = matches!(sitting.occasion, Occasion::Arranging { .. }) && sitting.here() < before.here();
    if before.id == sitting.id && before.deal.passes_done() == sitting.deal.passes_done() && !was_begun_again {
        before.deal.seek(sitting.deal.dealt());
        // Calls that the repair took to be undealt are in doubt again.
        before.shown = before.shown.max(sitting.shown);
        before.unvouched |= sitting.unvouched;
    }
    Sitting { timed: false, ..before }
}

/// After the swap of shared work, the player's own pile is shuffled.
pub fn take_own_pile(sitting: &mut Sitting, rng: &mut impl Rng) -> Result<(), DealError> {
    if let Some(team) = sitting.team().filter(|_| sitting.is_of_hands()) {
        let request = team.together.pile();
        sitting.deal = Deal::new(&request, Layout::choices(&request, team.mat)?[0], rng)?;
        (sitting.shown, sitting.before, sitting.unvouched) = (Some(Mark::default()), None, false);
    }
    sitting.set_leg(Leg::Shuffle);
    Ok(())
}
