//! Whether a press is a drag, a scroll or still neither.

use super::Point;

/// How far a press travels before it is a drag, in CSS pixels.
const MOUSE_SLOP: f64 = 3.0;
const FINGER_SLOP: f64 = 7.0;
/// A finger that has rested this long drags in any direction.
const HOLD_MS: f64 = 300.0;
/// Before then, a finger scrolls the page if it sets off this many times further up or down than sideways.
const STEEPNESS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Undecided,
    Drag,
    Scroll,
}

#[derive(Clone, Copy)]
pub struct Press {
    pub pointer: i32,
    pub is_finger: bool,
    /// Where and when it began, and where it is, in the window.
    pub start: Point,
    pub time: f64,
    pub at: Point,
    pub intent: Intent,
}

impl Press {
    pub fn move_to(&mut self, at: Point, time: f64) {
        self.at = at;
        let (across, down) = ((at.x - self.start.x).abs(), (at.y - self.start.y).abs());
        let slop = if self.is_finger { FINGER_SLOP } else { MOUSE_SLOP };
        if self.intent == Intent::Undecided && across.max(down) >= slop {
            let scrolls = self.is_finger && down > STEEPNESS * across && time - self.time < HOLD_MS;
            self.intent = if scrolls { Intent::Scroll } else { Intent::Drag };
        }
    }

    /// Whether the page must be kept from scrolling. An iPhone decides at a touch's first move, however small,
    /// so after a hold this cannot wait for the drag to start.
    pub fn holds_page(self, time: f64) -> bool {
        self.intent == Intent::Drag || (self.intent == Intent::Undecided && time - self.time >= HOLD_MS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger_after(x: f64, y: f64, time: f64) -> (Intent, bool) {
        let start = Point::default();
        let mut press = Press { pointer: 1, is_finger: true, start, time: 0.0, at: start, intent: Intent::Undecided };
        press.move_to(Point { x, y }, time);
        (press.intent, press.holds_page(time))
    }

    #[test]
    fn a_finger_drags_sideways_or_after_a_hold_and_otherwise_scrolls() {
        assert_eq!(finger_after(10.0, 4.0, 50.0), (Intent::Drag, true));
        assert_eq!(finger_after(1.0, 10.0, 50.0), (Intent::Scroll, false));
        assert_eq!(finger_after(1.0, 10.0, 500.0), (Intent::Drag, true));
    }

    #[test]
    fn the_first_small_move_holds_the_page_only_after_a_hold() {
        assert_eq!(finger_after(0.0, 1.0, 50.0), (Intent::Undecided, false));
        assert_eq!(finger_after(0.0, 1.0, 500.0), (Intent::Undecided, true));
    }
}
