//! The address bar and the browser's history.

use std::{cell::RefCell, time::Duration};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

use super::page;

/// Whether Back should return to the view before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Push,
    Replace,
}

/// Safari throws after 100 changes of address in ten seconds, and a slider makes more.
/// So a burst is written at once, and after it only the newest address, at this interval.
const INTERVAL_MS: f64 = 250.0;
const BURST: f64 = 50.0;

#[derive(Default)]
struct Writer {
    /// When all the writes so far will have been paid for, at one an interval.
    clear_at: f64,
    waiting: Option<TimeoutHandle>,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn drop_waiting_write() {
    if let Some(timer) = WRITER.with_borrow_mut(|writer| writer.waiting.take()) {
        timer.clear();
    }
}

/// Calls `opened` with the address's fragment now, and whenever anything but [`write`] changes it.
pub fn follow(opened: impl Fn(&str) + 'static) {
    opened(&fragment());
    window_event_listener(ev::hashchange, move |_| {
        drop_waiting_write();
        opened(&fragment());
    });
}

pub fn write(link: String, history: History) {
    drop_waiting_write();
    if link == fragment() {
        return;
    }
    WRITER.with_borrow_mut(|writer| {
        let now = page::now();
        if writer.clear_at - now > BURST * INTERVAL_MS {
            let delay = Duration::from_millis(INTERVAL_MS as u64);
            writer.waiting = set_timeout_with_handle(move || write(link, history), delay).ok();
            return;
        }
        writer.clear_at = writer.clear_at.max(now) + INTERVAL_MS;
        _ = window().history().and_then(|entries| match history {
            History::Push => entries.push_state_with_url(&JsValue::NULL, "", Some(&link)),
            History::Replace => entries.replace_state_with_url(&JsValue::NULL, "", Some(&link)),
        });
    });
}

pub fn go(link: &str) {
    _ = window().location().set_hash(link);
}

/// The whole address of a link, for sharing.
pub fn absolute(link: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{link}", here.split('#').next().unwrap_or_default())
}
