//! What the player is shown and asked, and what they can do about it.

use std::ops::Range;

use super::{Attention, State};
use crate::{
    play::calls,
    settings::{Mode, Settings},
    sitting::{Occasion, Task},
};

/// What fills the view. Cards are given by their indices in the present pass.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    CountIn,
    /// One card, or a run of them that all go to one pile.
    Call(Range<usize>),
    Page(Range<usize>),
    /// Calls that are in doubt, for the player to pick from.
    Doubt(Range<usize>),
    /// A card has to be moved before an Undo can take effect.
    Move,
    Gather,
    OutOfCalls,
    Swap,
    Done,
    /// A dialog is open, or the page is out of sight.
    Covered,
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Was this call dealt?
    Dealt(Range<usize>),
    /// Which of these was the last to be dealt?
    LastDealt(Range<usize>),
    Gathered,
    StartingOrder,
}

/// As many calls as the largest page.
const MOST_ASKED: usize = Settings::ROW * Settings::ROWS.max() as usize;

impl State {
    pub fn scene(&self) -> Scene {
        match (self.sitting.task(), self.question()) {
            _ if self.usurper.is_some() => Scene::Replaced,
            _ if self.is_covered() => Scene::Covered,
            (_, Some(Question::Dealt(cards))) => Scene::Call(cards),
            (_, Some(Question::LastDealt(cards))) => Scene::Doubt(cards),
            _ if self.sitting.card_to_move().is_some() => Scene::Move,
            (Task::Deal, _) if self.count_in > 0 => Scene::CountIn,
            (Task::Deal, _) if self.settings.mode == Mode::Pages => Scene::Page(self.present()),
            (Task::Deal, _) => Scene::Call(self.present()),
            (Task::Gather, _) => Scene::Gather,
            (Task::Count, _) => Scene::OutOfCalls,
            (Task::Swap, _) => Scene::Swap,
            (Task::Nothing, _) => Scene::Done,
        }
    }

    pub fn question(&self) -> Option<Question> {
        let is_unconfirmed = matches!(self.sitting.occasion, Occasion::Arranging { confirmed: false, .. });
        match self.asked() {
            _ if self.usurper.is_some() => None,
            Some(cards) if cards.end <= calls::block(&self.sitting.deal, cards.start).end => {
                Some(Question::Dealt(cards))
            }
            Some(cards) => Some(Question::LastDealt(cards)),
            None if self.hasty => Some(Question::Gathered),
            None => (is_unconfirmed && self.sitting.is_at_start()).then_some(Question::StartingOrder),
        }
    }

    /// The calls that the player has to account for before there are any more.
    pub fn asked(&self) -> Option<Range<usize>> {
        if self.attention == Attention::Following || self.sitting.task() != Task::Deal {
            return None;
        }
        let Range { start, end } = self.sitting.doubt();
        let furthest = match self.attention {
            Attention::Retracing => self.present().end,
            _ => calls::block(&self.sitting.deal, start).end.max(start + MOST_ASKED),
        };
        // Nothing is in doubt during another tab's count-in, but its next call is about to be.
        Some(start..end.clamp(start + 1, furthest))
    }

    /// Whether calls that count as dealt may have come after the deck ran out.
    pub fn may_have_run_on(&self) -> bool {
        (self.sitting.unvouched || self.sitting.timed) && self.sitting.deal.dealt() > 0
    }

    /// The calls to find the deck's last card among, if the timer may have run on. They fill whole rows.
    pub fn last_calls(&self) -> Option<Range<usize>> {
        let (dealt, row) = (self.sitting.deal.dealt(), Settings::ROW);
        let first = dealt.saturating_sub(row + self.settings.stride()) / row * row;
        (self.may_have_run_on() && self.asked().is_none()).then_some(first..dealt)
    }

    /// Whether a counted deck could be found to be short now, and be repaired.
    pub fn can_run_out(&self) -> bool {
        let deal = &self.sitting.deal;
        deal.can_recount() && !deal.is_uncounted() && deal.dealt() > 0
    }

    /// Next means "I have dealt what is shown". That answers a question only if it is what the player was doing
    /// anyway: dealing by hand, with one call or with this very page before them.
    pub fn can_go_next(&self) -> bool {
        match (self.scene(), self.asked()) {
            (Scene::Covered | Scene::Replaced | Scene::Move | Scene::OutOfCalls | Scene::Done, _) => false,
            (_, None) => true,
            (scene, Some(cards)) => !self.sitting.timed && (matches!(scene, Scene::Call(_)) || cards == self.present()),
        }
    }

    /// Whether Next deals a whole page of calls, which a double tap must not repeat.
    pub fn turns_page(&self) -> bool {
        self.settings.mode == Mode::Pages && self.sitting.task() == Task::Deal
    }

    pub fn can_go_back(&self) -> bool {
        match (self.scene(), self.sitting.team()) {
            (Scene::Covered | Scene::Replaced | Scene::Move, _) => false,
            (Scene::Swap, _) => self.sitting.is_of_hands(),
            (_, team) => !self.sitting.is_at_start() || team.is_some() && !self.sitting.is_of_hands(),
        }
    }

    /// The timer gives the present call again, marked as the same card. A page cannot be marked so.
    pub fn can_play(&self) -> bool {
        let is_clear = match self.question() {
            None => true,
            Some(Question::Dealt(cards)) => {
                !self.sitting.timed && self.settings.mode != Mode::Pages && cards == self.present()
            }
            Some(_) => false,
        };
        is_clear
            && !self.sitting.undoing
            && self.due.is_none()
            && matches!(self.scene(), Scene::Call(_) | Scene::Page(_))
    }

    pub(super) fn is_covered(&self) -> bool {
        self.hidden || self.panel.is_some()
    }

    fn present(&self) -> Range<usize> {
        calls::present(&self.sitting.deal, &self.settings)
    }
}
