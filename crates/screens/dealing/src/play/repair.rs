//! Every change to a deal other than following its calls. One that changes the plan can be undone.

use rand::Rng;
use shuffle_core::{
    Position,
    dealing::{Deal, DealError, Layout, Pile},
};
use store::deals::{Leg, Mark, Occasion, Progress};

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

pub fn caveat_of_undo(progress: &Progress) -> Option<Caveat> {
    let before = progress.before.as_deref()?;
    match progress.before_repair() {
        Some(plan) => (progress.doubt().end > plan.calls().len()).then_some(Caveat::ExtraCards),
        None if progress.is_at_start() && (before.is_at_start() || before.is_finished()) => None,
        None => Some(Caveat::OtherDeal),
    }
}

/// The deal as `repair` leaves it.
pub fn repaired(progress: &Progress, repair: Repair, rng: &mut impl Rng) -> Result<Progress, DealError> {
    let (mut next, dealt) = (Progress { undoing: false, ..progress.clone() }, progress.deal.dealt());
    match repair {
        Repair::CarryOn(cards) => {
            next.settle(cards);
            return Ok(Progress { unvouched: false, lost: false, undoing: progress.undoing, ..next });
        }
        Repair::Undo if progress.stray(progress.doubt().end).is_some() => {
            return Ok(Progress { undoing: true, timed: false, ..next });
        }
        Repair::Undo | Repair::Moved(true) => return Ok(undone(next)),
        Repair::Moved(false) => return Ok(next),
        Repair::LeaveOn(card, pile) => next.deal.leave_on(card, pile, dealt)?,
        Repair::CardsLeft(extra) => next.deal.cards_left(extra, rng)?,
        Repair::EndedAt(cards) if cards < 2 && progress.team().is_some() => {
            next.settle(cards);
            next.set_leg(Leg::Excused);
        }
        Repair::EndedAt(cards) if progress.deal.is_uncounted() => next.deal.ended_at(cards)?,
        Repair::EndedAt(cards) => next.deal.ran_out(cards)?,
        Repair::CallMore => {
            next.deal.call_more(rng)?;
            next.revise();
            return Ok(Progress { shown: Some(next.here()), ..next });
        }
        Repair::BeginAgain => {
            match next.is_face_up() {
                true => next.see(Vec::new(), false, 0)?,
                false => next.deal.restart(rng),
            }
            next.set_confirmed(false);
            next.set_leg(if next.is_of_hands() { Leg::Share } else { Leg::Shuffle });
            next = Progress { packs: next.packs, ..Progress::new(next.deal, next.occasion) };
            // A chosen order has the same calls again, but is another deal.
            next.draw = next.draw.wrapping_add((next.draw == progress.draw).into());
        }
        Repair::SomeMore(top) => {
            let request = progress.deal.some_more(top)?;
            let layout = Layout::usual(&request, progress.deal.layout().own_mat())?;
            let occasion = if progress.is_of_hands() { Occasion::Rest } else { Occasion::SomeMore };
            next = Progress::new(Deal::new(&request, layout, rng)?, occasion);
        }
    }
    (next.shown, next.unvouched) = (Some(next.here()), false);
    next = next.replacing(Progress { undoing: false, ..progress.clone() });
    next.revise();
    Ok(next)
}

/// The plan goes back. Cards that have been dealt since stay dealt, unless they were another deal's.
fn undone(mut progress: Progress) -> Progress {
    let Some(mut before) = progress.before.take().map(|before| *before) else { return progress };
    let was_begun_again = progress.is_confirmed().is_some() && progress.here() < before.here();
    if before.draw == progress.draw && before.deal.passes_done() == progress.deal.passes_done() && !was_begun_again {
        before.deal.seek(progress.deal.dealt());
        // Calls that the repair took to be undealt are in doubt again.
        before.shown = before.shown.max(progress.shown);
        before.unvouched |= progress.unvouched;
    }
    Progress { timed: false, ..before }
}

/// After the swap of shared work, the player's own pile is shuffled.
pub fn take_own_pile(progress: &mut Progress, rng: &mut impl Rng) -> Result<(), DealError> {
    if let Some(team) = progress.team().filter(|_| progress.is_of_hands()) {
        let request = team.together.pile();
        progress.deal = Deal::new(&request, Layout::usual(&request, team.mat)?, rng)?;
        (progress.shown, progress.before, progress.unvouched) = (Some(Mark::default()), None, false);
        progress.revise();
    }
    progress.set_leg(Leg::Shuffle);
    Ok(())
}
