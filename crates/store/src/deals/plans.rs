//! The plans of the deals. They are large, so no call reads or writes them.

use serde::{Deserialize, Serialize};

use super::{places::Place, progress::Progress};
use crate::{Key, Saved};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plans {
    /// Counts the times that a deal was resumed. An Undo puts back the earlier text of a key that has not changed, so
    /// without this, undoing a restore would take the plan from a deal that has been dealt further.
    pub(super) resumed: u32,
    /// Each is as it was at its start or its last repair.
    pub(super) plans: Vec<Progress>,
}

impl Plans {
    pub(super) fn find(&self, revision: u32) -> Option<&Progress> {
        self.plans.iter().find(|plan| plan.revision == revision)
    }

    /// The deal at this place.
    pub fn load(&self, place: &Place) -> Option<Progress> {
        self.find(place.revision)?.clone().at(place)
    }

    pub fn add(&mut self, plan: &Progress) {
        if self.find(plan.revision).is_none() {
            self.plans.push(plan.clone());
        }
    }

    pub(super) fn keep_only(&mut self, places: &[Place]) {
        self.plans.retain(|plan| places.iter().any(|place| place.revision == plan.revision));
    }
}

impl Saved for Plans {
    const KEY: Key = Key::DealPlans;

    fn holds(&self) -> Option<String> {
        (!self.plans.is_empty()).then(|| "dealing instructions".into())
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        backup.plans.iter().for_each(|plan| self.add(plan));
        Ok(None)
    }

    /// It drops none, since only the places know which are needed. The others go at the next start.
    fn unmerge(&mut self, before: &Self, _after: &Self) {
        before.plans.iter().for_each(|plan| self.add(plan));
    }
}
