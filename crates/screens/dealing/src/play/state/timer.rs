//! The timer, which counts in and then gives a call at each beat.

use store::deal_settings::Mode;

use super::{Attention, State};
use crate::play::calls;

pub(super) const COUNT_IN: usize = 3;
/// A beat that is later than this is not made up for, or the next call would be rushed.
const LATE_MS: f64 = 100.0;
/// A tap this soon after a beat was meant for what the beat took away.
const REACTION_MS: f64 = 400.0;

impl State {
    pub(super) fn play(&mut self, now: f64) {
        // A page stays as it is, and is not told again.
        if self.settings.mode != Mode::Pages {
            self.stop();
            self.same_card = true;
        }
        (self.progress.timed, self.attention) = (true, Attention::Following);
        self.start_timer(now);
    }

    /// A new deal that the timer is to call. It waits for any question that comes first.
    pub(super) fn begin_timed(&mut self, now: f64) {
        self.stop();
        if self.can_play() { self.start_timer(now) } else { self.call() }
    }

    pub(super) fn start_timer(&mut self, now: f64) {
        if self.settings.mode == Mode::Pages {
            self.call_in_time(now);
        } else {
            (self.count_in, self.due) = (COUNT_IN, Some(now + self.settings.beat()));
        }
    }

    pub(super) fn call_in_time(&mut self, since: f64) {
        self.call();
        self.due = Some(since + calls::wait(&self.progress.deal, &self.settings));
    }

    pub(super) fn beat(&mut self, now: f64) {
        let since = self.due.filter(|due| now - due < LATE_MS).unwrap_or(now);
        match self.count_in {
            0 => {
                self.deal(since, now);
                (self.beaten_at, self.progress.unvouched) = (Some(now), true);
            }
            1 => self.end_count_in(since, now),
            _ => (self.count_in, self.due) = (self.count_in - 1, Some(since + self.settings.beat())),
        }
    }

    pub(super) fn end_count_in(&mut self, since: f64, now: f64) {
        (self.count_in, self.beaten_at) = (0, Some(now));
        self.turn += 1;
        self.call_in_time(since);
    }

    pub(super) fn is_just_beaten(&self, now: f64) -> bool {
        self.progress.timed && self.beaten_at.is_some_and(|at| now - at < REACTION_MS)
    }
}
