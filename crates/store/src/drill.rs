//! What the trainer was last set to ask, and what it has on show.

use platform::storage::Area::Tab;
use serde::{Deserialize, Serialize};
use shuffle_core::table::trainer::Turn;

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

const ON_SHOW: &str = "dovetail.on-show";

/// What the trainer has on show. It outlasts a reload, and each tab has its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnShow {
    /// The link of the drill that it belongs to.
    pub link: String,
    pub turn: Turn,
    /// Whether the turn's question has been missed, and its correction is showing.
    pub missed: bool,
    /// Whether a round has ended. Its score shows next, after any correction.
    pub ended: bool,
    /// What is said of the last answer.
    pub verdict: String,
}

impl OnShow {
    pub fn of(link: String, turn: Turn) -> Self {
        Self { link, turn, missed: false, ended: false, verdict: String::new() }
    }

    pub fn load() -> Option<Self> {
        serde_json::from_str(&Tab.read(ON_SHOW)?).ok()
    }

    /// Without room, a reload only draws another question.
    pub fn keep(&self) {
        if !serde_json::to_string(self).is_ok_and(|text| Tab.write(ON_SHOW, &text).is_ok()) {
            Tab.remove(ON_SHOW);
        }
    }
}
