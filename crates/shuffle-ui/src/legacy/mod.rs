//! What the screens that have not yet been moved to the shared shape are built on. Nothing new may use it.
#![allow(dead_code, unused_imports)]

pub mod notices;
pub mod platform;
pub mod reactive;
pub mod route;
pub mod widgets;

pub mod saved {
    pub use crate::saved::*;

    pub fn peek<T: Saved>() -> Option<T> {
        decode(&crate::platform::storage::Area::Lasting.read(T::KEY.name())?).ok()
    }
}
