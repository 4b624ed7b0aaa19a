//! What a chart shows, as plain data.

use platform::words::grouped;

use super::numbers;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    pub title: String,
    /// The name of its downloads, without the site's name or an extension.
    pub file: String,
    /// Where the values come from, for the foot of a slide.
    pub source: String,
    /// The name of the axis that runs across.
    pub across: String,
    /// The name of the axis that runs up.
    pub up: String,
    /// The places across at which there are values, in rising order.
    pub stops: Vec<u32>,
    pub scale: Scale,
    /// The values are shares, and their axis is labelled in per cent.
    pub per_cent: bool,
    pub series: Vec<Series>,
    pub rules: Vec<Rule>,
    pub callouts: Vec<Callout>,
    /// The place across that is read until another is chosen.
    pub resting: u32,
}

impl Chart {
    /// The index of the stop that is closest to a place across.
    pub(super) fn nearest_stop(&self, across: f64) -> usize {
        self.stops.windows(2).filter(|pair| f64::from(pair[0]) + f64::from(pair[1]) < 2.0 * across).count()
    }

    /// The names of the table's columns: the axis across, and then each series.
    pub(super) fn headings(&self) -> Vec<String> {
        [self.across.clone()].into_iter().chain(self.series.iter().map(|series| series.name.clone())).collect()
    }

    /// The table's row for the stop with this index.
    pub fn row(&self, stop: usize) -> Vec<String> {
        let values = self.series.iter().filter_map(|series| series.values.get(stop));
        self.stops.get(stop).map(|&at| grouped(at)).into_iter().chain(values.map(|value| value.text.clone())).collect()
    }
}

/// How the upward axis is laid out. It always takes in 0, or 1 if it is logarithmic.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scale {
    #[default]
    Linear,
    /// Higher values than this run off the top.
    LinearUpTo(f64),
    Log,
    /// Higher values than this run off the top.
    LogUpTo(f64),
    /// Lower values than this run off the bottom.
    LogDownTo(f64),
}

impl Scale {
    pub(super) fn is_log(self) -> bool {
        matches!(self, Self::Log | Self::LogUpTo(_) | Self::LogDownTo(_))
    }
}

/// A number to plot, with the words that the legend and the table give for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    size: Size,
    pub(super) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Size {
    Plain(f64),
    Log10(f64),
    Missing,
}

impl Value {
    pub fn new(value: f64, text: impl Into<String>) -> Self {
        Self { size: Size::Plain(value), text: text.into() }
    }

    /// For a value that a double may not hold.
    pub fn from_log10(log10: f64, text: impl Into<String>) -> Self {
        Self { size: Size::Log10(log10), text: text.into() }
    }

    /// A gap in a series.
    pub fn missing(text: impl Into<String>) -> Self {
        Self { size: Size::Missing, text: text.into() }
    }

    /// A value that is not negative, written by [`numbers::figure`].
    pub fn figure(value: f64) -> Self {
        Self::new(value, numbers::figure(value.log10()))
    }

    /// How far up the axis it lies. That is not finite if it has no place there.
    pub(super) fn height(&self, scale: Scale) -> f64 {
        match (self.size, scale.is_log()) {
            (Size::Plain(height), false) | (Size::Log10(height), true) => height,
            (Size::Plain(value), true) => value.log10(),
            (Size::Log10(log10), false) => 10f64.powf(log10.min(9.0)),
            (Size::Missing, _) => f64::NAN,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Solid,
    Dashed,
    /// A line without marks.
    Dotted,
    Bars,
    /// Large, hollow marks alone.
    Rings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub(super) name: String,
    pub(super) colour: usize,
    pub(super) stroke: Stroke,
    pub(super) values: Vec<Value>,
    pub(super) course: Option<Vec<(f64, Value)>>,
    pub(super) least_marked: Option<Value>,
    pub(super) feet: Vec<Value>,
}

impl Series {
    /// There is a value for each of the chart's stops. `colour` also picks the shape of the marks.
    pub fn new(
        name: impl Into<String>,
        colour: usize,
        stroke: Stroke,
        values: impl IntoIterator<Item = Value>,
    ) -> Self {
        let values = values.into_iter().collect();
        Self { name: name.into(), colour, stroke, values, course: None, least_marked: None, feet: Vec::new() }
    }

    /// Draws the line through these points, for a curve that has values between the stops.
    pub fn through(self, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self { course: Some(points.into_iter().map(|(x, y)| (x, Value::new(y, ""))).collect()), ..self }
    }

    /// The same values, under another name and in another manner.
    pub fn restyled(self, name: &str, stroke: Stroke) -> Self {
        Self { name: name.into(), stroke, ..self }
    }

    /// Starts each bar at one of these values, in place of the axis.
    pub fn standing_on(self, feet: impl IntoIterator<Item = f64>) -> Self {
        Self { feet: feet.into_iter().map(|foot| Value::new(foot, "")).collect(), ..self }
    }

    /// Marks just the values above `least`. Otherwise a long series is marked here and there.
    pub fn marked_above(self, least: f64) -> Self {
        Self { least_marked: Some(Value::new(least, "")), ..self }
    }
}

/// A labelled line right across the chart, or right up it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub(super) upright: bool,
    pub(super) at: f64,
    pub(super) label: String,
}

impl Rule {
    pub fn level(value: f64, label: impl Into<String>) -> Self {
        Self { upright: false, at: value, label: label.into() }
    }

    pub fn upright(across: f64, label: impl Into<String>) -> Self {
        Self { upright: true, at: across, label: label.into() }
    }
}

/// A point that a slide rings and labels with the value's text, since a slide has no readout.
#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    pub stop: u32,
    pub value: Value,
}
