//! Turns mouse, pen and touch events into gestures, and moves what they act on.

mod edge;
pub mod motion;
mod press;

use leptos::{ev, html, prelude::*};
use press::{Intent, Press};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use super::{events, page};

/// A slow frame scrolls no further than one of this length.
const LONGEST_FRAME_MS: f64 = 100.0;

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

/// Reports gestures on a box that has `touch-action: pan-y`, for as long as the calling component lives.
/// `follow` says whether the pointer has something under it: a press on nothing is left to the browser.
/// A drag near the top or the bottom of the box's parent scrolls that.
pub fn use_gestures(node: NodeRef<html::Div>, follow: impl Fn(Gesture) -> bool + Send + Sync + 'static) {
    let tracker = Tracker {
        node,
        follow: Callback::new(follow),
        press: StoredValue::new(None),
        dragged: StoredValue::new(false),
    };
    events::listen_to(node, ev::pointerdown, move |event| tracker.press(&event));
    events::listen_to(node, ev::pointermove, move |event| tracker.travel(&event));
    events::listen_to(node, ev::pointerup, move |event| tracker.lift(&event));
    events::listen_to(node, ev::pointerleave, move |event| tracker.leave(&event));
    events::listen_to(node, ev::pointercancel, move |event| tracker.leave(&event));
    events::listen_to(node, ev::click, move |event| {
        if !std::mem::take(&mut *tracker.dragged.write_value()) {
            tracker.report(Gesture::Tap, in_window(&event));
        }
    });
    events::listen_to(node, ev::contextmenu, move |event| {
        if tracker.press.read_value().is_some() {
            event.prevent_default();
        }
    });
    // An iPhone heeds this only from a listener that is not passive, and was there before the touch.
    let hold_page = move |event: ev::TouchEvent| {
        if event.cancelable() && tracker.press.get_value().is_some_and(|press| press.holds_page(event.time_stamp())) {
            event.prevent_default();
        }
    };
    events::listen_to(node, ev::touchmove, hold_page);
}

#[derive(Clone, Copy)]
struct Tracker {
    node: NodeRef<html::Div>,
    follow: Callback<Gesture, bool>,
    press: StoredValue<Option<Press>>,
    /// Stays set after a drop, to swallow the click that follows it.
    dragged: StoredValue<bool>,
}

impl Tracker {
    fn press(self, event: &PointerEvent) {
        if self.is_ours(event) && event.button() == 0 {
            let (at, intent) = (in_window(event), Intent::Undecided);
            let (pointer, is_finger, time) = (event.pointer_id(), is_finger(event), event.time_stamp());
            self.dragged.set_value(false);
            let has_hold = self.report(Gesture::Press, at);
            self.press.set_value(has_hold.then_some(Press { pointer, is_finger, start: at, time, at, intent }));
        }
    }

    fn travel(self, event: &PointerEvent) {
        if !self.is_ours(event) {
            return;
        }
        let Some(mut press) = self.press.get_value() else {
            if !is_finger(event) {
                take_keys();
                self.report(Gesture::Hover, in_window(event));
            }
            return;
        };
        press.move_to(in_window(event), event.time_stamp());
        self.press.set_value(Some(press));
        match press.intent {
            Intent::Undecided => {}
            Intent::Scroll => self.give_up(),
            Intent::Drag => {
                if !std::mem::replace(&mut *self.dragged.write_value(), true) {
                    self.capture(event);
                    self.scroll_at_edges(press.time, page::now());
                }
                self.report(Gesture::Drag, press.at);
            }
        }
    }

    fn lift(self, event: &PointerEvent) {
        if self.is_ours(event) && self.press.write_value().take().is_some_and(|press| press.intent == Intent::Drag) {
            self.report(Gesture::Drop, in_window(event));
        }
    }

    fn leave(self, event: &PointerEvent) {
        let is_starting = self.press.get_value().is_some_and(|it| it.intent == Intent::Undecided && !it.is_finger);
        if is_starting && event.buttons() == 1 {
            // A quick mouse can be outside the box by its first move.
            self.capture(event);
        } else if self.is_ours(event) {
            self.give_up();
        }
    }

    fn give_up(self) {
        self.press.set_value(None);
        self.follow.run(Gesture::Leave);
    }

    /// Goes on, frame by frame, for as long as the press that began at `pressed` lasts.
    fn scroll_at_edges(self, pressed: f64, last_frame: f64) {
        request_animation_frame(move || {
            let Some(press) = self.press.try_get_value().flatten().filter(|press| press.time == pressed) else {
                return;
            };
            let Some(frame) = self.node.get_untracked().and_then(|node| node.parent_element()) else { return };
            let (now, edges) = (page::now(), frame.get_bounding_client_rect());
            let speed = edge::speed(press.at.y - edges.top(), edges.height());
            if speed != 0.0 {
                frame.scroll_by_with_x_and_y(0.0, speed * (now - last_frame).min(LONGEST_FRAME_MS));
                self.report(Gesture::Drag, press.at);
            }
            self.scroll_at_edges(pressed, now);
        });
    }

    /// A second finger, or a mouse while a finger drags, is not.
    fn is_ours(self, event: &PointerEvent) -> bool {
        let drag = self.press.get_value().filter(|press| press.intent == Intent::Drag);
        event.is_primary() && drag.is_none_or(|drag| drag.pointer == event.pointer_id())
    }

    fn capture(self, event: &PointerEvent) {
        self.node.get_untracked().inspect(|node| _ = node.set_pointer_capture(event.pointer_id()));
    }

    /// Reports a gesture at a point of the window.
    fn report(self, gesture: fn(Point) -> Gesture, at: Point) -> bool {
        let Some(frame) = self.node.get_untracked().map(|node| node.get_bounding_client_rect()) else { return false };
        self.follow.run(gesture(Point { x: at.x - frame.left(), y: at.y - frame.top() }))
    }
}

fn in_window(event: &MouseEvent) -> Point {
    Point { x: event.client_x().into(), y: event.client_y().into() }
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

/// A menu or slider that was just used would swallow the keys meant for the thing under the mouse.
fn take_keys() {
    if let Some(focused) = document().active_element().filter(|it| it.matches("select,[type=range]") == Ok(true)) {
        _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}
