//! Changes to the list of steps, and going along it.

use shuffle_core::table::Step;

use super::{Change, Edit, Latest, MAX_STEPS, Refusal, Setup, Table, history::Extent};

impl Table {
    /// Puts steps after those that are made, and gives how many will then be made. Only a slip gives way to them.
    pub(super) fn queue(&mut self, steps: Vec<Step>, latest: Latest) -> Result<usize, Refusal> {
        let (done, end) = (self.setup.done, self.setup.done + steps.len());
        if done < self.setup.steps.len() && latest != Latest::UndidSlip {
            self.revise(Setup { done, ..self.setup.edited(&Edit::insert(done, steps))? });
            return Ok(end);
        }
        if end > MAX_STEPS {
            return Err(Refusal::TooManySteps);
        }
        self.arrangement.expect(done, &steps).map_err(Refusal::Misfit)?;
        let queued = self.setup.with_steps([self.setup.made(), &steps].concat(), done);
        let before = std::mem::replace(&mut self.setup, queued);
        self.earlier.forget_slip();
        if done < before.steps.len() || before.ending != self.setup.ending {
            // Undoing the first of the new steps brings back the slip or the ending that they displaced.
            let extent = if before.ending.is_some() { Extent::Steps } else { Extent::Slip };
            self.earlier.leave(before, extent, (done, done + 1));
        }
        self.later.clear();
        self.latest = if end == done + 1 { Latest::Added } else { Latest::Other };
        Ok(end)
    }

    pub(super) fn seek(&mut self, to: usize) -> Change {
        let to = to.min(self.setup.steps.len());
        let from = std::mem::replace(&mut self.setup.done, to);
        self.arrangement.follow(&self.setup, from);
        match from.abs_diff(to) {
            1 if to > from => Change::Made(self.setup.steps[from].clone()),
            1 => Change::Undid(self.setup.steps[to].clone()),
            _ => Change::Sought,
        }
    }

    /// Changes the list. Undo takes that back wherever in the list the cards have been taken since.
    pub(super) fn revise(&mut self, setup: Setup) {
        let due = (0, setup.steps.len());
        self.displace(setup, Extent::Steps, due);
    }

    /// All the typing in one note is one change to Undo.
    pub(super) fn write_note(&mut self, number: usize, note: String, latest: Latest) {
        if number > self.setup.steps.len() || note == self.setup.note(number) {
            return self.latest = latest;
        }
        let mut noted = self.setup.clone();
        noted.set_note(number, note);
        if latest == Latest::Noted(number) {
            self.setup = noted
        } else {
            self.revise(noted)
        }
        self.latest = Latest::Noted(number);
    }

    pub(super) fn undo(&mut self) -> Change {
        let done = self.setup.done;
        let Some(setup) = self.earlier.take(&self.setup, done == 0, &mut self.later) else {
            return self.seek(done.saturating_sub(1));
        };
        self.swap(setup);
        Change::Undone
    }

    pub(super) fn redo(&mut self) -> Change {
        let done = self.setup.done;
        let Some(setup) = self.later.take(&self.setup, done == self.setup.steps.len(), &mut self.earlier) else {
            return self.seek(done + 1);
        };
        self.swap(setup);
        Change::Redone
    }

    pub(super) fn replace(&mut self, setup: Setup, extent: Extent) {
        let due = (setup.done, setup.done);
        self.displace(setup, extent, due);
    }

    fn displace(&mut self, setup: Setup, extent: Extent, due: (usize, usize)) {
        if setup != self.setup {
            let before = self.swap(setup);
            self.earlier.leave(before, extent, due);
            self.later.clear();
        }
    }

    /// Lays out another setup, and gives back the old one.
    fn swap(&mut self, setup: Setup) -> Setup {
        if setup.start != self.setup.start {
            self.face_up.iter_mut().for_each(Vec::clear);
        }
        self.arrangement.switch(&self.setup, &setup);
        std::mem::replace(&mut self.setup, setup)
    }
}
