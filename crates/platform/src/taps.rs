//! Every touch counts, and one touch is one act.
//!
//! A tap is judged once, as its `mousedown` arrives, against the last tap whose `click` has already been dispatched.
//! Nothing is recorded or changed before that click, so the guard cannot affect the tap that arms it.
//!
//! A control that is still the same after a tap can be tapped again at once. Three attributes adjust that:
//!
//! | Attribute | Marks a control that |
//! |---|---|
//! | `data-once` | must not repeat in a double tap, such as a delete or a page of calls |
//! | `data-deals` | deals a card, which nobody does in 150 ms |
//! | `data-act="name"` | stays the same act while its words or its element change |
//!
//! A touch on `data-quick` is judged and clicked as it lifts, without waiting for the browser's click.
//!
//! It goes by time and place, since on an iPhone `click.detail` is always 1. The times are the events' own, so a slow
//! page judges as a quick one does.

mod quick;
mod shield;

use leptos::{ev, prelude::*};
use shield::Shield;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::{events::intercept, page};

/// From one tap's lift to the next one's press.
const DOUBLE_TAP_MS: f64 = 400.0;
const BOUNCE_MS: f64 = 150.0;
/// How far apart two taps can be, in CSS pixels, and still be at the same spot.
const SAME_SPOT: f64 = 24.0;
const CONTROLS: &str = "[data-act], [data-once], [data-card], a, button, input, label, select, summary, textarea";
/// A busy page can hear of later presses before a touch's `mousedown`.
const PRESSES_KEPT: usize = 16;

#[derive(Clone, PartialEq)]
enum Act {
    Named(String),
    /// A control, with the words that it showed.
    Control(Element, Option<String>),
}

#[derive(Clone)]
struct Tap {
    at: (f64, f64),
    act: Option<Act>,
    /// For so long, the same act is not repeated.
    rest_ms: f64,
    lifted: f64,
}

/// What a second tap at a tap's spot must not land on.
enum Barred {
    /// The control that was tapped. Its neighbours are free.
    Same(Element),
    /// Anything, since the tap has changed what is there: to this control, if to any.
    Spot(Option<Element>),
}

#[derive(Default)]
enum Down {
    #[default]
    Nothing,
    Counts(Tap),
    Ignored,
}

#[derive(Default)]
struct Taps {
    /// When the latest pointers went down. A touch's `mousedown` has the time of its lift.
    presses: Vec<f64>,
    down: Down,
    last: Option<Tap>,
}

/// Applies the rule to the whole page.
pub fn guard_double_taps() {
    let taps = StoredValue::new_local(Taps::default());
    let shield = StoredValue::new_local(Shield::new());
    intercept(ev::pointerdown, move |event| {
        let mut taps = taps.write_value();
        taps.note_press(event.time_stamp());
        shield.read_value().let_through(&event, || taps.barred(event.time_stamp()).is_none());
    });
    intercept(ev::keydown, move |_| taps.write_value().down = Down::Nothing);
    intercept(ev::mousedown, move |event| taps.write_value().mouse_down(&event));
    intercept(ev::click, move |event| {
        if event.is_trusted() && taps.write_value().click(&event) {
            // The frame that shows the tap's result comes first.
            let lifted = event.time_stamp();
            request_animation_frame(move || request_animation_frame(move || watch(taps, shield, lifted)));
        }
    });
    quick::on_lift(move |element, lift| {
        if taps.read_value().awaits_earlier_click() {
            return false;
        }
        let (tap, lifted) = (taps.read_value().judge(lift), lift.time_stamp());
        if let Some(tap) = tap {
            taps.write_value().last = Some(Tap { lifted, ..tap });
            element.click();
            // On a slow phone, frames for the shield would go ahead of all else that waits for the paint.
            page::after_paint(move || watch(taps, shield, lifted));
        }
        true
    });
}

/// Keeps the shield over whatever the tap that was `lifted` bars, frame by frame, until its time is up.
fn watch(taps: StoredValue<Taps, LocalStorage>, shield: StoredValue<Shield, LocalStorage>, lifted: f64) {
    let (state, now) = (taps.read_value(), page::now());
    let Some(last) = state.last.as_ref().filter(|last| last.lifted == lifted) else { return };
    match state.barred(now) {
        Some(barred) => shield.write_value().cover(last.at, barred),
        None => shield.write_value().lift(),
    }
    if now - lifted < DOUBLE_TAP_MS {
        // Within a frame, the hit test would add a third to each frame of an animation.
        page::after_paint(move || watch(taps, shield, lifted));
    }
}

