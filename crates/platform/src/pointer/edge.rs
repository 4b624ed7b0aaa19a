//! How fast a drag near the top or the bottom of a frame scrolls it.

/// The depth of each edge, as a share of the frame's height.
const EDGE: f64 = 0.125;
/// At the very edge, in CSS pixels a millisecond.
const TOP_SPEED: f64 = 0.9;

/// The speed downwards for a pointer that is `y` below the top of a frame of this `height`.
pub fn speed(y: f64, height: f64) -> f64 {
    let depth = |distance: f64| (1.0 - distance / (EDGE * height)).clamp(0.0, 1.0);
    TOP_SPEED * (depth(height - y) - depth(y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_faster_nearer_an_edge() {
        let share = |y| speed(y, 800.0) / TOP_SPEED;
        assert_eq!([-20.0, 50.0, 400.0, 750.0, 900.0].map(share), [-1.0, -0.5, 0.0, 0.5, 1.0]);
    }
}
