//! The document as a whole: start-up, title, announcements, time and the user's preferences.

use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::{element, events};

/// Takes away what `index.html` shows until the app has started.
pub fn remove_loading_page() {
    for id in ["early-bar", "loading"] {
        document().get_element_by_id(id).iter().for_each(web_sys::Element::remove);
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Starts a newly opened screen at its top, with the focus in it.
pub fn enter_screen() {
    if document().active_element().is_none_or(|focused| !matches!(focused.closest("#screen"), Ok(Some(_)))) {
        focus_screen();
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Gives the focus to the screen as a whole, when the control that had it has gone.
pub fn focus_screen() {
    _ = document().get_element_by_id("screen").map(|screen| screen.unchecked_into::<HtmlElement>().focus());
}

/// Has a screen reader say `words`, even if they are the same as last time.
pub fn announce(words: &str) {
    if let Some(region) = document().get_element_by_id("announcer") {
        let repeated = region.text_content().as_deref() == Some(words);
        region.set_text_content(Some(&format!("{words}{}", if repeated { "\u{a0}" } else { "" })));
    }
}

/// Runs `work` once the next frame has been painted.
pub fn after_paint(work: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(work, std::time::Duration::ZERO));
}

/// Applies a style sheet for as long as the calling component lives. It comes with that component's code.
pub fn use_styles(css: &str) {
    let sheet = document().create_element("style").expect("style is a tag");
    sheet.set_text_content(Some(css));
    _ = document().head().map(|head| head.append_child(&sheet));
    let sheet = StoredValue::new_local(sheet);
    on_cleanup(move || sheet.read_value().remove());
}

/// The address of one of this version's own scripts.
pub fn script_address(name: &str) -> String {
    let boot = document().get_element_by_id("boot").and_then(|boot| boot.get_attribute("src"));
    boot.unwrap_or_default().replace("boot.js", name)
}

pub fn reload() {
    _ = window().location().reload();
}

pub fn print() {
    _ = window().print();
}

/// Milliseconds since the page was opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Whether a media query holds at this moment.
pub fn matches(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(found)) if found.matches())
}

/// Whether the site was opened from an iPhone's or iPad's home screen. Only Safari has `standalone`, which is also
/// true in a Mac's Dock.
pub fn is_on_ios_home_screen() -> bool {
    let navigator = window().navigator();
    navigator.max_touch_points() > 0
        && js_sys::Reflect::get(&navigator, &"standalone".into()).is_ok_and(|standalone| standalone.is_truthy())
}

/// Handles keys pressed anywhere but in a text field or an open dialog, and without Ctrl, Alt or Cmd,
/// for as long as the calling component lives. The handler gets the key's name, and says whether it used the key.
pub fn use_keys(used: impl Fn(&str) -> bool + 'static) {
    events::listen(window(), ev::keydown, move |press| {
        let busy = press.default_prevented()
            || element::is_within(&press, "input:not([type=checkbox],[type=radio]),textarea,select,dialog");
        if !(busy || press.ctrl_key() || press.alt_key() || press.meta_key()) && used(&press.key()) {
            press.prevent_default();
        }
    });
}
