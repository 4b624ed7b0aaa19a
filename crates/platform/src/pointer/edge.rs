//! How fast a drag near the top or the bottom of the window scrolls the page.

/// The depth of each edge, as a share of the window's height. A phone's bottom bar lies within it.
const EDGE: f64 = 0.125;
/// At the very edge, in CSS pixels a millisecond.
const TOP_SPEED: f64 = 0.9;

/// The speed downwards for a pointer at `y` in a window of this `height`, over a box that reaches from `top` to
/// `bottom`. The page goes up only to show more of the box, and down until the box ends in the middle of the window.
pub fn speed(y: f64, height: f64, (top, bottom): (f64, f64)) -> f64 {
    let depth = |distance: f64| (1.0 - distance / (EDGE * height)).clamp(0.0, 1.0);
    let up = if top < 0.0 { depth(y) } else { 0.0 };
    let down = if bottom > height / 2.0 { depth(height - y) } else { 0.0 };
    TOP_SPEED * (down - up)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_faster_nearer_an_edge_and_stops_with_the_box() {
        let over_long_box = |y| speed(y, 800.0, (-500.0, 2000.0)) / TOP_SPEED;
        assert_eq!([-20.0, 50.0, 400.0, 750.0, 900.0].map(over_long_box), [-1.0, -0.5, 0.0, 0.5, 1.0]);
        assert_eq!([0.0, 800.0].map(|y| speed(y, 800.0, (60.0, 300.0))), [0.0, 0.0]);
    }
}
