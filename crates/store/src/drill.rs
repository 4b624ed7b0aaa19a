//! What the trainer was last set to ask.

use serde::{Deserialize, Serialize};

use super::{
    format::{Key, Saved},
    per_tab::PerTab,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedDrill {
    /// The trainer's link, which has the stack, the kind of question and the range.
    pub link: String,
    /// The stack that the trainer last saw on the Table, as links write it.
    #[serde(default)]
    pub followed: Option<String>,
}

impl PerTab for SavedDrill {}

impl Saved for SavedDrill {
    const KEY: Key = Key::Drill;

    fn holds(&self) -> Option<String> {
        (!self.link.is_empty()).then(|| Self::KEY.what().into())
    }

    /// A drill that has been chosen here stays.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        if self.link.is_empty() {
            *self = backup;
        }
        Ok(None)
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        if self == after {
            self.clone_from(before);
        }
    }
}
