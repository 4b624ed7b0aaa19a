//! What Undo and Redo restore, beyond going along the list of steps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::setup::Setup;

/// How much of a setup a change replaced. Marks and questions outlast the undoing of a change to the steps.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Extent {
    Steps,
    Everything,
}

/// The setups that lie one way in time, the nearest last.
#[derive(Default)]
pub struct Trail(pub Vec<Stop<Setup>>);

#[derive(Serialize, Deserialize)]
pub struct Stop<S> {
    pub setup: S,
    pub extent: Extent,
    /// It is restored once so many of the present steps are done.
    pub due: RangeInclusive<usize>,
}

impl Trail {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn leave(&mut self, setup: Setup, extent: Extent, due: RangeInclusive<usize>) {
        self.0.push(Stop { setup, extent, due });
    }

    /// The nearest setup, if it is due or the list has no step left this way. `present` is left on the `other` trail.
    pub fn take(&mut self, present: &Setup, is_at_end: bool, other: &mut Self) -> Option<Setup> {
        let Stop { mut setup, extent, .. } = self.0.pop_if(|stop| is_at_end || stop.due.contains(&present.done))?;
        if let Extent::Steps = extent {
            (setup.marks, setup.questions) = (present.marks.clone(), present.questions.clone());
        }
        other.leave(present.clone(), extent, setup.done..=setup.done);
        Some(setup)
    }
}
