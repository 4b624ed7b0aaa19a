//! Giving the focus to a part of a component that a widget has made.

use leptos::{
    html,
    prelude::*,
    wasm_bindgen::JsCast,
    web_sys::{Element, HtmlElement},
};

/// Focuses the first element within `frame` that matches `selector`, and says whether there is one.
pub fn within(frame: &Element, selector: &str) -> bool {
    frame
        .query_selector(selector)
        .ok()
        .flatten()
        .map(|found| _ = found.unchecked_into::<HtmlElement>().focus())
        .is_some()
}

/// The same in the next frame, when the view has been built, and a dialog has taken the focus in opening.
pub fn soon(frame: NodeRef<html::Div>, selector: &'static str) {
    request_animation_frame(move || _ = frame.try_get_untracked().flatten().map(|frame| within(&frame, selector)));
}
