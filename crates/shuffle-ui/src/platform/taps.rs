//! One touch, one act: the second tap of a double tap does not land on what the first put under the finger.
//!
//! A control that is still the same after a tap can be tapped again at once. Two attributes adjust that:
//! `data-once` marks one that must not repeat, such as a delete, and `data-act="name"` marks one that stays the same
//! act while its words or its element change, such as the call of a deal.
//!
//! It goes by time and place, since on an iPhone `click.detail` is always 1. The second tap has its event's
//! own time, so a page that is slow over the first still knows it.

use leptos::{
    ev::{self, EventDescriptor},
    prelude::*,
};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use web_sys::{Element, Event, PointerEvent};

use super::page;

const DOUBLE_TAP_MS: f64 = 400.0;
/// How far apart two taps can be, in CSS pixels, and still be at the same spot.
const SAME_SPOT: f64 = 24.0;
const CONTROLS: &str = "[data-act], [data-once], [data-card], a, button, input, label, select, summary, textarea";
/// The style sheet takes a control that has this attribute out of the pointer's reach, so that scripts wait for it.
const SETTLING: &str = "data-settling";

#[derive(Clone, PartialEq)]
enum Act {
    Named(String),
    /// A control, with the words that it showed.
    Control(Element, Option<String>),
}

#[derive(Clone)]
struct Tap {
    at: (i32, i32),
    act: Option<Act>,
    once: bool,
    lifted: f64,
}

#[derive(Default)]
struct Taps {
    pressed: Option<Tap>,
    last: Option<Tap>,
    /// The finger that is down is the second of a double tap.
    ignoring: bool,
}

/// Applies the rule to the whole page.
pub fn guard_double_taps() {
    let taps = StoredValue::new_local(Taps::default());
    intercept(ev::pointerdown, move |event| taps.write_value().press(&event));
    intercept(ev::pointerup, move |event| taps.write_value().lift(&event));
    intercept(ev::pointercancel, move |_| taps.set_value(Taps::default()));
    intercept(ev::keydown, move |_| taps.write_value().ignoring = false);
    intercept(ev::mousedown, move |event| taps.read_value().stop_if_ignoring(&event));
    intercept(ev::click, move |event| {
        taps.read_value().stop_if_ignoring(&event);
        taps.write_value().ignoring = false;
    });
}

/// Hears an event before anything on the page does.
fn intercept<E: EventDescriptor + 'static>(event: E, handler: impl FnMut(E::EventType) + 'static) {
    _ = use_event_listener_with_options(window(), event, handler, UseEventListenerOptions::default().capture(true));
}

impl Taps {
    fn press(&mut self, event: &PointerEvent) {
        let at = (event.client_x(), event.client_y());
        self.ignoring = self
            .last
            .as_ref()
            .is_some_and(|last| last.is_recent(event.time_stamp()) && last.is_near(at) && last.bars_another());
        self.stop_if_ignoring(event);
        self.pressed = (!self.ignoring).then(|| {
            let control = event_target::<Element>(event).closest(CONTROLS).ok().flatten();
            let once = control.as_ref().is_some_and(|control| control.has_attribute("data-once"));
            Tap { at, act: control.map(Act::of), once, lifted: 0.0 }
        });
    }

    fn lift(&mut self, event: &PointerEvent) {
        self.stop_if_ignoring(event);
        if let Some(tap) = self.pressed.take() {
            // The end of a drag is no tap.
            self.last = tap.is_near((event.client_x(), event.client_y())).then(|| Tap { lifted: page::now(), ..tap });
            self.last.clone().into_iter().for_each(|tap| tap.watch(Vec::new()));
        }
    }

    fn stop_if_ignoring(&self, event: &Event) {
        if self.ignoring {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    }
}

impl Tap {
    fn is_recent(&self, now: f64) -> bool {
        now - self.lifted < DOUBLE_TAP_MS
    }

    fn is_near(&self, (x, y): (i32, i32)) -> bool {
        f64::from(x - self.at.0).hypot(f64::from(y - self.at.1)) < SAME_SPOT
    }

    fn control_here(&self) -> Option<Element> {
        document().element_from_point(self.at.0 as f32, self.at.1 as f32)?.closest(CONTROLS).ok()?
    }

    fn bars_another(&self) -> bool {
        self.once || self.control_here().map(Act::of) != self.act
    }

    /// Marks each control that this tap bars, frame by frame, until its time is up.
    fn watch(self, mut marked: Vec<Element>) {
        request_animation_frame(move || {
            if !self.is_recent(page::now()) {
                return marked.iter().for_each(|control| _ = control.remove_attribute(SETTLING));
            }
            if let Some(control) =
                self.control_here().filter(|control| self.once || self.act != Some(Act::of(control.clone())))
            {
                _ = control.set_attribute(SETTLING, "");
                marked.push(control);
            }
            self.watch(marked);
        });
    }
}

impl Act {
    fn of(control: Element) -> Self {
        let words = control.matches("a, button").unwrap_or(false).then(|| control.text_content()).flatten();
        control.get_attribute("data-act").map_or(Self::Control(control, words), Self::Named)
    }
}
