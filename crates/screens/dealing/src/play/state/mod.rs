//! Following a deal, by hand or by the timer, without ever losing the place.
//!
//! Two rules cover every interruption. A call is marked as shown when it is given, and saved so. And whatever comes
//! between the player and the calls ends in [`State::go_on`], which gives a call only if none is in doubt, and asks
//! otherwise.

mod action;
mod faces;
mod scene;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod timer;

pub use action::{Action, Panel};
pub use faces::Remark;
use rand::Rng;
pub use scene::{Question, Scene};
use shuffle_core::dealing::{DealError, Layout};
use store::{
    deal_settings::Settings,
    deals::{Leg, Mark, Progress, Task},
};

use super::{
    calls,
    pace::Pace,
    repair::{self, Caveat, Repair},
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

/// Only `progress` is saved. Times are milliseconds on the page's clock.
#[derive(Clone, Debug)]
pub struct State {
    pub progress: Progress,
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
    /// What the last tap in a chart came to, if not to a call.
    pub remark: Option<Remark>,
    pub pace: Pace,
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
    pub fn new(progress: Progress, settings: Settings) -> Self {
        Self {
            progress,
            settings,
            panel: None,
            due: None,
            count_in: 0,
            same_card: false,
            turn: 0,
            news: None,
            remark: None,
            pace: Pace::default(),
            attention: Attention::Following,
            hidden: false,
            stops: Vec::new(),
            beaten_at: None,
            gather_from: None,
            hasty: false,
        }
    }

    /// An action that is refused changes nothing.
    pub fn apply(&mut self, action: Action, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        match action {
            Action::Hidden(hidden) if hidden != self.hidden => {
                self.hidden = hidden;
                self.interrupt(now);
            }
            Action::Settings(settings) => self.change_settings(settings, now),
            Action::Elsewhere(progress) => self.catch_up(*progress),
            Action::FindIn(pass) if self.is_lost() => {
                if pass != self.progress.deal.passes_done() {
                    self.progress.deal.go_to(pass, 0)?;
                    self.progress.before = None;
                }
                self.panel = Some(Panel::Check);
            }
            Action::Arrive if self.progress.timed && self.progress.shown == Some(Mark::default()) => {
                self.begin_timed(now);
            }
            Action::Arrive => self.interrupt(now),
            Action::Next if self.can_go_next() && !self.is_just_beaten(now) => self.next(now, rng)?,
            Action::Back if self.can_go_back() && self.progress.is_charting() => self.take_tap_back()?,
            Action::Back if self.can_go_back() => self.back(now),
            Action::Play if self.can_play() => self.play(now),
            Action::Pause if self.due.is_some() => self.interrupt(now),
            Action::Pause if self.progress.task() != Task::Deal => self.progress.timed = false,
            Action::StopTimer if self.due.is_none() => self.progress.timed = false,
            Action::Beat if self.due.is_some() => self.beat(now),
            Action::Answer(dealt) => self.answer(dealt, now),
            // The timer may have run on past the last card, so the calls before this one are asked about next.
            Action::DeckEnded(dealt) if dealt == self.progress.deal.dealt() && self.may_have_run_on() => {
                self.answer(dealt, now);
            }
            Action::DeckEnded(dealt) => self.mend(Repair::EndedAt(dealt), now, rng)?,
            Action::Confirm => self.confirm(now),
            Action::NotGathered if self.hasty => {
                self.progress.deal.back();
                self.progress.shown = Some(self.progress.here());
                self.start_afresh(now);
            }
            Action::SharedOut => {
                self.progress.set_leg(Leg::Swap);
                self.start_afresh(now);
            }
            Action::LastFace if self.scene() == Scene::Chart => self.end_faces(now)?,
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
        if self.is_lost() {
            return;
        }
        if !self.progress.doubt().is_empty() {
            if self.attention == Attention::Following {
                self.attention = Attention::Interrupted;
            }
            return;
        }
        (self.attention, self.progress.lost) = (Attention::Following, false);
        self.progress.timed &= !self.progress.is_finished();
        self.progress.undoing = self.progress.card_to_move().is_some();
        if self.progress.task() == Task::Deal && !self.is_covered() && !self.progress.undoing {
            let is_timed = self.progress.timed && !self.hasty && !self.progress.is_charting();
            if is_timed { self.start_timer(now) } else { self.call() }
        }
    }

    /// Another tab has moved the deal on. This one only watches until it is used, since the other is being followed.
    fn catch_up(&mut self, saved: Progress) {
        self.stop();
        (self.panel, self.news, self.gather_from, self.hasty) = (None, None, None, false);
        self.stops.clear();
        (self.progress, self.attention) = (saved, Attention::Interrupted);
    }

    fn stop(&mut self) {
        (self.due, self.count_in, self.same_card, self.remark) = (None, 0, false, None);
        self.turn += 1;
    }

    fn interrupt(&mut self, now: f64) {
        if self.progress.shown.is_none() {
            self.call();
        }
        // With no question to answer, nothing would hold the timer back.
        if self.progress.task() == Task::Deal && self.progress.doubt().is_empty() && !self.progress.is_charting() {
            self.progress.timed = false;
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
        self.progress.show(self.present().end);
    }

    fn next(&mut self, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        match self.progress.task() {
            Task::Deal if self.count_in > 0 => self.end_count_in(now, now),
            Task::Deal => match self.asked() {
                Some(cards) => self.answer(cards.end, now),
                None => self.deal(now, now),
            },
            Task::Gather => {
                self.hasty = self.gather_from.take().is_some_and(|from| now - from < QUICKEST_GATHER_MS);
                self.progress.deal.advance();
                (self.progress.before, self.progress.unvouched) = (None, false);
                (self.news, self.attention) = (None, Attention::Retracing);
                self.stops.clear();
                self.go_on(now);
            }
            Task::Swap => {
                repair::take_own_pile(&mut self.progress, rng)?;
                self.start_afresh(now);
            }
            Task::Count | Task::Nothing => {}
        }
        Ok(())
    }

    /// The present call or page is done. If the timer runs, the next is timed from `since`.
    fn deal(&mut self, since: f64, now: f64) {
        let (cards, was_running) = (self.present(), self.due.is_some());
        self.pace.note(cards.len(), now);
        self.pass(cards.end, now);
        if was_running && self.progress.task() == Task::Deal && self.progress.doubt().is_empty() {
            self.stop();
            self.call_in_time(since);
        } else {
            self.go_on(now);
        }
    }

    /// Moves on to where so many `cards` of this pass are down.
    fn pass(&mut self, cards: usize, now: f64) {
        self.stops.push(self.progress.deal.dealt());
        self.progress.seek(cards);
        self.progress.unvouched = false;
        self.take_as_confirmed();
        self.news = None;
        self.gather_from = (self.progress.task() == Task::Gather).then_some(now);
    }

    fn answer(&mut self, dealt: usize, now: f64) {
        let Some(asked) = self.asked().filter(|asked| (asked.start..=asked.end).contains(&dealt)) else { return };
        if dealt > asked.start {
            self.pass(dealt, now);
        }
        // If all were dealt, so may any later ones that have been shown. If one was not, neither were they.
        if dealt < asked.end {
            self.progress.settle(dealt);
        }
        self.go_on(now);
    }

    fn back(&mut self, now: f64) {
        let progress = &mut self.progress;
        match progress.team().map(|team| team.leg) {
            Some(Leg::Swap) => progress.set_leg(Leg::Share),
            Some(Leg::Excused) => progress.set_leg(Leg::Shuffle),
            Some(Leg::Shuffle) if progress.is_at_start() => progress.set_leg(Leg::Swap),
            _ => {
                progress.shown = progress.shown.max(Some(progress.here()));
                progress.deal.back();
                if progress.is_charting() {
                    // Cards that never came may yet turn up.
                    _ = progress.see(progress.seen.clone(), false, progress.deal.dealt());
                } else if progress.task() == Task::Deal {
                    let first = calls::span(&progress.deal, &self.settings, progress.deal.dealt()).start;
                    progress.deal.seek(self.stops.pop().map_or(first, |stop| stop.max(first)));
                }
            }
        }
        (progress.timed, self.attention) = (false, Attention::Retracing);
        (self.news, self.gather_from, self.hasty) = (None, None, false);
        self.pace.stop();
        self.go_on(now);
    }

    fn confirm(&mut self, now: f64) {
        self.take_as_confirmed();
        if self.progress.timed && self.can_play() {
            self.play(now);
        }
    }

    fn take_as_confirmed(&mut self) {
        self.hasty = false;
        self.progress.set_confirmed(true);
    }

    fn mend(&mut self, repair: Repair, now: f64, rng: &mut impl Rng) -> Result<(), DealError> {
        let next = repair::repaired(&self.progress, repair, rng)?;
        let layout = Some(next.deal.layout()).filter(|&layout| layout != self.progress.deal.layout());
        let is_undo = matches!(repair, Repair::Undo | Repair::Moved(true));
        let caveat = repair::caveat_of_undo(&self.progress).filter(|_| is_undo);
        let is_news = !(matches!(repair, Repair::CarryOn(_)) || next.undoing);
        (self.progress, self.attention) = (next, Attention::Following);
        self.start_afresh(now);
        self.news = is_news.then_some(News { repair, layout, caveat });
        Ok(())
    }

    /// Goes on from a finished deal to another, whose timer waits for the starting order to be confirmed.
    pub fn go_on_to(&mut self, next: Progress, now: f64) {
        (self.progress, self.attention) = (next.replacing(self.progress.clone()), Attention::Following);
        self.progress.revise();
        self.start_afresh(now);
        self.progress.timed = self.settings.is_timed();
    }

    fn change_settings(&mut self, settings: Settings, now: f64) {
        let way = |settings: &Settings| (settings.mode, settings.stride());
        if way(&std::mem::replace(&mut self.settings, settings)) != way(&settings) {
            (self.progress.timed, self.attention) = (false, Attention::Following);
            self.interrupt(now);
        }
    }
}
