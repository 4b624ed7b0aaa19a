//! A feature's saved data, as a signal.

use leptos::prelude::*;

use super::{
    format::{self, Saved},
    memory::remembered,
    store::{NotSaved, Store, use_store},
};

/// Saved data that follows other tabs. A change is applied to what is stored at that moment, never to an old copy,
/// so write a change as "remove the stack of this name", and not "set the list to this".
pub struct Stored<T> {
    store: Store,
    value: RwSignal<T>,
    /// The stored text that `value` came from.
    seen: StoredValue<Option<String>>,
}

impl<T: Saved> Stored<T> {
    /// Every caller gets the same handle, and it stays good until the page is closed.
    pub fn open() -> Self {
        remembered(|| {
            let stored = Self { store: use_store(), value: RwSignal::default(), seen: StoredValue::default() };
            stored.refresh();
            Effect::new(move || {
                stored.store.track();
                stored.refresh();
            });
            stored
        })
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.value.read())
    }

    /// For work that must go on, such as a deal. If storage refuses the change, it lasts until the page is closed,
    /// and a warning stands above every screen until it is saved.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.refresh();
        let result = change(&mut self.value.write());
        let text = format::encode(&*self.value.read_untracked());
        if self.save(&self.value.read_untracked(), &text).is_err() {
            self.store.hold(T::KEY, text.clone());
        }
        self.seen.set_value(Some(text));
        result
    }

    /// For an act that claims to save or delete something. If `change` or storage refuses, nothing has changed,
    /// and the caller shows why beside the control.
    pub fn try_update<R, E: ToString>(self, change: impl FnOnce(&mut T) -> Result<R, E>) -> Result<R, String> {
        self.refresh();
        let mut value: T =
            self.seen.read_value().as_deref().and_then(|text| format::decode(text).ok()).unwrap_or_default();
        let result = change(&mut value).map_err(|why| why.to_string())?;
        let text = format::encode(&value);
        self.save(&value, &text).map_err(|why| why.to_string())?;
        self.value.set(value);
        self.seen.set_value(Some(text));
        Ok(result)
    }

    fn save(self, value: &T, text: &str) -> Result<(), NotSaved> {
        self.store.write(T::KEY, text)?;
        self.store.ask_to_keep(&|| value.holds().is_some());
        Ok(())
    }

    fn refresh(self) {
        let text = self.store.read(T::KEY);
        if *self.seen.read_value() != text {
            let load = |text| format::decode(text).inspect_err(|&why| self.store.set_aside(T::KEY, text, why)).ok();
            self.value.set(text.as_deref().and_then(load).unwrap_or_default());
            self.seen.set_value(text);
        }
    }
}

impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Stored<T> {}