impl Taps {
    fn note_press(&mut self, time: f64) {
        self.presses.insert(0, time);
        self.presses.truncate(PRESSES_KEPT);
    }

    /// Whether the press before this one may yet make a click, which must then come first.
    fn awaits_earlier_click(&self) -> bool {
        self.presses.get(1).is_some_and(|&earlier| self.last.as_ref().is_none_or(|last| earlier > last.lifted))
    }

    /// The tap that an event belongs to, unless the last one bars it.
    fn judge(&self, event: &MouseEvent) -> Option<Tap> {
        let (at, time) = (place(event), event.time_stamp());
        // A browser may date a `pointerdown` just after its `mousedown`. The last tap's press must not stand in for it.
        let since = self.last.as_ref().map_or(0.0, |last| last.lifted);
        let pressed = self.presses.iter().copied().find(|pressed| (since..=time).contains(pressed)).unwrap_or(time);
        let control = match event_target::<Element>(event) {
            target if Shield::is(&target) => control_at(at),
            target => target.closest(CONTROLS).ok().flatten(),
        };
        let is_near = self.last.as_ref().is_some_and(|last| last.is_near(at));
        let is_barred = is_near
            && self.barred(pressed).is_some_and(|barred| match barred {
                Barred::Same(same) => control.as_ref() == Some(&same),
                Barred::Spot(_) => true,
            });
        (!is_barred).then(|| Tap::on(control, at))
    }

    fn mouse_down(&mut self, event: &MouseEvent) {
        self.down = match (event.button(), self.judge(event)) {
            (0, Some(tap)) => Down::Counts(tap),
            (0, None) => {
                swallow(event);
                Down::Ignored
            }
            _ => Down::Nothing,
        };
    }

    /// Gives whether the click ends a tap that counts. The end of a drag is no tap.
    fn click(&mut self, event: &MouseEvent) -> bool {
        match std::mem::take(&mut self.down) {
            Down::Counts(tap) if tap.is_near(place(event)) => {
                self.last = Some(Tap { lifted: event.time_stamp(), ..tap });
                return true;
            }
            Down::Ignored => swallow(event),
            _ => {}
        }
        false
    }

    /// What the last tap bars for a finger that comes down at the time `pressed`.
    fn barred(&self, pressed: f64) -> Option<Barred> {
        let last = self.last.as_ref().filter(|last| pressed - last.lifted < DOUBLE_TAP_MS)?;
        match (control_at(last.at), &last.act) {
            (here, act) if here.clone().map(Act::of) == *act => {
                here.filter(|_| pressed - last.lifted < last.rest_ms).map(Barred::Same)
            }
            (Some(here), Some(Act::Control(tapped, _))) if here == *tapped => Some(Barred::Same(here)),
            (here, _) => Some(Barred::Spot(here)),
        }
    }
}

impl Tap {
    fn on(control: Option<Element>, at: (f64, f64)) -> Self {
        let has = |attribute| control.as_ref().is_some_and(|control| control.has_attribute(attribute));
        let rest_ms = match (has("data-once"), has("data-deals")) {
            (true, _) => DOUBLE_TAP_MS,
            (_, true) => BOUNCE_MS,
            _ => f64::NEG_INFINITY,
        };
        Self { at, act: control.map(Act::of), rest_ms, lifted: 0.0 }
    }

    fn is_near(&self, (x, y): (f64, f64)) -> bool {
        (x - self.at.0).hypot(y - self.at.1) < SAME_SPOT
    }
}

impl Act {
    fn of(control: Element) -> Self {
        let words = control.matches("a, button").unwrap_or(false).then(|| control.text_content()).flatten();
        control.get_attribute("data-act").map_or(Self::Control(control, words), Self::Named)
    }
}

fn place(event: &MouseEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

/// The topmost element at a point of the window, apart from the shield.
fn element_at((x, y): (f64, f64)) -> Option<Element> {
    let stack = document().elements_from_point(x as f32, y as f32);
    stack.iter().map(JsCast::unchecked_into::<Element>).find(|element| !Shield::is(element))
}

fn control_at(at: (f64, f64)) -> Option<Element> {
    element_at(at)?.closest(CONTROLS).ok()?
}

fn swallow(event: &MouseEvent) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
