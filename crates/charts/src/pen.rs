//! Lines, shapes and text on a canvas, through plotters.

use platform::canvas;
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};
use plotters_canvas::CanvasBackend;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, js_sys::Array};

use super::{
    data::{Series, Stroke},
    layout::{FINE, fine},
    style::{self, COLOURS, Point},
};

/// The page's `--sans`.
const FONT: &str = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

/// The page's colours. Asking for one makes the browser work out its styles, so they are read once for each theme.
#[derive(Clone, Copy, PartialEq)]
pub struct Inks {
    pub paper: RGBAColor,
    pub text: RGBAColor,
    pub soft: RGBAColor,
    pub grid: RGBAColor,
    pub edge: RGBAColor,
    pub rule: RGBAColor,
    series: [RGBAColor; COLOURS],
}

impl Inks {
    pub fn of_page() -> Self {
        let ink = |token: &str| {
            let [red, green, blue] = canvas::token(token);
            RGBAColor(red, green, blue, 1.0)
        };
        Self {
            paper: ink("--raised"),
            text: ink("--ink"),
            soft: ink("--ink-soft"),
            grid: ink("--line"),
            edge: ink("--edge"),
            rule: ink("--brass-ink"),
            series: std::array::from_fn(|colour| ink(&style::token(colour))),
        }
    }
}

/// Draws in CSS pixels. A canvas that fails to draw has nothing useful to report.
pub struct Pen {
    area: DrawingArea<CanvasBackend, Shift>,
    context: CanvasRenderingContext2d,
    pub inks: Inks,
}

impl Pen {
    /// Clears `surface`, and gives it `density` pixels for each unit of `size`.
    pub fn on(surface: &HtmlCanvasElement, size: Point, density: f64, inks: Inks) -> Option<Self> {
        let context = canvas::prepare(surface, (size.0 * FINE, size.1 * FINE), density / FINE)?;
        let area = CanvasBackend::with_canvas_object(surface.clone())?.into_drawing_area();
        Some(Self { area: area.shrink((0, 0), fine(size)), context, inks })
    }

    pub fn text(&self, text: &str, at: Point, align: HPos, size: f64, colour: RGBAColor) {
        self.texts(&[(text, at)], align, size, colour);
    }

    /// Several texts in one style. Plotters would set the font again for each, which is most of a label's cost.
    pub fn texts(&self, texts: &[(&str, Point)], align: HPos, size: f64, colour: RGBAColor) {
        let Some((&(first, at), others)) = texts.split_first() else { return };
        _ = self.area.draw_text(first, &text_style(align, size, colour), fine(at));
        for &(text, at) in others {
            let (x, y) = fine(at);
            _ = self.context.fill_text(text, x.into(), y.into());
        }
    }

    /// Text that is read from the bottom up, centred on a point.
    pub fn turned_text(&self, text: &str, at: Point, size: f64, colour: RGBAColor) {
        let style = text_style(HPos::Center, size, colour).transform(FontTransform::Rotate270);
        _ = self.area.draw_text(text, &style, fine(at));
    }

    pub fn line(&self, points: &[Point], colour: RGBAColor, width: f64, dashes: Option<(u8, u8)>) {
        // Plotters would stroke each dash apart, which costs more than all the rest of a chart.
        if let Some((dash, gap)) = dashes {
            let [dash, gap] = [dash, gap].map(|length| (FINE * f64::from(length)).into());
            _ = self.context.set_line_dash(&Array::of2(&dash, &gap));
        }
        _ = self.area.draw(&PathElement::new(fine_path(points), colour.stroke_width((width * FINE) as u32)));
        if dashes.is_some() {
            _ = self.context.set_line_dash(&Array::new());
        }
    }

    /// Several thin lines. As with texts, setting the colour for each would be most of their cost.
    pub fn lines(&self, lines: &[[Point; 2]], colour: RGBAColor) {
        let Some((first, others)) = lines.split_first() else { return };
        self.line(first, colour, 1.0, None);
        self.context.begin_path();
        others.iter().for_each(|line| self.trace(line));
        self.context.stroke();
    }

    pub fn block(&self, (left, top): Point, (right, bottom): Point, colour: RGBAColor) {
        self.fill(&[(left, top), (right, top), (right, bottom), (left, bottom)], colour);
    }

    /// A line in the manner of `series`.
    pub fn stroke(&self, series: &Series, line: &[Point]) {
        self.line(line, self.colour(series), 2.0, style::dashes(series.stroke));
    }

    /// A mark in the manner of `series`.
    pub fn mark(&self, series: &Series, at: Point, size: f64) {
        if series.stroke == Stroke::Rings {
            self.line(&style::outline(series.colour, at, size * style::RING), self.colour(series), 1.25, None);
        } else {
            self.fill(&style::outline(series.colour, at, size), self.colour(series));
        }
    }

    /// Several marks, for which the colour is set once.
    pub fn marks(&self, series: &Series, points: &[Point], size: f64) {
        let Some((&first, others)) = points.split_first() else { return };
        self.mark(series, first, size);
        let is_ring = series.stroke == Stroke::Rings;
        let size = if is_ring { size * style::RING } else { size };
        self.context.begin_path();
        others.iter().for_each(|&at| self.trace(&style::outline(series.colour, at, size)));
        if is_ring { self.context.stroke() } else { self.context.fill() }
    }

    /// A bar of `series`, between two corners.
    pub fn bar(&self, series: &Series, corner: Point, opposite: Point) {
        self.block(corner, opposite, self.colour(series).mix(0.75));
    }

    fn fill(&self, outline: &[Point], colour: RGBAColor) {
        _ = self.area.draw(&Polygon::new(fine_path(outline), colour));
    }

    /// Adds to the canvas's path.
    fn trace(&self, points: &[Point]) {
        for (at, (x, y)) in fine_path(points).into_iter().enumerate() {
            let step = if at == 0 { CanvasRenderingContext2d::move_to } else { CanvasRenderingContext2d::line_to };
            step(&self.context, x.into(), y.into());
        }
    }

    fn colour(&self, series: &Series) -> RGBAColor {
        self.inks.series[series.colour % COLOURS]
    }
}

fn text_style(align: HPos, size: f64, colour: RGBAColor) -> TextStyle<'static> {
    let font = FontDesc::new(FontFamily::Name(FONT), size * FINE, FontStyle::Normal);
    font.color(&colour).pos(Pos::new(align, VPos::Center))
}

fn fine_path(points: &[Point]) -> Vec<(i32, i32)> {
    points.iter().copied().map(fine).collect()
}
