//! Following a deal, by hand or by the timer, without ever losing the place.
//!
//! Two rules cover every interruption. A call is marked as shown when it is given, and saved so. And whatever comes
//! between the player and the calls ends in [`State::go_on`], which gives a call only if none is in doubt, and asks
//! otherwise.

mod action;
mod elsewhere;
mod scene;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod timer;

pub use action::{Action, Panel};
use rand::Rng;
pub use scene::{Question, Scene};
use shuffle_core::dealing::{DealError, Layout};

use super::{
    calls,
    pace::Pace,
    repair::{self, Caveat, Repair},
};
use crate::{
    settings::Settings,
    sitting::{Leg, Occasion, Sitting, Task},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attention {
    /// The player has had the present call before them since it was given.
    Following,
    /// Something came between, so the calls in doubt are asked about.
    Interrupted,
    /// The player went back, and is asked about one call or page at a time.
    Retracing,
}

/// A repair that has just been made, with the layout if that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct News {
    pub repair: Repair,
    pub layout: Option<Layout>,
    pub caveat: Option<Caveat>,
}

/// Only `sitting` is saved. Times are milliseconds on the page's clock.
#[derive(Clone, Debug)]
pub struct State {
    pub sitting: Sitting,
    pub settings: Settings,
    pub panel: Option<Panel>,
    /// When the next beat is due, while the timer runs.
    pub due: Option<f64>,
    /// Beats to go before the timer gives a call.
    pub count_in: usize,
    /// The present call was given before the count-in too, and must not be taken for a new one.
    pub same_card: bool,
    /// Counts the times that the player has been told something.
    pub turn: u32,
    pub news: Option<News>,
    pub pace: Pace,
    /// The other deal that is now saved in place of this one.
    pub usurper: Option<Sitting>,
    attention: Attention,
    hidden: bool,
    /// Where each call or page of this pass began, for Back.
    stops: Vec<usize>,
    /// When the timer last changed what is shown.
    beaten_at: Option<f64>,
    /// When the last card was dealt, if that led straight to the present gather.
    gather_from: Option<f64>,
    /// The gather was passed too soon to have been done.
    hasty: bool,
}

const QUICKEST_GATHER_MS: f64 = 2000.0;

impl State {
    pub fn new(sitting: Sitting, settings: Settings) -> Self {
        Self {
            sitting,
            settings,
            panel: None,
            due: None,
            count_in: 0,
            same_card: false,
            turn: 0,
            news: None,
            pace: Pace::default(),
            usurper: None,
            attention: Attention::Following,
            hidden: false,
            stops: Vec::new(),
            beaten_at: None,
            gather_from: None,
            hasty: false,
        }
    }

    /// The deal that this tab takes to be the saved one.
    pub fn saved(&self) -> &Sitting {
        self.usurper.as_ref().unwrap_or(&self.sitting)
    }

