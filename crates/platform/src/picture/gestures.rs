//! Dragging, pinching, tapping and the wheel, over a picture.

use leptos::{ev, html, prelude::*};
use web_sys::{MouseEvent, PointerEvent, WheelEvent};

use crate::canvas;

use crate::events;

/// Device pixels across and down.
type Point = [f64; 2];

#[derive(Clone, Copy)]
pub enum Gesture {
    /// Moves the picture by this much.
    Pan(Point),
    /// Enlarges it by a factor, about a point.
    Zoom(f64, Point),
    Tap(Point),
}

/// Reports gestures for as long as the calling component lives.
/// `used` says whether a gesture did anything: a turn of the wheel that did not scrolls the page.
pub fn use_gestures(surface: NodeRef<html::Canvas>, used: impl Fn(Gesture) -> bool + Copy + 'static) {
    let pointers = StoredValue::new(Vec::<(i32, Point)>::new());
    let lift = move |event: PointerEvent| pointers.write_value().retain(|(id, _)| *id != event.pointer_id());
    events::listen_to(surface, ev::click, move |event| _ = used(Gesture::Tap(point(&event))));
    events::listen_to(surface, ev::wheel, move |event| {
        if used(Gesture::Zoom(wheel_factor(&event), point(&event))) {
            event.prevent_default();
        }
    });
    events::listen_to(surface, ev::pointerdown, move |event| {
        if event.button() == 0 {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            pointers.write_value().push((event.pointer_id(), point(&event)));
        }
    });
    events::listen_to(surface, ev::pointermove, move |event| {
        let (mut pointers, at) = (pointers.write_value(), point(&event));
        let Some(moved) = pointers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let before = std::mem::replace(&mut pointers[moved].1, at);
        let fingers = pointers.len() as f64;
        used(Gesture::Pan([(at[0] - before[0]) / fingers, (at[1] - before[1]) / fingers]));
        if pointers.len() == 2 {
            let other = pointers[1 - moved].1;
            let apart = |[x, y]: Point| (x - other[0]).hypot(y - other[1]).max(1.0);
            used(Gesture::Zoom(apart(at) / apart(before), [at[0].midpoint(other[0]), at[1].midpoint(other[1])]));
        }
    });
    events::listen_to(surface, ev::pointerup, lift);
    events::listen_to(surface, ev::pointercancel, lift);
}

fn point(event: &MouseEvent) -> Point {
    let frame = event_target::<web_sys::Element>(event).get_bounding_client_rect();
    [f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top()]
        .map(|length| length * canvas::density())
}

/// A notch of a mouse's wheel is about 100 pixels or 3 lines. A pinch on a trackpad comes as small turns with Ctrl.
fn wheel_factor(wheel: &WheelEvent) -> f64 {
    let turn = wheel.delta_y();
    let notches = match wheel.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL if wheel.ctrl_key() => turn / 50.0,
        WheelEvent::DOM_DELTA_PIXEL => turn / 100.0,
        _ => turn / 3.0,
    };
    let factor = 1.0 + notches.abs().min(2.0) / 2.0;
    if notches < 0.0 { factor } else { 1.0 / factor }
}
