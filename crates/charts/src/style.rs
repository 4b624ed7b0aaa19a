//! How series differ: by colour, by the shape of their marks and by their dashes.

use super::data::Stroke;

/// Across and down in CSS pixels, or across and up on the axes.
pub type Point = (f64, f64);

/// The size of a chart's text, in CSS pixels.
pub const TEXT: f64 = 13.0;
/// Rings are this many times the size of marks, so that a mark can sit within one.
pub const RING: f64 = 1.8;
pub const COLOURS: usize = 6;

/// Outlines on a grid of tenths of a pixel: a disc, a square, a triangle, a diamond, a wedge and a cross.
#[rustfmt::skip]
const MARKS: [&[(i8, i8)]; COLOURS] = [
    &[(40, 0), (37, 15), (28, 28), (15, 37), (0, 40), (-15, 37), (-28, 28), (-37, 15),
      (-40, 0), (-37, -15), (-28, -28), (-15, -37), (0, -40), (15, -37), (28, -28), (37, -15)],
    &[(35, 35), (-35, 35), (-35, -35), (35, -35)],
    &[(0, -54), (48, 32), (-48, 32)],
    &[(0, -52), (46, 0), (0, 52), (-46, 0)],
    &[(0, 54), (48, -32), (-48, -32)],
    &[(15, 15), (15, 50), (-15, 50), (-15, 15), (-50, 15), (-50, -15),
      (-15, -15), (-15, -50), (15, -50), (15, -15), (50, -15), (50, 15)],
];

/// The corners of a colour's mark round a point. Going two past the start closes a ring with a proper joint.
pub fn outline(colour: usize, (x, y): Point, size: f64) -> Vec<Point> {
    let mark = MARKS[colour % COLOURS];
    let corners = mark.iter().chain(&mark[..2]);
    corners.map(|&(dx, dy)| (x + size * f64::from(dx) / 10.0, y + size * f64::from(dy) / 10.0)).collect()
}

/// [`outline`] as the `points` of an SVG polygon.
pub fn polygon(colour: usize, at: Point, size: f64) -> String {
    outline(colour, at, size).into_iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
}

/// The design token of a colour.
pub fn token(colour: usize) -> String {
    format!("--series-{}", colour % COLOURS + 1)
}

/// The lengths in pixels of a dash and of the gap after it.
pub fn dashes(stroke: Stroke) -> Option<(u8, u8)> {
    match stroke {
        Stroke::Dashed => Some((7, 4)),
        Stroke::Dotted => Some((2, 3)),
        _ => None,
    }
}

/// A generous guess, which is enough for keeping labels apart.
pub fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT * 0.56
}
