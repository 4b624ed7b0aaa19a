//! The text under each key, with the rules that keep it from being lost.

use std::collections::HashMap;

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use platform::storage::{self, Area::Lasting, NoRoom};

use super::{
    format::{Key, Unreadable},
    memory::remembered,
};

const OURS: &str = "dovetail.";
const ASIDE: &str = "dovetail.aside.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Not saved. {0}")]
pub struct NotSaved(#[from] NoRoom);

/// Stored text that could not be loaded.
#[derive(Clone, Copy, PartialEq)]
pub struct Found {
    pub key: Key,
    pub why: Unreadable,
    /// Whether there was room for a copy.
    pub copied: bool,
}

/// Text that storage refused, which lasts until the page closes or another tab writes to its key.
#[derive(Clone)]
struct Unsaved {
    text: String,
    stored_before: Option<String>,
}

/// Everything on the shelf at one moment.
pub(super) struct Snapshot {
    stored: Vec<(String, String)>,
    unsaved: HashMap<Key, Unsaved>,
}

#[derive(Clone, Copy)]
pub struct Shelf {
    unsaved: RwSignal<HashMap<Key, Unsaved>>,
    /// Unreadable text that has no copy, and so must not be written over.
    frozen: StoredValue<HashMap<Key, String>>,
    /// What the user has yet to dismiss.
    pub found: RwSignal<Vec<Found>>,
    /// Fires when storage changes other than by a feature's own update: in another tab, or by a restore.
    changed: Trigger,
    asked_to_keep: StoredValue<bool>,
}

pub fn use_shelf() -> Shelf {
    remembered(|| {
        let shelf = Shelf {
            unsaved: RwSignal::default(),
            frozen: StoredValue::default(),
            found: RwSignal::default(),
            changed: Trigger::new(),
            asked_to_keep: StoredValue::default(),
        };
        _ = use_event_listener(window(), ev::storage, move |_| shelf.notify());
        shelf
    })
}

impl Shelf {
    /// Whether some work exists only in this page.
    pub fn has_unsaved(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    /// Everything that has been set aside.
    pub fn aside(self) -> Vec<String> {
        self.track();
        entries(ASIDE).map(|(_, text)| text).collect()
    }

    /// Deletes what was set aside, wherever it still lies, and gives it back for an Undo.
    pub fn delete_aside(self) -> Vec<String> {
        let texts = untrack(|| self.aside());
        entries(OURS).filter(|(_, text)| texts.contains(text)).for_each(|(key, _)| Lasting.remove(&key));
        self.found.write().retain(|found| !found.copied);
        self.notify();
        texts
    }

    /// Stores `text` among the things set aside, unless it is there already. Gives its key if it is new.
    pub fn keep_aside(self, text: &str) -> Result<Option<String>, NotSaved> {
        if untrack(|| self.aside()).iter().any(|kept| kept == text) {
            return Ok(None);
        }
        let key =
            (1..).map(|number| format!("{ASIDE}{number}")).find(|key| Lasting.read(key).is_none()).ok_or(NoRoom)?;
        Lasting.write(&key, text)?;
        self.notify();
        Ok(Some(key))
    }

    pub(super) fn track(self) {
        self.changed.track();
    }

    pub(super) fn notify(self) {
        self.unsaved.maybe_update(|unsaved| {
            unsaved.extract_if(|key, unsaved| unsaved.stored_before != Lasting.read(key.name())).count() > 0
        });
        self.changed.notify();
    }

    pub(super) fn read(self, key: Key) -> Option<String> {
        let stored = Lasting.read(key.name());
        let unsaved = self.unsaved.read_untracked();
        unsaved
            .get(&key)
            .filter(|unsaved| unsaved.stored_before == stored)
            .map(|unsaved| unsaved.text.clone())
            .or(stored)
    }

    /// Stores the text, or changes nothing.
    pub(super) fn write(self, key: Key, text: &str) -> Result<(), NotSaved> {
        let frozen = self.frozen.read_value().get(&key).cloned();
        if let Some(frozen) = frozen.filter(|frozen| Lasting.read(key.name()).as_ref() == Some(frozen)) {
            self.keep_aside(&frozen)?;
        }
        Lasting.write(key.name(), text)?;
        self.unsaved.maybe_update(|unsaved| unsaved.remove(&key).is_some());
        Ok(())
    }

    /// Holds text that could not be stored, so that the work can go on.
    pub(super) fn hold(self, key: Key, text: String) {
        self.unsaved.write().insert(key, Unsaved { text, stored_before: Lasting.read(key.name()) });
    }

    pub(super) fn snapshot(self) -> Snapshot {
        Snapshot { stored: entries(OURS).collect(), unsaved: self.unsaved.get_untracked() }
    }

    /// What has changed is removed first, which leaves room for all that was there.
    pub(super) fn go_back_to(self, Snapshot { stored, unsaved }: Snapshot) {
        entries(OURS).filter(|entry| !stored.contains(entry)).for_each(|(key, _)| Lasting.remove(&key));
        for (key, text) in stored.iter().filter(|(key, _)| Lasting.read(key).is_none()) {
            _ = Lasting.write(key, text);
        }
        self.unsaved.set(unsaved);
    }

    /// Asks the browser, once a visit, not to evict what is saved.
    pub(super) fn ask_to_keep(self) {
        if !std::mem::replace(&mut *self.asked_to_keep.write_value(), true) {
            storage::ask_to_keep();
        }
    }

    /// Keeps a copy of text that cannot be loaded, and notes it for the user.
    pub(super) fn set_aside(self, key: Key, text: &str, why: Unreadable) {
        let copied = self.keep_aside(text).is_ok();
        if !copied {
            self.frozen.write_value().insert(key, text.into());
        } else if why == Unreadable::Damaged {
            // A newer version's data stays in its place until it is written over, since that version may come back.
            Lasting.remove(key.name());
        }
        self.found.update(|found| {
            found.retain(|other| other.key != key);
            found.push(Found { key, why, copied });
        });
    }
}

/// The stored keys that begin with `prefix`, each with its text.
fn entries(prefix: &'static str) -> impl Iterator<Item = (String, String)> {
    let keys = Lasting.keys().into_iter().filter(move |key| key.starts_with(prefix));
    keys.filter_map(|key| Lasting.read(&key).map(|text| (key, text)))
}
