//! Keeping the screen awake. web-sys has no stable binding for this, so the calls are made by name.

use js_sys::{Function, Promise, Reflect};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::events;

enum Lock {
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

/// Keeps the screen on for as long as the calling component lives.
///
/// A browser may refuse until there has been a tap, and takes the lock back whenever the page is hidden, so it is
/// asked for again at each tap, key and return. There is none over plain HTTP, or on a home screen before iOS 18.4.
pub fn use_wake_lock() {
    let lock = StoredValue::new_local(Lock::Free);
    hold(lock);
    events::listen(window(), ev::click, move |_| hold(lock));
    events::listen(window(), ev::keydown, move |_| hold(lock));
    events::listen(document(), ev::visibilitychange, move |_| hold(lock));
}

fn hold(lock: StoredValue<Lock, LocalStorage>) {
    let is_wanted = lock.try_with_value(|lock| match lock {
        Lock::Free => true,
        Lock::Asking => false,
        Lock::Granted(sentinel) => property(&sentinel.0, "released").is_truthy(),
    });
    if is_wanted == Some(true)
        && !document().hidden()
        && let Some(asked) = call(&property(&window().navigator(), "wakeLock"), "request", &"screen".into())
    {
        lock.set_value(Lock::Asking);
        spawn_local(async move {
            let answer = JsFuture::from(Promise::resolve(&asked)).await;
            // If the component has gone meanwhile, the sentinel is dropped here, which releases it.
            lock.try_set_value(answer.map_or(Lock::Free, |sentinel| Lock::Granted(Sentinel(sentinel))));
        });
    }
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method).dyn_ref::<Function>()?.call1(object, argument).ok()
}
