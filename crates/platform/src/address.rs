//! The address bar and the browser's history.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{page, storage::Area::Tab};

/// Whether Back should return to the view before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Push,
    Replace,
}

/// Older Safari throws after 100 changes of address in 30 seconds, and a slider makes more.
/// So a burst is written at once, and after it only the newest address, at this interval: 95 in all.
const INTERVAL_MS: f64 = 600.0;
const BURST: f64 = 44.0;

/// Where the tab notes its latest write: the address that it replaces, and the new one. The note outlasts the write,
/// since a reload that has already begun loads the old address.
const LATEST_WRITE: &str = "dovetail.address";

/// Makes the write that a reload came too soon for.
pub fn catch_up() {
    if let Some((_, link)) = Tab.read(LATEST_WRITE).unwrap_or_default().split_once('\n').filter(|it| it.0 == fragment())
        && !is_newly_opened()
    {
        _ = record(link, History::Replace);
    }
    Tab.remove(LATEST_WRITE);
}

/// Whether the page came by a link or a typed address, and not by a reload or Back.
fn is_newly_opened() -> bool {
    let load = window().performance().map(|timing| timing.get_entries_by_type("navigation").get(0));
    load.and_then(|load| js_sys::Reflect::get(&load, &"type".into()).ok()).is_some_and(|kind| kind == "navigate")
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go(fragment: &str) {
    _ = window().location().set_hash(fragment);
}

/// The whole address of a link, for sharing.
pub fn absolute(link: impl ToString) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{}", here.split('#').next().unwrap_or_default(), link.to_string())
}

/// Changes the address without opening it, no faster than browsers allow. That has the browser restyle the page at
/// once, so a move or a setting is painted first.
#[derive(Clone, Copy, Default)]
pub struct Writer(StoredValue<Queue>);

#[derive(Default)]
struct Queue {
    /// When all the writes so far will have been paid for, at one an interval.
    clear_at: f64,
    waiting: Option<(String, History)>,
    /// What [`Writer::keep`] notes.
    latest: String,
    /// The address as it was last read or written. If it has changed since, `hashchange` is on its way.
    known: String,
}

impl Queue {
    /// The write that waits, unless it has been overtaken by a link.
    fn take(&mut self) -> Option<(String, History)> {
        self.waiting.take().filter(|(link, _)| self.known == fragment() && *link != self.known)
    }

    fn record(&mut self, link: &str, history: History) -> bool {
        let is_done = record(link, history).is_ok();
        self.known = fragment();
        is_done
    }
}

impl Writer {
    pub fn write(self, link: String, history: History) {
        if history == History::Push && matches!(self.0.read_value().waiting, Some((_, History::Replace))) {
            self.settle();
        }
        let displaced = self.0.write_value().waiting.take();
        let must_push = matches!(displaced, Some((_, History::Push)));
        // After a new entry, Back may lead to the old address while a reload is starting.
        let is_entry = must_push || history == History::Push;
        self.0.write_value().latest = if is_entry { String::new() } else { format!("{}\n{link}", fragment()) };
        self.0.write_value().waiting = Some((link, if is_entry { History::Push } else { History::Replace }));
        match (displaced, history) {
            (None, History::Push) => self.flush(),
            (None, History::Replace) => page::after_paint(move || self.flush()),
            (Some(_), _) => {}
        }
    }

    /// Makes a write that is still waiting, since its entry is about to be left, and Back should find it as it was.
    pub fn settle(self) {
        let mut queue = self.0.write_value();
        if queue.take().is_some_and(|(link, history)| queue.record(&link, history)) {
            queue.clear_at += INTERVAL_MS;
        }
    }

    /// Drops a write that is still waiting, since the address has moved on.
    pub fn cancel(self) {
        let mut queue = self.0.write_value();
        (queue.waiting, queue.latest, queue.known) = (None, String::new(), fragment());
    }

    /// Notes the latest write, for [`catch_up`].
    pub fn keep(self) {
        _ = Tab.write(LATEST_WRITE, &self.0.read_value().latest);
    }

    fn flush(self) {
        let (mut queue, now) = (self.0.write_value(), page::now());
        let Some((link, history)) = queue.take() else { return };
        if queue.clear_at - now <= BURST * INTERVAL_MS && queue.record(&link, history) {
            queue.clear_at = queue.clear_at.max(now) + INTERVAL_MS;
        } else {
            queue.waiting = Some((link, history));
            set_timeout(move || self.flush(), Duration::from_secs_f64(INTERVAL_MS / 1000.0));
        }
    }
}

fn record(link: &str, history: History) -> Result<(), JsValue> {
    let entries = window().history()?;
    match history {
        History::Push => entries.push_state_with_url(&JsValue::NULL, "", Some(link)),
        History::Replace => entries.replace_state_with_url(&JsValue::NULL, "", Some(link)),
    }
}
