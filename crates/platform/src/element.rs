//! Small questions about elements and their events.

use leptos::{html, prelude::*};
use leptos_use_element_size::{UseElementSizeReturn, use_element_size};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, HtmlDetailsElement, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// The element that an event began in, or the nearest round it, that matches `selector`.
fn nearest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether an event began in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    nearest(event, selector).is_some()
}

/// Whether the `<details>` that fired a toggle event is now open.
pub fn is_unfolded(toggle: &Event) -> bool {
    event_target::<HtmlDetailsElement>(toggle).open()
}

pub fn set_modal(dialog: &HtmlDialogElement, open: bool) {
    match (open, dialog.open()) {
        (true, false) => _ = dialog.show_modal(),
        (false, true) => dialog.close(),
        _ => {}
    }
}

/// Gives an element the whole screen until it is removed, if the browser will. An iPhone has no such call.
pub fn fill_screen(element: &Element) {
    // The call in web-sys drops its promise, whose refusal would then be an uncaught error.
    let request =
        js_sys::Reflect::get(element, &"requestFullscreen".into()).and_then(JsCast::dyn_into::<js_sys::Function>);
    if let Ok(answer) = request.and_then(|request| request.call0(element)) {
        leptos::task::spawn_local(async {
            _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::from(answer)).await
        });
    }
}

/// A box's width and height in CSS pixels: zero until it is laid out, and kept up to date.
pub fn use_size(node: NodeRef<html::Div>) -> Signal<(f64, f64)> {
    let UseElementSizeReturn { width, height } = use_element_size(node);
    let size = RwSignal::new((0.0, 0.0));
    // Waiting for the next frame lets the new size change the layout without an observer loop.
    Effect::new(move || {
        let measured = (width.get(), height.get());
        request_animation_frame(move || _ = size.try_set(measured));
    });
    Memo::new(move |_| size.get()).into()
}

/// Gives the focus in the next frame, when the view has been built and any dialog has opened or closed.
/// A label passes it to its field.
pub fn focus_soon<E: html::ElementType<Output: JsCast + Clone> + 'static>(node: NodeRef<E>) {
    let give = |element: E::Output| _ = element.unchecked_ref::<HtmlElement>().focus();
    request_animation_frame(move || _ = node.try_get_untracked().flatten().map(give));
}

/// Scrolls as little as will bring an element into view.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
