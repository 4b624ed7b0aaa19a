//! The browser's storage, as plain text under plain keys.

use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Area {
    /// Kept between visits, and shared by every tab.
    Lasting,
    /// Kept through a reload, for this tab alone.
    Tab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This browser’s storage is full or turned off.")]
pub struct NoRoom;

impl Area {
    pub fn read(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    pub fn write(self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.storage().ok_or(NoRoom)?.set_item(key, text).or(Err(NoRoom))
    }

    pub fn remove(self, key: &str) {
        _ = self.storage().map(|storage| storage.remove_item(key));
    }

    pub fn keys(self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
    }

    fn storage(self) -> Option<Storage> {
        match self {
            Self::Lasting => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }
}

/// Asks the browser not to evict saved data. It needs HTTPS, and Firefox asks the user.
pub fn ask_to_keep() {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"storage".into()) == Ok(true)
        && let Ok(asked) = navigator.storage().persist()
    {
        spawn_local(async { _ = JsFuture::from(asked).await });
    }
}
