//! The browser's local storage, as plain text under plain keys.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::{files, page};

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// Says whether the text was stored: storage may be full or turned off.
#[must_use]
pub fn write(key: &str, text: &str) -> bool {
    local().is_some_and(|storage| storage.set_item(key, text).is_ok())
}

pub fn remove(key: &str) {
    _ = local().map(|storage| storage.remove_item(key));
}

pub fn keys() -> Vec<String> {
    let Some(storage) = local() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
}

/// Calls `changed` when another tab writes to `key`, for as long as the calling component lives.
pub fn watch(key: String, changed: Box<dyn Fn()>) {
    page::listen(&window(), "storage", move |event| {
        if event.unchecked_ref::<StorageEvent>().key().is_none_or(|written| written == key) {
            changed();
        }
    });
}

/// Asks the browser not to evict saved data. It needs HTTPS, and Firefox asks the user.
pub fn ask_to_keep() {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"storage".into()) == Ok(true)
        && let Ok(asked) = navigator.storage().persist()
    {
        files::settle(asked, drop);
    }
}
