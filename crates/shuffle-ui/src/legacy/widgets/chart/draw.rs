//! Draws a chart with plotters.

use leptos::web_sys::HtmlCanvasElement;
use plotters::{
    coord::{CoordTranslate, Shift, types::RangedCoordf64},
    element::DashedPathElement,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use plotters_canvas::CanvasBackend;
use shuffle_worker::mixing::{Axis, Chart, Point, Series, Stroke, style};

use crate::legacy::platform::canvas;

/// Plotters draws on whole coordinates. Having this many to a CSS pixel keeps curves smooth.
const FINE: f64 = 8.0;
/// The page's `--sans`.
const FONT: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";
const TEXT: f64 = 13.0;
/// A slide is laid out at this size, and saved at 1920 by 1080.
const SLIDE: Point = (800.0, 450.0);
/// The room round the plot, but for the labels on its left.
const TOP: f64 = 22.0;
const RIGHT: f64 = 10.0;
const BOTTOM: f64 = 44.0;

pub fn on_screen(surface: &HtmlCanvasElement, chart: &Chart, size: Point, stop: usize) {
    if let Some(pen) = Pen::on(surface, size, canvas::density()) {
        Plot::new(&pen, chart, size, TOP).draw(chart.stops.get(stop).copied());
    }
}

/// The chart with a background, its title, its legend, its callouts and its source.
pub fn for_slide(surface: &HtmlCanvasElement, chart: &Chart) {
    let Some(pen) = Pen::on(surface, SLIDE, 1920.0 / SLIDE.0) else { return };
    let margin = 16.0;
    pen.block((0.0, 0.0), SLIDE, token("--raised"));
    pen.text(&chart.title, (margin, 28.0), HPos::Left, 22.0, token("--ink"));
    let (mut x, mut y) = (margin, 58.0);
    for series in &chart.series {
        let width = 48.0 + text_width(&series.name);
        if x + width > SLIDE.0 {
            (x, y) = (margin, y + 18.0);
        }
        let middle = (x + 15.0, if series.stroke == Stroke::Bars { y - 6.0 } else { y });
        let marks = if series.stroke == Stroke::Dotted { &[][..] } else { &[middle] };
        pen.series(series, &[(x, y), (x + 30.0, y)], marks, (6.0, y + 6.0), 1.0);
        pen.text(&series.name, (x + 36.0, y), HPos::Left, TEXT, token("--ink"));
        x += width;
    }
    let plot = Plot::new(&pen, chart, (SLIDE.0 - margin, SLIDE.1 - 24.0), y + 10.0 + TOP);
    plot.draw(None);
    plot.callouts();
    pen.text(&chart.source, (margin, SLIDE.1 - 13.0), HPos::Left, 11.0, token("--ink-soft"));
}

/// The stop that is closest to a place `across` a chart of this size.
pub fn nearest_stop(chart: &Chart, size: Point, across: f64) -> usize {
    let (left, (low, high)) = (left_margin(chart), chart.x.range);
    let x = low + (high - low) * (across - left) / (size.0 - RIGHT - left);
    chart.stops.windows(2).filter(|pair| pair[0] + pair[1] < 2.0 * x).count()
}

fn token(name: &str) -> RGBAColor {
    let [red, green, blue] = canvas::token(name);
    RGBAColor(red, green, blue, 1.0)
}

/// A generous guess, which is enough for keeping labels apart.
fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * TEXT * 0.56
}

fn widest_label(axis: &Axis) -> f64 {
    axis.ticks.iter().map(|(_, label)| text_width(label)).fold(0.0, f64::max)
}

fn left_margin(chart: &Chart) -> f64 {
    (34.0 + widest_label(&chart.y)).round()
}

/// The ticks that there is room to label, if each needs so many pixels of an axis's `length`.
fn labelled(axis: &Axis, length: f64, needed: f64) -> impl Iterator<Item = &(f64, String)> {
    let room = length / axis.ticks.len() as f64;
    let every = [1, 2, 5].into_iter().find(|&every| every as f64 * room >= needed).unwrap_or(10);
    let zero = axis.ticks.iter().position(|tick| tick.0 == 0.0).unwrap_or(0);
    axis.ticks.iter().skip(zero % every).step_by(every)
}

