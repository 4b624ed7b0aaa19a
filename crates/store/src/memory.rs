//! Views remember: state that outlives its component, until the page is closed.

use std::{
    any::{Any, TypeId, type_name_of_val},
    collections::HashMap,
};

use leptos::prelude::*;

#[derive(Clone)]
struct Memory {
    /// The app's own, which is never cleaned up.
    owner: Owner,
    kept: StoredValue<HashMap<(TypeId, String), Box<dyn Any + Send + Sync>>>,
}

pub fn provide_memory() {
    provide_context(Memory { owner: Owner::new(), kept: StoredValue::default() });
}

/// What `make` made when the calling function first ran: a signal, or a handle that holds signals.
/// A function can remember one value of each type. Its line cannot be the key, since a release strips those.
///
/// ```ignore
/// let state = remembered(|| RwSignal::new(State::default()));
/// ```
pub fn remembered<T: Copy + Send + Sync + 'static>(make: impl FnOnce() -> T) -> T {
    remembered_as(type_name_of_val(&make), make)
}

/// As [`remembered`], for a function that serves several things, each with its own name.
pub fn remembered_as<T: Copy + Send + Sync + 'static>(name: &str, make: impl FnOnce() -> T) -> T {
    let (Memory { owner, kept }, key) = (expect_context(), (TypeId::of::<T>(), name.to_owned()));
    let found = kept.read_value().get(&key).and_then(|value| value.downcast_ref().copied());
    found.unwrap_or_else(|| {
        let made = owner.with(|| untrack(make));
        kept.write_value().insert(key, Box::new(made));
        made
    })
}
