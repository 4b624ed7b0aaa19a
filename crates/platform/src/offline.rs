//! Whether the site would open with no connection.

use js_sys::Reflect;
use leptos::{ev, prelude::*};

use crate::events;

/// True once the service worker is in charge, which it is only after it has stored every file.
/// Plain HTTP and some private windows have no service workers.
pub fn use_works_offline() -> ReadSignal<bool> {
    let (works, set_works) = signal(false);
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true) {
        let check = move || set_works.set(window().navigator().service_worker().controller().is_some());
        check();
        let changed = ev::Custom::<ev::Event>::new("controllerchange");
        events::listen(navigator.service_worker(), changed, move |_| check());
    }
    works
}
