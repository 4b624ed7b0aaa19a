//! A deal that another tab, or a restore, has moved on or replaced.

use super::{Attention, State};
use crate::sitting::Sitting;

impl State {
    /// This tab only watches until it is used, since the other is being followed.
    pub(super) fn catch_up(&mut self, saved: Sitting) {
        self.stop();
        (self.panel, self.news, self.gather_from, self.hasty) = (None, None, None, false);
        self.stops.clear();
        self.attention = Attention::Interrupted;
        if saved.id == self.sitting.id {
            (self.sitting, self.usurper) = (saved, None);
        } else {
            self.usurper = Some(saved);
        }
    }

    pub(super) fn switch(&mut self, to_other: bool, now: f64) {
        let Some(other) = self.usurper.take() else { return };
        self.sitting = if to_other { other } else { self.sitting.clone().replacing(Some(other)) };
        self.interrupt(now);
    }
}
