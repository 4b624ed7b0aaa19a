//! Turns mouse, pen and touch events into gestures, and moves what they act on.

pub mod motion;

use std::{cell::Cell, rc::Rc};

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::page;
use crate::legacy::reactive::effect;

/// CSS pixels from the top left of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A mouse moves with no button down.
    Hover(Point),
    Press(Point),
    Drag(Point),
    Drop(Point),
    Tap(Point),
    /// The pointer has gone, or the browser has taken it for scrolling.
    Leave,
}

/// How far a press travels before it is a drag, for a mouse and for a finger.
const SLOP: [f64; 2] = [3.0, 7.0];
/// A finger that has rested this long drags in any direction.
const HOLD_MS: f64 = 300.0;
/// Before then, a finger scrolls the page if it sets off this many times further up or down than sideways.
const STEEPNESS: f64 = 3.0;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    at: Point,
    time: f64,
}

struct Tracker {
    element: HtmlElement,
    press: Cell<Option<Press>>,
    /// Stays set after a drop, to swallow the click that follows it.
    dragged: Cell<bool>,
}

/// Reports gestures on a box that has `touch-action: pan-y`, for as long as the calling component lives.
pub fn follow(node: NodeRef<Div>, handle: Rc<dyn Fn(Gesture)>) {
    const EVENTS: [&str; 8] = [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerleave",
        "click",
        "touchmove",
        "contextmenu",
    ];
    effect(move || {
        let Some(element) = node.get() else { return };
        let tracker = Rc::new(Tracker { element: element.into(), press: Cell::default(), dragged: Cell::default() });
        for name in EVENTS {
            let (tracker, handle) = (tracker.clone(), handle.clone());
            page::listen(&tracker.element.clone(), name, move |event| {
                if let Some(gesture) = tracker.read(name, &event) {
                    untrack(|| handle(gesture));
                }
            });
        }
    });
}

impl Tracker {
    fn read(&self, name: &str, event: &Event) -> Option<Gesture> {
        let dragging = self.press.get().is_some() && self.dragged.get();
        match name {
            "touchmove" if dragging && event.cancelable() => event.prevent_default(),
            "contextmenu" if self.press.get().is_some() => event.prevent_default(),
            "click" if !self.dragged.take() => return Some(Gesture::Tap(self.point(event.unchecked_ref()))),
            "touchmove" | "contextmenu" | "click" => {}
            _ => return self.read_pointer(name, event.unchecked_ref(), dragging),
        }
        None
    }

    fn read_pointer(&self, name: &str, event: &PointerEvent, dragging: bool) -> Option<Gesture> {
        if !event.is_primary() || (dragging && self.press.get()?.pointer != event.pointer_id()) {
            return None;
        }
        let (at, is_finger) = (self.point(event), event.pointer_type() != "mouse");
        match (name, self.press.get()) {
            ("pointerdown", _) if event.button() == 0 => {
                self.press.set(Some(Press { pointer: event.pointer_id(), at, time: event.time_stamp() }));
                self.dragged.set(false);
                Some(Gesture::Press(at))
            }
            ("pointermove", None) if is_finger => None,
            ("pointermove", None) => {
                self.take_keys();
                Some(Gesture::Hover(at))
            }
            ("pointermove", Some(_)) if dragging => Some(Gesture::Drag(at)),
            ("pointermove", Some(press)) => {
                let (across, down) = ((at.x - press.at.x).abs(), (at.y - press.at.y).abs());
                if across.max(down) < SLOP[usize::from(is_finger)] {
                    return None;
                }
                if is_finger && down > STEEPNESS * across && event.time_stamp() - press.time < HOLD_MS {
                    self.press.set(None);
                    return Some(Gesture::Leave);
                }
                self.dragged.set(true);
                _ = self.element.set_pointer_capture(press.pointer);
                Some(Gesture::Drag(at))
            }
            ("pointerup", _) => self.press.take().filter(|_| dragging).map(|_| Gesture::Drop(at)),
            ("pointerleave", Some(_)) if !dragging && event.buttons() == 1 && !is_finger => {
                // A quick mouse can be outside the box by its first move.
                _ = self.element.set_pointer_capture(event.pointer_id());
                None
            }
            ("pointerdown", _) => None,
            _ => {
                self.press.set(None);
                Some(Gesture::Leave)
            }
        }
    }

    fn point(&self, event: &MouseEvent) -> Point {
        let corner = self.element.get_bounding_client_rect();
        Point { x: f64::from(event.client_x()) - corner.left(), y: f64::from(event.client_y()) - corner.top() }
    }

    /// A menu or slider that was just used would swallow the keys meant for the thing under the mouse.
    fn take_keys(&self) {
        let swallows = |focused: &web_sys::Element| focused.matches("select,[type=range]") == Ok(true);
        if let Some(focused) = document().active_element().filter(swallows) {
            _ = focused.unchecked_into::<HtmlElement>().blur();
        }
    }
}
