//! A chart's lines and marks, fitted to its axes and placed in a box of pixels.

use itertools::Itertools;
use plotters::coord::{CoordTranslate, cartesian::Cartesian2d, types::RangedCoordf64};

use super::{
    axis::Axis,
    data::{Chart, Rule, Series, Stroke, Value},
    style::{Point, text_width},
};

/// Plotters works in whole coordinates. Having this many to a CSS pixel keeps curves smooth.
pub const FINE: f64 = 8.0;
/// The room above the plot, for the label of a rule.
pub const HEADROOM: f64 = 22.0;
const RIGHT_MARGIN: f64 = 10.0;
const BOTTOM_MARGIN: f64 = 44.0;
/// A series with more points than this is marked only here and there.
const MOST_MARKS: usize = 41;

pub fn fine((x, y): Point) -> (i32, i32) {
    ((x * FINE) as i32, (y * FINE) as i32)
}

/// Where a chart's axes lie.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub x: Axis,
    pub y: Axis,
    /// Of the whole box.
    pub size: Point,
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Layout {
    /// Fits the plot and its labels into a box of this size, from `top` down.
    pub fn new(chart: &Chart, size: Point, top: f64) -> Self {
        let values = chart.series.iter().flat_map(|series| &series.values).map(|value| value.height(chart.scale));
        let levels = chart.rules.iter().filter(|rule| !rule.upright).map(|rule| place_of(rule, chart));
        let has_bars = chart.series.iter().any(|series| series.stroke == Stroke::Bars);
        let (x, y) = (Axis::across(chart, has_bars), Axis::up(chart, values.chain(levels)));
        let top_left = ((34.0 + widest_label(&y)).round(), top + HEADROOM);
        Self { x, y, size, top_left, bottom_right: (size.0 - RIGHT_MARGIN, size.1 - BOTTOM_MARGIN) }
    }

    /// The pixel at a point of the axes.
    pub fn place(&self, point: Point) -> Point {
        let ((left, top), (right, bottom)) = (fine(self.top_left), fine(self.bottom_right));
        let (x, y) = (self.x.range.0..self.x.range.1, self.y.range.0..self.y.range.1);
        let axes = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(x, y, (left..right, bottom..top));
        let (x, y) = axes.translate(&point);
        (f64::from(x) / FINE, f64::from(y) / FINE)
    }

    /// The pixels to one unit of the axis across.
    pub fn unit(&self) -> f64 {
        (self.bottom_right.0 - self.top_left.0) / self.x.length()
    }

    /// The place on the axis across that lies under a column of pixels.
    pub fn across_at(&self, pixel: f64) -> f64 {
        self.x.range.0 + (pixel - self.top_left.0) / self.unit()
    }

    /// A line right across the plot or right up it, on whole pixels so that it is crisp.
    pub fn span(&self, upright: bool, at: f64) -> [Point; 2] {
        let ((left, top), (right, bottom)) = (self.top_left, self.bottom_right);
        let (x, y) = self.place(if upright { (at, self.y.range.0) } else { (self.x.range.0, at) });
        let (x, y) = (x.round() + 0.5, y.round() + 0.5);
        if upright { [(x, top), (x, bottom)] } else { [(left, y), (right, y)] }
    }

    /// The pixel of a value at a stop, if that is within the axes.
    pub fn point(&self, chart: &Chart, stop: u32, value: &Value) -> Option<Point> {
        let (x, y) = (f64::from(stop), value.height(chart.scale));
        (self.x.holds(x) && self.y.holds(y)).then(|| self.place((x, y)))
    }

    /// The stretches of a series' line that are within the axes.
    pub fn lines(&self, chart: &Chart, series: &Series) -> Vec<Vec<Point>> {
        let height = |value: &Value| value.height(chart.scale);
        let line: Vec<Point> = match &series.course {
            Some(course) => course.iter().map(|(x, value)| (*x, height(value))).collect(),
            None => chart.stops.iter().map(|&stop| stop.into()).zip(series.values.iter().map(height)).collect(),
        };
        let place = |stretch: Vec<Point>| stretch.into_iter().map(|point| self.place(point)).collect();
        clip(&line, self.y.range).into_iter().map(place).collect()
    }

    /// The pixels at which a series is marked.
    pub fn marks(&self, chart: &Chart, series: &Series) -> Vec<Point> {
        let least = series.least_marked.as_ref().map(|least| least.height(chart.scale));
        let all = least.is_some() || series.values.len() <= MOST_MARKS;
        let points = chart.stops.iter().zip(&series.values).step_by(if all { 1 } else { series.values.len() / 12 });
        let marked = points.filter(|(_, value)| least.is_none_or(|least| value.height(chart.scale) > least));
        marked.filter_map(|(&stop, value)| self.point(chart, stop, value)).collect()
    }
}

/// Where a rule lies on the axis that it crosses.
pub fn place_of(rule: &Rule, chart: &Chart) -> f64 {
    if chart.scale.is_log() && !rule.upright { rule.at.log10() } else { rule.at }
}

pub fn widest_label(axis: &Axis) -> f64 {
    axis.ticks.iter().map(|(_, label)| text_width(label)).fold(0.0, f64::max)
}

/// The stretches of a line that lie between two heights. It breaks at a point that is not finite.
fn clip(line: &[Point], (low, high): (f64, f64)) -> Vec<Vec<Point>> {
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    for (&from, &to) in line.iter().tuple_windows() {
        if !(from.1 - to.1).is_finite() || from.1.max(to.1) < low || from.1.min(to.1) > high {
            continue;
        }
        let [start, end] = [from, to].map(|(x, y)| match y.clamp(low, high) {
            edge if edge == y => (x, y),
            edge => (from.0 + (to.0 - from.0) * (edge - from.1) / (to.1 - from.1), edge),
        });
        match stretches.last_mut().filter(|stretch| stretch.last() == Some(&start)) {
            Some(stretch) => stretch.push(end),
            None => stretches.push(vec![start, end]),
        }
    }
    stretches
}

#[cfg(test)]
mod tests {
    use super::{super::data::Scale, *};

    #[test]
    fn a_line_is_cut_where_it_leaves_the_axis_and_broken_at_a_gap() {
        let line: Vec<Point> = (1..).map(f64::from).zip([3.0, 1.0, 0.5, f64::NAN, 1.0, 3.0, 4.0]).collect();
        assert_eq!(clip(&line, (0.0, 2.0)), [vec![(1.5, 2.0), (2.0, 1.0), (3.0, 0.5)], vec![(5.0, 1.0), (5.5, 2.0)]]);
    }

    #[test]
    fn a_value_off_the_axis_has_no_mark_but_keeps_its_row() {
        let series = vec![Series::new("Curve", 0, Stroke::Solid, [3.0, 1.0, 0.5].map(Value::figure))];
        let chart = Chart { stops: vec![1, 2, 5], scale: Scale::LinearUpTo(2.0), series, ..Chart::default() };
        let layout = Layout::new(&chart, (400.0, 300.0), 0.0);
        let marked = layout.marks(&chart, &chart.series[0]).into_iter().map(|(x, _)| layout.across_at(x));
        assert_eq!(marked.map(|across| chart.nearest_stop(across)).collect_vec(), [1, 2]);
        assert_eq!(chart.row(0), ["1", "3.000000"]);
    }
}