    /// An action that is refused changes nothing.
    pub fn apply(&mut self, action: Action, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        match action {
            Action::Hidden(hidden) if hidden != self.hidden => {
                self.hidden = hidden;
                self.interrupt(now);
            }
            Action::Settings(settings) => self.change_settings(settings, now),
            Action::Elsewhere(sitting) => self.catch_up(*sitting),
            Action::Switch(to_other) => self.switch(to_other, now),
            _ if self.usurper.is_some() => {}
            Action::Arrive => self.interrupt(now),
            Action::Next if self.can_go_next() && !self.is_just_beaten(now) => self.next(now, rng)?,
            Action::Back if self.can_go_back() => self.back(now),
            Action::Play if self.can_play() => self.play(now),
            Action::Pause if self.due.is_some() => self.interrupt(now),
            Action::Pause if self.sitting.task() != Task::Deal => self.sitting.timed = false,
            Action::StopTimer if self.due.is_none() => self.sitting.timed = false,
            Action::Beat if self.due.is_some() => self.beat(now),
            Action::Answer(dealt) => self.answer(dealt, now),
            // The timer may have run on past the last card, so the calls before this one are asked about next.
            Action::DeckEnded(dealt) if dealt == self.sitting.deal.dealt() && self.may_have_run_on() => {
                self.answer(dealt, now);
            }
            Action::DeckEnded(dealt) => self.mend(Repair::EndedAt(dealt), now, rng)?,
            Action::Confirm => self.confirm(now),
            Action::NotGathered if self.hasty => {
                self.sitting.deal.back();
                self.sitting.shown = Some(self.sitting.here());
                self.start_afresh(now);
            }
            Action::SharedOut => {
                self.sitting.set_leg(Leg::Swap);
                self.start_afresh(now);
            }
            Action::Mend(repair) => self.mend(repair, now, rng)?,
            Action::Open(None) => {
                self.panel = None;
                self.go_on(now);
            }
            Action::Open(panel) => {
                self.panel = panel;
                self.interrupt(now);
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the next call if the place is known, and otherwise leaves a question standing.
    fn go_on(&mut self, now: f64) {
        self.stop();
        if self.usurper.is_some() {
            return;
        }
        if !self.sitting.doubt().is_empty() {
            if self.attention == Attention::Following {
                self.attention = Attention::Interrupted;
            }
            return;
        }
        self.attention = Attention::Following;
        self.sitting.timed &= !self.sitting.is_finished();
        self.sitting.undoing = self.sitting.card_to_move().is_some();
        if self.sitting.task() == Task::Deal && !self.is_covered() && !self.sitting.undoing {
            if self.sitting.timed && !self.hasty { self.start_timer(now) } else { self.call() }
        }
    }

    fn stop(&mut self) {
        (self.due, self.count_in, self.same_card) = (None, 0, false);
        self.turn += 1;
    }

    fn interrupt(&mut self, now: f64) {
        if self.sitting.shown.is_none() {
            self.call();
        }
        // With no question to answer, nothing would hold the timer back.
        if self.sitting.task() == Task::Deal && self.sitting.doubt().is_empty() {
            self.sitting.timed = false;
        }
        self.pace.stop();
        self.go_on(now);
    }

    /// Goes on from a place that was not reached by dealing.
    fn start_afresh(&mut self, now: f64) {
        (self.panel, self.news, self.gather_from, self.hasty) = (None, None, None, false);
        self.stops.clear();
        self.pace.stop();
        self.go_on(now);
    }

    fn call(&mut self) {
        self.sitting.show(calls::present(&self.sitting.deal, &self.settings).end);
    }

    fn next(&mut self, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        match self.sitting.task() {
            Task::Deal if self.count_in > 0 => self.end_count_in(now, now),
            Task::Deal => match self.asked() {
                Some(cards) => self.answer(cards.end, now),
                None => self.deal(now, now),
            },
            Task::Gather => {
                self.hasty = self.gather_from.take().is_some_and(|from| now - from < QUICKEST_GATHER_MS);
                self.sitting.deal.advance();
                (self.sitting.before, self.sitting.unvouched) = (None, false);
                (self.news, self.attention) = (None, Attention::Retracing);
                self.stops.clear();
                self.go_on(now);
            }
            Task::Swap => {
                repair::take_own_pile(&mut self.sitting, rng)?;
                self.start_afresh(now);
            }
            Task::Count | Task::Nothing => {}
        }
        Ok(())
    }

    /// The present call or page is done. If the timer runs, the next is timed from `since`.
    fn deal(&mut self, since: f64, now: f64) {
        let (cards, was_running) = (calls::present(&self.sitting.deal, &self.settings), self.due.is_some());
        self.pace.note(cards.len(), now);
        self.pass(cards.end, now);
        if was_running && self.sitting.task() == Task::Deal && self.sitting.doubt().is_empty() {
            self.stop();
            self.call_in_time(since);
        } else {
            self.go_on(now);
        }
    }

    /// Moves on to where so many `cards` of this pass are down.
    fn pass(&mut self, cards: usize, now: f64) {
        self.stops.push(self.sitting.deal.dealt());
        self.sitting.seek(cards);
        self.sitting.unvouched = false;
        self.take_as_confirmed();
        self.news = None;
        self.gather_from = (self.sitting.task() == Task::Gather).then_some(now);
    }

    fn answer(&mut self, dealt: usize, now: f64) {
        let Some(asked) = self.asked().filter(|asked| (asked.start..=asked.end).contains(&dealt)) else { return };
        if dealt > asked.start {
            self.pass(dealt, now);
        }
        // If all were dealt, so may any later ones that have been shown. If one was not, neither were they.
        if dealt < asked.end {
            self.sitting.settle(dealt);
        }
        self.go_on(now);
    }

    fn back(&mut self, now: f64) {
        let sitting = &mut self.sitting;
        match sitting.team().map(|team| team.leg) {
            Some(Leg::Swap) => sitting.set_leg(Leg::Share),
            Some(Leg::Excused) => sitting.set_leg(Leg::Shuffle),
            Some(Leg::Shuffle) if sitting.is_at_start() => sitting.set_leg(Leg::Swap),
            _ => {
                sitting.shown = sitting.shown.max(Some(sitting.here()));
                sitting.deal.back();
                if sitting.task() == Task::Deal {
                    let first = calls::span(&sitting.deal, &self.settings, sitting.deal.dealt()).start;
                    sitting.deal.seek(self.stops.pop().map_or(first, |stop| stop.max(first)));
                }
            }
        }
        (sitting.timed, self.attention) = (false, Attention::Retracing);
        (self.news, self.gather_from, self.hasty) = (None, None, false);
        self.pace.stop();
        self.go_on(now);
    }

    fn confirm(&mut self, now: f64) {
        self.take_as_confirmed();
        if self.sitting.timed && self.can_play() {
            self.play(now);
        }
    }

    fn take_as_confirmed(&mut self) {
        self.hasty = false;
        if let Occasion::Arranging { confirmed, .. } = &mut self.sitting.occasion {
            *confirmed = true;
        }
    }

    fn mend(&mut self, repair: Repair, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        let next = repair::repaired(&self.sitting, repair, rng)?;
        let layout = Some(next.deal.layout()).filter(|&layout| layout != self.sitting.deal.layout());
        let is_undo = matches!(repair, Repair::Undo | Repair::Moved(true));
        let caveat = repair::caveat_of_undo(&self.sitting).filter(|_| is_undo);
        let is_news = !(matches!(repair, Repair::CarryOn(_)) || next.undoing);
        (self.sitting, self.attention) = (next, Attention::Following);
        self.start_afresh(now);
        self.news = is_news.then_some(News { repair, layout, caveat });
        Ok(())
    }

    fn change_settings(&mut self, settings: Settings, now: f64) {
        let way = |settings: &Settings| (settings.mode, settings.stride());
        if way(&std::mem::replace(&mut self.settings, settings)) != way(&settings) {
            (self.sitting.timed, self.attention) = (false, Attention::Following);
            self.interrupt(now);
        }
    }
}
