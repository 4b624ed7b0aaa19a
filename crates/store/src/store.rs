//! The text under each key, with the rules that keep it from being lost.

use leptos::{ev, prelude::*};
use platform::{
    events,
    storage::{
        self,
        Area::{Lasting, Tab},
        NoRoom,
    },
};

use super::{
    format::{Key, Unreadable},
    memory::remembered,
};

const OURS: &str = "dovetail.";
/// In the tab’s own storage, which has room of its own: unsaved text, and the stored text that it replaces.
const UNSAVED: &str = "unsaved.";
const REPLACED: &str = "replaced.";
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

#[derive(Clone)]
struct Unsaved {
    key: String,
    text: String,
    stored_before: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Store {
    /// Text that storage refused, which lasts until the tab is closed or another writes to its key.
    unsaved: RwSignal<Vec<Unsaved>>,
    /// Unreadable text that has no copy, and so must not be written over.
    frozen: StoredValue<Vec<(Key, String)>>,
    /// What the user has yet to dismiss.
    pub found: RwSignal<Vec<Found>>,
    /// Fires when storage changes other than by a feature's own update: in another tab, or by a restore.
    changed: Trigger,
    asked_to_keep: StoredValue<bool>,
}

pub fn use_store() -> Store {
    remembered(|| {
        let store = Store {
            unsaved: RwSignal::new(Tab.keys().iter().filter_map(|key| Unsaved::load(key)).collect()),
            frozen: StoredValue::default(),
            found: RwSignal::default(),
            changed: Trigger::new(),
            asked_to_keep: StoredValue::default(),
        };
        events::listen(window(), ev::storage, move |_| store.notify());
        store.notify();
        store
    })
}

impl Store {
    /// Whether some work exists only in this page.
    pub fn has_unsaved(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    /// Everything that has been set aside.
    pub fn aside(self) -> Vec<String> {
        self.track();
        entries(ASIDE).map(|(_, text)| text).collect()
    }

    /// Deletes what was set aside, wherever it still lies.
    pub fn delete_aside(self) {
        let texts = untrack(|| self.aside());
        entries(OURS).filter(|(_, text)| texts.contains(text)).for_each(|(key, _)| Lasting.remove(&key));
        self.found.write().retain(|found| !found.copied);
        self.notify();
    }

    pub(super) fn aside_entries(self) -> impl Iterator<Item = (String, String)> {
        entries(ASIDE)
    }

    /// Stores `text` among the things set aside, unless it is there already.
    pub(super) fn keep_aside(self, text: &str) -> Result<(), NotSaved> {
        if entries(ASIDE).all(|(_, kept)| kept != text) {
            let free = (1..).map(|number| format!("{ASIDE}{number}")).find(|key| Lasting.read(key).is_none());
            Lasting.write(&free.ok_or(NoRoom)?, text)?;
            self.notify();
        }
        Ok(())
    }

    pub(super) fn track(self) {
        self.changed.track();
    }

    pub(super) fn notify(self) {
        self.forget_unsaved(&|unsaved| unsaved.stored_before != Lasting.read(&unsaved.key));
        self.changed.notify();
    }

    pub(super) fn read(self, key: Key) -> Option<String> {
        let (stored, unsaved) = (Lasting.read(key.name()), self.unsaved.read_untracked());
        let held = unsaved.iter().find(|unsaved| unsaved.key == key.name() && unsaved.stored_before == stored);
        held.map(|unsaved| unsaved.text.clone()).or(stored)
    }

    /// Stores the text, or changes nothing.
    pub(super) fn write(self, key: Key, text: &str) -> Result<(), NotSaved> {
        let frozen = self.frozen.read_value().iter().rfind(|frozen| frozen.0 == key).map(|frozen| frozen.1.clone());
        if let Some(frozen) = frozen.filter(|frozen| Lasting.read(key.name()).as_ref() == Some(frozen)) {
            self.keep_aside(&frozen)?;
        }
        Lasting.write(key.name(), text)?;
        self.forget_unsaved(&|unsaved| unsaved.key == key.name());
        Ok(())
    }

    /// Holds text that could not be stored, so that the work can go on.
    pub(super) fn hold(self, key: Key, text: String) {
        self.forget_unsaved(&|unsaved| unsaved.key == key.name());
        let unsaved = Unsaved { key: key.name().into(), text, stored_before: Lasting.read(key.name()) };
        unsaved.keep();
        self.unsaved.write().push(unsaved);
    }

    fn forget_unsaved(self, is_over: &dyn Fn(&Unsaved) -> bool) {
        self.unsaved.maybe_update(|all| all.extract_if(.., |it| is_over(it)).inspect(Unsaved::forget).count() > 0);
    }

    /// Runs `write`, and if it fails puts everything back as it was.
    pub(super) fn all_or_nothing(self, write: &dyn Fn() -> Result<(), NotSaved>) -> Result<(), NotSaved> {
        let (stored, unsaved) = (Vec::from_iter(entries(OURS)), self.unsaved.get_untracked());
        let written = write();
        if written.is_err() {
            // What has changed is removed first, which leaves room for all that was there.
            entries(OURS).filter(|entry| !stored.contains(entry)).for_each(|(key, _)| Lasting.remove(&key));
            for (key, text) in stored.iter().filter(|(key, _)| Lasting.read(key).is_none()) {
                _ = Lasting.write(key, text);
            }
            unsaved.iter().for_each(Unsaved::keep);
            self.unsaved.set(unsaved);
        }
        self.notify();
        written
    }

    /// Asks the browser, once a visit, not to evict what is saved, as soon as that `is_work` of the user's.
    pub(super) fn ask_to_keep(self, is_work: &dyn Fn() -> bool) {
        if !self.asked_to_keep.get_value() && is_work() {
            self.asked_to_keep.set_value(true);
            storage::ask_to_keep();
        }
    }

    /// Keeps a copy of text that cannot be loaded, and notes it for the user.
    pub(super) fn set_aside(self, key: Key, text: &str, why: Unreadable) {
        let copied = self.keep_aside(text).is_ok();
        if !copied {
            self.frozen.write_value().push((key, text.into()));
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

impl Unsaved {
    fn load(tab_key: &str) -> Option<Self> {
        let key = tab_key.strip_prefix(UNSAVED)?;
        Some(Self { key: key.into(), text: Tab.read(tab_key)?, stored_before: Tab.read(&format!("{REPLACED}{key}")) })
    }

    /// Has it outlast a reload, if there is room.
    fn keep(&self) {
        let replaced =
            self.stored_before.iter().try_for_each(|text| Tab.write(&format!("{REPLACED}{}", self.key), text));
        _ = replaced.and_then(|()| Tab.write(&format!("{UNSAVED}{}", self.key), &self.text));
    }

    fn forget(&self) {
        [UNSAVED, REPLACED].iter().for_each(|prefix| Tab.remove(&format!("{prefix}{}", self.key)));
    }
}

/// The stored keys that begin with `prefix`, each with its text.
fn entries(prefix: &'static str) -> impl Iterator<Item = (String, String)> {
    let keys = Lasting.keys().into_iter().filter(move |key| key.starts_with(prefix));
    keys.filter_map(|key| Lasting.read(&key).map(|text| (key, text)))
}
