//! What the player is shown and asked, and what they can do about it.

use store::{
    deal_settings::{Mode, Settings},
    deals::Task,
};

use std::ops::Range;

use super::{Attention, Remark, State};
use crate::play::calls;

/// What fills the view. Cards are given by their indices in the present pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    CountIn,
    /// One card, or a run of them that all go to one pile.
    Call(Range<usize>),
    Page(Range<usize>),
    /// Calls that are in doubt, for the player to pick from.
    Doubt(Range<usize>),
    /// The first pass of a face-up deal, where each call answers a tap on a face.
    Chart,
    /// A card has to be moved before an Undo can take effect.
    Move,
    Gather,
    OutOfCalls,
    Swap,
    Done,
    /// A dialog is open, or the page is out of sight.
    Covered,
    /// The place could not be saved, and has to be found by the piles.
    Lost,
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
        match (self.progress.task(), self.question()) {
            _ if self.is_covered() => Scene::Covered,
            _ if self.is_lost() => Scene::Lost,
            _ if self.progress.is_charting() => Scene::Chart,
            (_, Some(Question::Dealt(cards))) => Scene::Call(cards),
            (_, Some(Question::LastDealt(cards))) => Scene::Doubt(cards),
            _ if self.progress.card_to_move().is_some() => Scene::Move,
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
        let is_unconfirmed = self.progress.is_confirmed() == Some(false);
        match self.asked() {
            _ if self.is_lost() => None,
            Some(cards) if cards.end <= calls::block(&self.progress.deal, cards.start).end => {
                Some(Question::Dealt(cards))
            }
            Some(cards) => Some(Question::LastDealt(cards)),
            None if self.hasty => Some(Question::Gathered),
            None => (is_unconfirmed && self.progress.is_at_start()).then_some(Question::StartingOrder),
        }
    }

    /// The calls that the player has to account for before there are any more.
    pub fn asked(&self) -> Option<Range<usize>> {
        if self.attention == Attention::Following || self.progress.task() != Task::Deal || self.is_lost() {
            return None;
        }
        if self.progress.is_charting() {
            return Some(self.present()).filter(|cards| !cards.is_empty());
        }
        let Range { start, end } = self.progress.doubt();
        let furthest = match self.attention {
            Attention::Retracing => self.present().end,
            _ => calls::block(&self.progress.deal, start).end.max(start + MOST_ASKED),
        };
        // Nothing is in doubt during another tab's count-in, but its next call is about to be.
        Some(start..end.clamp(start + 1, furthest))
    }

    /// Whether calls that count as dealt may have come after the deck ran out.
    pub fn may_have_run_on(&self) -> bool {
        (self.progress.unvouched || self.progress.timed) && self.progress.deal.dealt() > 0
    }

    /// The calls to find the deck's last card among, if the timer may have run on. They fill whole rows.
    pub fn last_calls(&self) -> Option<Range<usize>> {
        let (dealt, row) = (self.progress.deal.dealt(), Settings::ROW);
        let first = dealt.saturating_sub(row + self.settings.stride()) / row * row;
        (self.may_have_run_on() && self.asked().is_none()).then_some(first..dealt)
    }

    /// Whether a counted deck could be found to be short now, and be repaired.
    pub fn can_run_out(&self) -> bool {
        let deal = &self.progress.deal;
        deal.can_recount() && !deal.is_uncounted() && deal.dealt() > 0
    }

    /// Next means "I have dealt what is shown". That answers a question only if it is what the player was doing
    /// anyway: dealing by hand, with one call or with this very page before them.
    pub fn can_go_next(&self) -> bool {
        match (self.scene(), self.asked()) {
            (Scene::Covered | Scene::Lost | Scene::Move | Scene::OutOfCalls | Scene::Done, _) => false,
            (Scene::Chart, _) => !self.progress.awaits_faces(),
            (_, None) => true,
            (scene, Some(cards)) => {
                !self.progress.timed && (matches!(scene, Scene::Call(_)) || cards == self.present())
            }
        }
    }

    /// A name for what Next does, so that a double tap cannot do two different things.
    pub fn next_act(&self) -> String {
        format!("next-{}", self.progress.task() as u8)
    }

    /// Whether Next deals a whole page of calls, which a double tap must not repeat.
    pub fn turns_page(&self) -> bool {
        self.settings.mode == Mode::Pages && self.progress.task() == Task::Deal
    }

    /// Whether one large call stands, with no timer, question or news beside it.
    pub fn is_stepping_by_hand(&self) -> bool {
        let is_calm = self.due.is_none() && self.news.is_none() && self.question().is_none();
        is_calm && !self.is_streaming() && matches!(self.scene(), Scene::Call(_))
    }

    pub fn can_go_back(&self) -> bool {
        match (self.scene(), self.progress.team()) {
            (Scene::Covered | Scene::Lost | Scene::Move, _) => false,
            (Scene::Swap, _) => self.progress.is_of_hands(),
            _ if self.remark.is_some_and(Remark::is_of_a_tap) => true,
            (_, team) => !self.progress.is_at_start() || team.is_some() && !self.progress.is_of_hands(),
        }
    }

    /// The timer gives the present call again, marked as the same card. A page cannot be marked so.
    pub fn can_play(&self) -> bool {
        let is_clear = match self.question() {
            None => true,
            Some(Question::Dealt(cards)) => {
                !self.progress.timed && self.settings.mode != Mode::Pages && cards == self.present()
            }
            Some(_) => false,
        };
        is_clear
            && !self.progress.undoing
            && self.due.is_none()
            && matches!(self.scene(), Scene::Call(_) | Scene::Page(_))
    }

    /// A question is about one call, which does not flow.
    pub fn is_streaming(&self) -> bool {
        self.settings.mode == Mode::Stream && self.asked().is_none()
    }

    /// With no piles on the table there is no place to lose.
    pub fn is_lost(&self) -> bool {
        self.progress.lost && self.progress.has_piles() && !self.progress.is_finished()
    }

    pub(super) fn is_covered(&self) -> bool {
        self.hidden || self.panel.is_some()
    }

    /// What is left of the present call or page. In a chart that is the card last tapped, unless it is known to be down.
    pub fn present(&self) -> Range<usize> {
        match self.progress.is_charting() {
            true => self.progress.deal.dealt()..self.progress.seen.len(),
            false => calls::present(&self.progress.deal, &self.settings),
        }
    }
}
