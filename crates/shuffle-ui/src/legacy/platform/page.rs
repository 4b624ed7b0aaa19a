//! The document as a whole: start-up, title, announcements, time and the user's preferences.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

/// Replaces the loading page with the app.
pub fn start<V: IntoView + 'static>(app: fn() -> V) {
    console_error_panic_hook::set_once();
    mount_to_body(app);
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Starts a newly opened screen at its top, with the focus in it.
pub fn enter_screen() {
    if document().active_element().is_none_or(|focused| !matches!(focused.closest("#screen"), Ok(Some(_)))) {
        focus("#screen");
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Gives the focus to the first element that matches `selector`.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Scrolls back up to the first element that matches `selector`, if its top is out of view.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector)
        && element.get_bounding_client_rect().top() < 0.0
    {
        element.scroll_into_view();
    }
}

/// Has a screen reader say `words`, even if they are the same as last time.
pub fn announce(words: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        let repeated = region.text_content().as_deref() == Some(words);
        region.set_text_content(Some(&format!("{words}{}", if repeated { "\u{a0}" } else { "" })));
    }
}

/// Runs `work` once the next frame has been painted.
pub fn after_paint(work: Box<dyn FnOnce()>) {
    request_animation_frame(move || set_timeout(work, std::time::Duration::ZERO));
}

pub fn print() {
    _ = window().print();
}

/// Milliseconds since the page was opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Whether a CSS media query holds, for as long as the calling component lives.
pub fn media(query: &str) -> Signal<bool> {
    let holds = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        holds.set(list.matches());
        listen(&list.clone(), "change", move |_| holds.set(list.matches()));
    }
    holds.into()
}

pub fn dark() -> Signal<bool> {
    media("(prefers-color-scheme: dark)")
}

pub fn reduced_motion() -> Signal<bool> {
    media("(prefers-reduced-motion: reduce)")
}

/// Whether the page is out of sight, for as long as the calling component lives.
pub fn hidden() -> Signal<bool> {
    let hidden = RwSignal::new(document().hidden());
    listen(&document(), "visibilitychange", move |_| hidden.set(document().hidden()));
    hidden.into()
}

/// Handles keys pressed anywhere but in a text field or an open dialog, and without Ctrl, Alt or Cmd.
/// The handler gets the key's name, and says whether it used the key.
pub fn on_key(used: impl Fn(&str) -> bool + 'static) {
    listen(&window(), "keydown", move |event| {
        let Some(press) = event.dyn_ref::<web_sys::KeyboardEvent>() else { return };
        let busy = event.default_prevented()
            || super::element::is_within(&event, "input:not([type=checkbox],[type=radio]),textarea,select,dialog");
        if !(busy || press.ctrl_key() || press.alt_key() || press.meta_key()) && used(&press.key()) {
            event.prevent_default();
        }
    });
}

/// Listens for an event for as long as the calling component lives.
pub(super) fn listen(target: &EventTarget, name: &'static str, handler: impl Fn(Event) + 'static) {
    fn attach(target: EventTarget, name: &'static str, handler: Closure<dyn Fn(Event)>) {
        _ = target.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        let held = StoredValue::new_local((target, handler));
        on_cleanup(move || {
            held.with_value(|(target, handler)| {
                _ = target.remove_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
            });
        });
    }
    attach(target.clone(), name, Closure::wrap(Box::new(handler)));
}
