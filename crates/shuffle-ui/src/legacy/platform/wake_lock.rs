//! Keeping the screen awake. web-sys has no stable binding for this, so the calls are made by name.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::files;

/// Keeps the screen on, at most for as long as the component that made it lives.
#[derive(Clone, Copy)]
pub struct WakeLock(StoredValue<State, LocalStorage>);

enum State {
    Free,
    Asking,
    Granted(Sentinel),
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

impl WakeLock {
    pub fn new() -> Self {
        Self(StoredValue::new_local(State::Free))
    }

    /// Asks for the lock unless it is held. Call it often: a browser may refuse until there has been a tap, and
    /// takes the lock back whenever the page is hidden. Over plain HTTP there is none to be had.
    pub fn hold(self) {
        let wanted = self.0.try_with_value(|state| match state {
            State::Free => true,
            State::Asking => false,
            State::Granted(sentinel) => property(&sentinel.0, "released").is_truthy(),
        });
        if wanted == Some(true)
            && let Some(asked) = call(&property(&window().navigator(), "wakeLock"), "request", &"screen".into())
        {
            self.0.set_value(State::Asking);
            files::settle(Promise::resolve(&asked), move |granted| {
                self.0.try_set_value(granted.map_or(State::Free, |sentinel| State::Granted(Sentinel(sentinel))));
            });
        }
    }
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method).dyn_ref::<Function>()?.call1(object, argument).ok()
}