/// A chart's axes, placed on a canvas.
struct Plot<'a> {
    pen: &'a Pen,
    chart: &'a Chart,
    coordinates: Cartesian2d<RangedCoordf64, RangedCoordf64>,
    top_left: Point,
    bottom_right: Point,
}

impl<'a> Plot<'a> {
    fn new(pen: &'a Pen, chart: &'a Chart, size: Point, top: f64) -> Self {
        let (top_left, bottom_right) = ((left_margin(chart), top), (size.0 - RIGHT, size.1 - BOTTOM));
        let ((left, top), (right, bottom)) = (fine(top_left), fine(bottom_right));
        let (x, y) = (chart.x.range, chart.y.range);
        let coordinates = Cartesian2d::new(x.0..x.1, y.0..y.1, (left..right, bottom..top));
        Self { pen, chart, coordinates, top_left, bottom_right }
    }

    fn place(&self, point: Point) -> Point {
        let (x, y) = self.coordinates.translate(&point);
        (f64::from(x) / FINE, f64::from(y) / FINE)
    }

    /// A line right across the plot or right up it, on whole pixels so that it is crisp.
    fn span(&self, upright: bool, at: f64) -> [Point; 2] {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        let (x, y) = self.place(if upright { (at, self.chart.y.range.0) } else { (self.chart.x.range.0, at) });
        let (x, y) = (x.round() + 0.5, y.round() + 0.5);
        if upright { [(x, top), (x, bottom)] } else { [(left, y), (right, y)] }
    }

    fn draw(&self, cursor: Option<f64>) {
        self.axes();
        if let Some(x) = cursor {
            self.pen.line(&self.span(true, x), token("--brass").mix(0.4), 6.0, None);
        }
        self.rules();
        let unit = (self.bottom_right.0 - self.top_left.0) / (self.chart.x.range.1 - self.chart.x.range.0);
        let bars = (unit * 0.38, self.bottom_right.1);
        for series in &self.chart.series {
            let place = |points: &[Point]| points.iter().map(|&point| self.place(point)).collect::<Vec<_>>();
            let crowded = matches!(series.marks[..], [first, second, ..] if (second.0 - first.0) * unit < 12.0);
            self.pen.series(series, &place(&series.line), &place(&series.marks), bars, if crowded { 0.7 } else { 1.0 });
            if matches!(series.stroke, Stroke::Solid | Stroke::Dashed)
                && let Some(&point) = series.line.iter().find(|point| Some(point.0) == cursor)
            {
                self.pen.series(series, &[], &[self.place(point)], bars, 1.5);
            }
        }
    }

    fn axes(&self) {
        let (pen, Chart { x, y, .. }) = (self.pen, self.chart);
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        let [ink, soft, grid, edge] = ["--ink", "--ink-soft", "--line", "--edge"].map(token);
        for (at, label) in labelled(x, right - left, widest_label(x) + 12.0) {
            let ends = self.span(true, *at);
            pen.line(&ends, grid.mix(0.55), 1.0, None);
            pen.text(label, (ends[0].0, bottom + 14.0), HPos::Center, TEXT, soft);
        }
        for (at, label) in labelled(y, bottom - top, 24.0) {
            let ends = self.span(false, *at);
            pen.line(&ends, grid, 1.0, None);
            pen.text(label, (left - 7.0, ends[0].1), HPos::Right, TEXT, soft);
        }
        pen.line(&[(left + 0.5, top), (left + 0.5, bottom + 0.5), (right, bottom + 0.5)], edge, 1.0, None);
        pen.text(&x.label, ((left + right) / 2.0, bottom + 35.0), HPos::Center, TEXT + 1.0, ink);
        let size = (TEXT + 1.0).min(TEXT * (bottom - top + 2.0 * TOP) / text_width(&y.label));
        let turned = text_style(HPos::Center, size, ink).transform(FontTransform::Rotate270);
        _ = pen.0.draw_text(&y.label, &turned, fine((13.0, (top + bottom) / 2.0)));
    }

    fn rules(&self) {
        let ink = token("--brass-ink");
        for rule in &self.chart.rules {
            let [start, end] = self.span(rule.upright, rule.at);
            self.pen.line(&[start, end], ink, 1.0, Some((5, 4)));
            let across = if rule.upright || rule.crowded { start.0 + 4.0 } else { end.0 };
            self.label(&rule.label, (across, start.1 - 11.0), TEXT, ink, 0.0);
        }
    }

