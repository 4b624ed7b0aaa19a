//! Undo, not "are you sure": what an act did to the saved data, kept through a reload until the tab is closed.

use leptos::prelude::*;
use platform::storage::Area::{Lasting, Tab};
use serde::{Deserialize, Serialize};

use super::{
    format::Format,
    memory::remembered_as,
    store::{NotSaved, Store, use_store},
};

/// The most acts of one kind that can be taken back.
const MOST_KEPT: usize = 20;

/// The words of an Undo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// What was done: "Deleted “Aces”."
    pub done: String,
    /// The button: "Bring back Aces".
    pub label: String,
    /// What to say once it is taken back: "“Aces” is back."
    pub undone: String,
}

impl Offer {
    pub fn new(done: impl Into<String>, label: impl Into<String>, undone: impl Into<String>) -> Self {
        Self { done: done.into(), label: label.into(), undone: undone.into() }
    }
}

/// A key, with its text before an act and after it.
type Change = (String, Option<String>, Option<String>);
type Act = (Offer, Vec<Change>);

/// The acts of one kind that can be taken back, the latest first. `widgets::UndoLine` offers them.
#[derive(Clone, Copy)]
pub struct Undos {
    key: &'static str,
    formats: &'static [Format],
    store: Store,
    acts: RwSignal<Vec<Act>>,
}

impl Undos {
    /// The `key` is such as `dovetail.undo.stacks`, and the `formats` are all that its acts change.
    pub fn open(key: &'static str, formats: &'static [Format]) -> Self {
        remembered_as(key, || {
            let acts = Tab.read(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
            Self { key, formats, store: use_store(), acts: RwSignal::new(acts) }
        })
    }

    /// Runs `act`, and if it succeeds keeps the way back from whatever it changed.
    pub fn record(self, act: impl FnOnce() -> Result<Offer, String>) -> Result<(), String> {
        let before = self.texts();
        self.keep(act()?, &before);
        Ok(())
    }

    /// The offer to take back the latest act, and how many others wait behind it.
    pub fn latest(self) -> Option<(Offer, usize)> {
        self.acts.read().split_last().map(|((offer, _), earlier)| (offer.clone(), earlier.len()))
    }

    /// Takes back the latest act, and gives the sentence that says so. What has been changed since, in any tab, stays.
    pub fn take_back(self) -> Result<String, String> {
        let (offer, changes) = self.acts.read_untracked().last().cloned().ok_or("There is nothing to take back.")?;
        let undo_all = || changes.iter().try_for_each(|change| self.undo(change));
        self.store.all_or_nothing(&undo_all).map_err(|why| why.to_string())?;
        self.acts.write().pop();
        self.save();
        Ok(offer.undone)
    }

    fn texts(self) -> Vec<(String, String)> {
        let text = |format: &Format| Some((format.key.name().into(), self.store.read(format.key)?));
        self.formats.iter().filter_map(text).chain(self.store.aside_entries()).collect()
    }

    fn keep(self, offer: Offer, before: &[(String, String)]) {
        let after = self.texts();
        let text = |texts: &[(String, String)], key: &str| texts.iter().find(|it| it.0 == key).map(|it| it.1.clone());
        let added = after.iter().filter(|(key, _)| text(before, key).is_none());
        let changes = before.iter().chain(added).map(|(key, _)| (key.clone(), text(before, key), text(&after, key)));
        let changes = changes.filter(|(_, before, after)| before != after).collect();
        self.acts.update(|acts| {
            acts.push((offer, changes));
            acts.drain(..acts.len().saturating_sub(MOST_KEPT));
        });
        self.save();
    }

    fn undo(self, (key, before, after): &Change) -> Result<(), NotSaved> {
        let Some(format) = self.formats.iter().find(|format| format.key.name() == key) else {
            if Lasting.read(key) == *after {
                Lasting.remove(key);
            }
            return before.iter().try_for_each(|text| self.store.keep_aside(text));
        };
        let present = self.store.read(format.key);
        match before {
            Some(before) if present == *after => self.store.write(format.key, before),
            None if present == *after => {
                Lasting.remove(key);
                Ok(())
            }
            _ => match (format.take_back)([&present, before, after].map(Option::as_deref)) {
                Ok(text) => self.store.write(format.key, &text),
                // Whichever text cannot be read, the one that is wanted back is not lost.
                Err(_) => before.iter().try_for_each(|text| self.store.keep_aside(text)),
            },
        }
    }

    /// Saves as many of the latest acts as there is room for. The others last until the page is closed.
    fn save(self) {
        let acts = self.acts.read_untracked();
        let write =
            |from: usize| serde_json::to_string(&acts[from..]).is_ok_and(|text| Tab.write(self.key, &text).is_ok());
        if !(0..acts.len()).any(write) {
            Tab.remove(self.key);
        }
    }
}
