//! The list of deals, each with its place. It is small, and can be read without any plan.

use platform::words::{counted, quoted};
use serde::{Deserialize, Serialize};

use crate::{
    Key, Saved,
    deal_settings::{Mode, Settings},
};

/// A start waits for room once so many deals are unfinished. A restore or an Undo may pass it.
pub const MOST_WAITING: usize = 20;
/// A finished deal can still lead on to shuffling the rest, so the latest few are kept.
const FINISHED_KEPT: usize = 3;

/// A point in a deal: so many passes done, and so many cards into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub passes: usize,
    pub cards: usize,
}

/// A stage of a shared shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Leg {
    Share,
    Swap,
    Shuffle,
    /// The player's pile had too few cards to shuffle.
    Excused,
}

/// One deal, and how far it has got. The fields from `shown` on are those of [`Progress`](super::Progress).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub id: u32,
    pub name: Option<String>,
    /// Its own way of dealing and tempo. A deal from a release that kept none gets them when it is resumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tempo: Option<u32>,
    /// None until an uncounted deck has run out.
    pub cards: Option<usize>,
    /// Such as "4 hands of 5", and "Pass 1 of 2 · Card 9 of 52", for lists.
    pub what: String,
    pub status: String,
    pub finished: bool,
    /// The plan that it is a place in.
    pub revision: u32,
    pub at: Mark,
    pub shown: Option<Mark>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<usize>,
    pub leg: Option<Leg>,
    pub confirmed: bool,
    /// Whether the plan's `before` can still be brought back.
    pub undoable: bool,
    pub timed: bool,
    pub unvouched: bool,
    pub undoing: bool,
    /// It is always written out: `true` is shorter than `false`, so that full storage has room for the change.
    pub lost: bool,
}

impl Place {
    /// The same, keeping the way of dealing and the tempo of these settings.
    pub fn dealt_by(self, settings: &Settings) -> Self {
        Self { mode: Some(settings.mode), tempo: Some(settings.tempo), ..self }
    }

    /// The settings that this deal is followed with.
    pub fn settings(&self, usual: Settings) -> Settings {
        let tempo = self.tempo.unwrap_or(usual.tempo).clamp(Settings::TEMPO.min(), Settings::TEMPO.max());
        Settings { mode: self.mode.unwrap_or(usual.mode), tempo, ..usual }
    }

    /// Enough to tell one deal from another, within a sentence.
    pub fn summary(&self) -> String {
        let name = self.name.as_deref().map(|name| quoted(name) + ", ").unwrap_or_default();
        format!("{name}{}: {}", self.what, self.status.replace(" ·", ",").to_lowercase())
    }

    fn is_level_with(&self, other: &Self) -> bool {
        (self.id, self.revision, self.at) == (other.id, other.revision, other.at)
    }
}

/// The one that was used last comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Places(pub Vec<Place>);

impl Places {
    pub fn find(&self, id: u32) -> Option<&Place> {
        self.0.iter().find(|place| place.id == id)
    }

    /// The unfinished deals, the latest first.
    pub fn waiting(&self) -> impl Iterator<Item = &Place> {
        self.0.iter().rev().filter(|place| !place.finished)
    }

    pub(super) fn remove(&mut self, id: u32) -> Option<Place> {
        self.0.iter().position(|place| place.id == id).map(|at| self.0.remove(at))
    }

    /// Makes it the deal last used.
    pub(super) fn put(&mut self, place: Place) {
        self.remove(place.id);
        self.0.push(place);
    }

    pub(super) fn forget_old_results(&mut self) {
        let old = self.0.iter().filter(|place| place.finished).count().saturating_sub(FINISHED_KEPT);
        self.0.extract_if(.., |place| place.finished).take(old).for_each(drop);
    }
}

impl Saved for Places {
    const KEY: Key = Key::DealPlaces;

    fn holds(&self) -> Option<String> {
        match self.waiting().collect::<Vec<_>>()[..] {
            [] => (!self.0.is_empty()).then(|| counted(self.0.len(), "finished deal")),
            [only] => Some(format!("a deal in progress ({})", only.summary())),
            ref several => Some(format!("{} deals in progress", several.len())),
        }
    }

    /// The backup's deals wait behind those that are here. Of two places in one plan, the further counts.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut at = if self.waiting().next().is_some() { 0 } else { self.0.len() };
        let mut warnings = Vec::new();
        for mut theirs in backup.0 {
            // The same deal under another plan is kept beside this one, with its revision for an id.
            let is_same =
                |ours: &&mut Place| ours.revision == theirs.revision && [theirs.id, theirs.revision].contains(&ours.id);
            match self.0.iter_mut().find(is_same) {
                Some(ours) if ours.at < theirs.at => {
                    warnings.push(format!("A deal here moves on to its place in the backup ({}).", theirs.summary()));
                    *ours = Place { id: ours.id, ..theirs };
                }
                Some(ours) if ours.at > theirs.at => {
                    warnings
                        .push(format!("The deal here is the same one, further on, and stays ({}).", ours.summary()));
                }
                Some(_) => {}
                None => {
                    let mut ids = [theirs.id].into_iter().chain(theirs.revision..=u32::MAX);
                    theirs.id = ids.find(|&id| self.find(id).is_none()).unwrap_or_default();
                    self.0.insert(at, theirs);
                    at += 1;
                }
            }
        }
        Ok((!warnings.is_empty()).then(|| warnings.join(" ")))
    }

    /// A deal that has been dealt further since stays as it is.
    fn unmerge(&mut self, before: &Self, after: &Self) {
        for changed in after.0.iter().filter(|&place| before.find(place.id) != Some(place)) {
            let Some(at) = self.0.iter().position(|place| place.is_level_with(changed)) else { continue };
            self.0.splice(at..=at, before.find(changed.id).cloned());
        }
        for removed in before.0.iter().filter(|place| after.find(place.id).is_none()) {
            if self.find(removed.id).is_none() {
                self.0.push(removed.clone());
            }
        }
    }
}
