//! Work in hand. Each tab has its own copy, which outlasts a reload, and a new visit starts from the latest.

use std::{cell::Cell, rc::Rc};

use leptos::{ev, prelude::*};
use platform::{events, page, route::use_router, storage::Area::Tab};

use super::{
    format::{Saved, Unreadable, decode, encode},
    store::{Store, use_store},
};

pub trait PerTab: Saved + Clone + PartialEq {
    /// Keeps what it can of the `stored` value that it is written over. This tab last saved `own`.
    fn displace(&mut self, _stored: Self, _own: &Self) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// This tab had it before a reload.
    Tab,
    /// Another tab saved it, perhaps long ago.
    EarlierVisit,
}

/// What `open` makes of this tab's copy, or else of the latest. A value that it cannot open is set aside.
pub fn load<T: PerTab, R>(open: impl Fn(T) -> Option<R>) -> Option<(R, Origin)> {
    if let Some(own) = Tab.read(T::KEY.name()).and_then(|text| open(decode(&text).ok()?)) {
        return Some((own, Origin::Tab));
    }
    read(use_store(), open).map(|latest| (latest, Origin::EarlierVisit))
}

/// Saves `present()` after each paint that follows a change to what `track` reads, and before the page is left, for
/// as long as the calling component lives. Nothing lasting is written while it is the same as `saved`, and nothing at
/// all while a bad link is being reported.
pub fn keep_saved<T: PerTab>(
    saved: StoredValue<T>,
    track: impl Fn() + 'static,
    present: impl Fn() -> T + Copy + 'static,
) {
    // A save that is due is made even if the component has gone.
    let (store, router, is_due) = (use_store(), use_router(), Rc::new(Cell::new(false)));
    let due = is_due.clone();
    let save = move || {
        if due.take() && untrack(|| router.problem()).is_none() {
            write(store, &mut *saved.write_value(), untrack(present));
        }
    };
    let on_leaving = save.clone();
    events::listen(window(), ev::pagehide, move |_| on_leaving());
    Effect::new(move || {
        track();
        if !is_due.replace(true) {
            page::after_paint(save.clone());
        }
    });
}

fn write<T: PerTab>(store: Store, saved: &mut T, own: T) {
    if Tab.write(T::KEY.name(), &encode(&own)).is_err() {
        // An old copy would be taken for this tab's work.
        Tab.remove(T::KEY.name());
    }
    if own != *saved {
        let mut latest = own.clone();
        if let Some(stored) = read(store, Some) {
            latest.displace(stored, saved);
        }
        let text = encode(&latest);
        if store.write(T::KEY, &text).is_err() {
            store.hold(T::KEY, text);
        }
        *saved = own;
    }
}

fn read<T: Saved, R>(store: Store, open: impl Fn(T) -> Option<R>) -> Option<R> {
    let text = store.read(T::KEY)?;
    let opened = decode(&text).and_then(|value| open(value).ok_or(Unreadable::Damaged));
    opened.inspect_err(|&why| store.set_aside(T::KEY, &text, why)).ok()
}
