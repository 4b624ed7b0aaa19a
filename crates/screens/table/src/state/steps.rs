//! Changes to the list of steps, and going along it.

use shuffle_core::table::Step;

use super::{Change, MAX_STEPS, Refusal, Setup, Table, history::Extent};

impl Table {
    pub(super) fn queue(&mut self, steps: Vec<Step>) -> Result<(), Refusal> {
        let done = self.setup.done;
        if done + steps.len() > MAX_STEPS {
            return Err(Refusal::TooManySteps);
        }
        self.arrangement.expect(done, &steps).map_err(Refusal::Misfit)?;
        let queued = self.setup.with_steps([self.setup.made(), &steps].concat(), done);
        let before = std::mem::replace(&mut self.setup, queued);
        if done < before.steps.len() || before.ending != self.setup.ending {
            // Undoing the first of the new steps brings back the steps or the ending that they displaced.
            self.earlier.leave(before, Extent::Steps, (done, done + 1));
        }
        self.later.clear();
        Ok(())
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

    pub(super) fn delete(&mut self, at: usize) -> Option<Change> {
        let mut steps = self.setup.steps.clone();
        let deleted = (at < steps.len()).then(|| steps.remove(at))?;
        let done = self.setup.done - usize::from(at < self.setup.done);
        self.replace(self.setup.with_steps(steps, done), Extent::Steps);
        Some(Change::Deleted(deleted))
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
        if setup != self.setup {
            let done = setup.done;
            let before = self.swap(setup);
            self.earlier.leave(before, extent, (done, done));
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
