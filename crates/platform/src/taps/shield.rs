//! A clear patch over the spot where a second tap would be ignored. It decides nothing: it is there so that a script
//! that waits until it can click does wait, and so that a slider, which needs no click, is not moved.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::{Barred, SAME_SPOT, element_at, place};

const CLASS: &str = "tap-shield";
/// Tells scripts which control is covered.
const SETTLING: &str = "data-settling";

pub struct Shield {
    patch: HtmlElement,
    covered: Option<Element>,
}

impl Shield {
    pub fn new() -> Self {
        let patch = document().create_element("div").expect("div is a tag").unchecked_into::<HtmlElement>();
        patch.set_class_name(CLASS);
        Self { patch, covered: None }
    }

    pub fn is(element: &Element) -> bool {
        element.matches(&format!(".{CLASS}")) == Ok(true)
    }

    pub fn cover(&mut self, (x, y): (f64, f64), barred: Barred) {
        let (left, top, side) = (x - SAME_SPOT, y - SAME_SPOT, 2.0 * SAME_SPOT);
        let (control, inset) = match barred {
            Barred::Spot(control) => (control, [0.0; 4]),
            Barred::Same(control) => {
                let frame = control.get_bounding_client_rect();
                let inset =
                    [frame.top() - top, left + side - frame.right(), top + side - frame.bottom(), frame.left() - left];
                (Some(control), inset.map(|by| by.max(0.0)))
            }
        };
        let pixels = |length: f64| format!("{}px", length as i32);
        let ([left, top, side], inset) = ([left, top, side].map(pixels), inset.map(pixels).join(" "));
        _ = self.patch.set_attribute("style", &format!("left:{left};top:{top};width:{side};clip-path:inset({inset})"));
        // All that is outside a modal dialog is inert.
        let host = document().query_selector("dialog[open]").ok().flatten().or(document().body().map(Into::into));
        if host != self.patch.parent_element() {
            _ = host.map(|host| host.append_child(&self.patch));
        }
        self.mark(control);
    }

    pub fn lift(&mut self) {
        self.patch.remove();
        self.mark(None);
    }

    /// A busy page may leave the shield up too long. A press on it that `is_free` goes to what lies under it.
    pub fn let_through(&self, press: &PointerEvent, is_free: impl FnOnce() -> bool) {
        if self.patch.is_connected() && is_free() {
            self.patch.remove();
            if Self::is(&event_target(press)) {
                _ = element_at(place(press)).map(|under| under.set_pointer_capture(press.pointer_id()));
            }
        }
    }

    fn mark(&mut self, control: Option<Element>) {
        if control != self.covered {
            _ = self.covered.as_ref().map(|before| before.remove_attribute(SETTLING));
            _ = control.as_ref().map(|control| control.set_attribute(SETTLING, ""));
            self.covered = control;
        }
    }
}
