//! A short, still touch on a `data-quick` element, which acts as the finger lifts.
//!
//! A browser makes its click only after the page has answered `touchend`, and after several more events and hit tests.
//! Any touch that is in doubt is still left to it: a long one, one that moved or scrolled, or one of two fingers.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use super::place;
use crate::events::intercept;

const LONGEST_MS: f64 = 300.0;
/// In CSS pixels.
const FURTHEST: f64 = 8.0;

/// `take` gets the element and the lift. If it says that it took the touch, the browser makes no click.
pub fn on_lift(take: impl Fn(&HtmlElement, &PointerEvent) -> bool + 'static) {
    let touch = StoredValue::new_local([None::<PointerEvent>, None]);
    intercept(ev::pointerdown, move |press| touch.set_value([Some(press), None]));
    intercept(ev::pointerup, move |lift| touch.write_value()[1] = Some(lift));
    // An act at `pointerup` could remove the element, and its `touchend` would then not be heard here.
    intercept(ev::touchend, move |end| {
        let [Some(press), Some(lift)] = touch.get_value() else { return };
        let Ok(Some(element)) = event_target::<Element>(&end).closest("[data-quick]") else { return };
        if end.cancelable() && is_tap(&press, &lift) && take(element.unchecked_ref(), &lift) {
            end.prevent_default();
        }
    });
}

fn is_tap(press: &PointerEvent, lift: &PointerEvent) -> bool {
    let (from, to) = (place(press), place(lift));
    press.is_primary()
        && lift.time_stamp() - press.time_stamp() < LONGEST_MS
        && (to.0 - from.0).hypot(to.1 - from.1) < FURTHEST
}
