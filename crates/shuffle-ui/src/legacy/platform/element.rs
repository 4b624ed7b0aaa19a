//! Small questions about elements and their events.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDetailsElement, HtmlDialogElement, ResizeObserver};

use crate::legacy::reactive::effect;

/// The element that an event began in, or the nearest round it, that matches `selector`.
fn nearest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether an event began in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    nearest(event, selector).is_some()
}

/// The value of an attribute on the element that an event began in, or on the nearest round it that has one.
pub fn attribute_round(event: &Event, name: &str) -> Option<String> {
    nearest(event, &format!("[{name}]"))?.get_attribute(name)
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

/// A box's width and height in CSS pixels: zero until it is laid out, and kept up to date.
pub fn size(node: NodeRef<leptos::html::Div>) -> Signal<(f64, f64)> {
    let size = RwSignal::new((0.0, 0.0));
    effect(move || {
        let Some(element) = node.get() else { return };
        let measured = element.clone();
        // Waiting for the next frame lets the new size change the layout without an observer loop.
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let now = (f64::from(measured.client_width()), f64::from(measured.client_height()));
            request_animation_frame(move || {
                _ = size.try_maybe_update(|size| (std::mem::replace(size, now) != now, ()))
            });
        });
        size.set((element.client_width().into(), element.client_height().into()));
        let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) else { return };
        observer.observe(&element);
        let held = StoredValue::new_local((observer, on_resize));
        on_cleanup(move || held.with_value(|(observer, _)| observer.disconnect()));
    });
    size.into()
}