    fn callouts(&self) {
        let ink = token("--ink");
        for (point, label) in &self.chart.callouts {
            let (x, y) = self.place(*point);
            self.pen.line(&outline(style::DISC, (x, y), 2.2), ink, 1.5, None);
            self.label(label, (x + 10.0, y - 15.0), TEXT + 3.0, ink, 36.0);
        }
    }

    /// Text that starts at a point. If it would not fit, it ends at the plot's right edge and `lift` pixels higher.
    fn label(&self, text: &str, (x, y): Point, size: f64, colour: RGBAColor, lift: f64) {
        let right = self.bottom_right.0;
        let fits = x + text_width(text) * size / TEXT < right;
        let (at, align) = if fits { ((x, y), HPos::Left) } else { ((right, y - lift), HPos::Right) };
        self.pen.text(text, at, align, size, colour);
    }
}

/// Draws in CSS pixels. A canvas that fails to draw has nothing useful to report.
struct Pen(DrawingArea<CanvasBackend, Shift>);

fn fine((x, y): Point) -> (i32, i32) {
    ((x * FINE) as i32, (y * FINE) as i32)
}

fn text_style(align: HPos, size: f64, colour: RGBAColor) -> TextStyle<'static> {
    let font = FontDesc::new(FontFamily::Name(FONT), size * FINE, FontStyle::Normal);
    font.color(&colour).pos(Pos::new(align, VPos::Center))
}

impl Pen {
    fn on(surface: &HtmlCanvasElement, size: Point, density: f64) -> Option<Self> {
        canvas::prepare(surface, (size.0 * FINE, size.1 * FINE), density / FINE)?;
        let area = CanvasBackend::with_canvas_object(surface.clone())?.into_drawing_area();
        (size.0 > 100.0).then(|| Self(area.shrink((0, 0), fine(size))))
    }

    fn text(&self, text: &str, at: Point, align: HPos, size: f64, colour: RGBAColor) {
        _ = self.0.draw_text(text, &text_style(align, size, colour), fine(at));
    }

    fn line(&self, points: &[Point], colour: RGBAColor, width: f64, dashes: Option<(u8, u8)>) {
        let (points, style) = (fine_path(points), colour.stroke_width((width * FINE) as u32));
        _ = match dashes.map(|(dash, gap)| fine((dash.into(), gap.into()))) {
            Some((dash, gap)) => self.0.draw(&DashedPathElement::new(points, dash, gap, style)),
            None => self.0.draw(&PathElement::new(points, style)),
        };
    }

    fn fill(&self, outline: &[Point], colour: RGBAColor) {
        _ = self.0.draw(&Polygon::new(fine_path(outline), colour));
    }

    fn block(&self, (left, top): Point, (right, bottom): Point, colour: RGBAColor) {
        self.fill(&[(left, top), (right, top), (right, bottom), (left, bottom)], colour);
    }

    /// Draws in the manner of `series`. `bars` gives half the width of a bar, and where it stands.
    fn series(&self, series: &Series, line: &[Point], marks: &[Point], bars: Point, mark_size: f64) {
        let colour = token(&style::colour(series));
        if !matches!(series.stroke, Stroke::Bars | Stroke::Rings) {
            self.line(line, colour, 2.0, style::dashes(series.stroke));
        }
        let size = mark_size * if series.stroke == Stroke::Rings { style::RING } else { 1.0 };
        for &(x, y) in marks {
            let outline = outline(style::mark(series), (x, y), size);
            match series.stroke {
                Stroke::Bars => self.block((x - bars.0, y), (x + bars.0, bars.1), colour.mix(0.75)),
                Stroke::Rings => self.line(&outline, colour, 1.25, None),
                _ => self.fill(&outline, colour),
            }
        }
    }
}

/// A mark's corners round a point. Going two past the start closes a ring with a proper joint.
fn outline(mark: &[(i8, i8)], (x, y): Point, size: f64) -> Vec<Point> {
    let corners = mark.iter().chain(&mark[..2]);
    corners.map(|&(dx, dy)| (x + size * f64::from(dx) / 10.0, y + size * f64::from(dy) / 10.0)).collect()
}

fn fine_path(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().copied().map(fine).collect()
}
