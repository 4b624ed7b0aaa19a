//! A chart's axes, rules and series, drawn with a pen.

use plotters::style::{Color, RGBAColor, text_anchor::HPos};

use super::{
    data::{Callout, Chart, Series, Stroke, Value},
    layout::{HEADROOM, Layout, place_of, widest_label},
    pen::Pen,
    style::{self, Point, TEXT, text_width},
};

/// The share of the room between two stops that their bars take.
const BARS_SHARE: f64 = 0.76;

pub struct Drawing<'a> {
    pub pen: &'a Pen,
    pub chart: &'a Chart,
    pub layout: &'a Layout,
}

impl Drawing<'_> {
    pub fn draw(&self) {
        self.axes();
        self.rules();
        self.bars();
        self.chart.series.iter().filter(|series| series.stroke != Stroke::Bars).for_each(|series| self.curve(series));
    }

    pub fn callouts(&self) {
        let ink = self.pen.inks.text;
        for Callout { stop, value } in self.chart.callouts.iter().filter(|it| self.chart.stops.contains(&it.stop)) {
            if let Some((x, y)) = self.layout.point(self.chart, *stop, value) {
                self.pen.line(&style::outline(0, (x, y), 2.2), ink, 1.5, None);
                self.label(&value.text, (x + 10.0, y - 15.0), TEXT + 3.0, ink, 36.0);
            }
        }
    }

    fn axes(&self) {
        let (pen, inks) = (self.pen, self.pen.inks);
        let Layout { x, y, top_left: (left, top), bottom_right: (right, bottom), .. } = self.layout;
        let (mut across, mut up, mut uprights, mut levels) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (at, label) in x.labelled(right - left, widest_label(x) + 12.0) {
            let ends = self.layout.span(true, *at);
            uprights.push(ends);
            across.push((label.as_str(), (ends[0].0, bottom + 14.0)));
        }
        for (at, label) in y.labelled(bottom - top, 24.0) {
            let ends = self.layout.span(false, *at);
            levels.push(ends);
            up.push((label.as_str(), (left - 7.0, ends[0].1)));
        }
        pen.lines(&uprights, inks.grid.mix(0.55));
        pen.lines(&levels, inks.grid);
        pen.texts(&across, HPos::Center, TEXT, inks.soft);
        pen.texts(&up, HPos::Right, TEXT, inks.soft);
        pen.line(&[(left + 0.5, *top), (left + 0.5, bottom + 0.5), (*right, bottom + 0.5)], inks.edge, 1.0, None);
        pen.text(&x.label, ((left + right) / 2.0, bottom + 35.0), HPos::Center, TEXT + 1.0, inks.text);
        let size = (TEXT + 1.0).min(TEXT * (bottom - top + 2.0 * HEADROOM) / text_width(&y.label));
        pen.turned_text(&y.label, (13.0, (top + bottom) / 2.0), size, inks.text);
    }

    fn rules(&self) {
        let (Layout { x, y, .. }, ink) = (self.layout, self.pen.inks.rule);
        for rule in &self.chart.rules {
            let at = place_of(rule, self.chart);
            if if rule.upright { x.holds(at) } else { y.holds(at) } {
                let [start, end] = self.layout.span(rule.upright, at);
                self.pen.line(&[start, end], ink, 1.0, Some((5, 4)));
                let across = if rule.upright || self.is_clearer_at_start(at) { start.0 + 4.0 } else { end.0 };
                self.label(&rule.label, (across, start.1 - 11.0), TEXT, ink, 0.0);
            }
        }
    }

    /// Whether more points lie near this height in the last third of the chart than in the first.
    fn is_clearer_at_start(&self, height: f64) -> bool {
        let Self { chart, layout, .. } = self;
        let is_near = |value: &&Value| (value.height(chart.scale) - height).abs() < layout.y.length() / 10.0;
        let third = chart.stops.len().div_ceil(3);
        let starts = chart.series.iter().flat_map(|series| series.values.iter().take(third));
        let ends = chart.series.iter().flat_map(|series| series.values.iter().rev().take(third));
        starts.filter(is_near).count() < ends.filter(is_near).count()
    }

    /// The bars of several series stand side by side.
    fn bars(&self) {
        let Self { pen, chart, layout } = self;
        let barred: Vec<&Series> = chart.series.iter().filter(|series| series.stroke == Stroke::Bars).collect();
        let gap = chart.stops.windows(2).map(|pair| pair[1].abs_diff(pair[0])).min().unwrap_or(1);
        let room = BARS_SHARE * layout.unit() * f64::from(gap);
        let width = room / barred.len() as f64;
        let foot = if chart.scale.is_log() { layout.bottom_right.1 } else { layout.place((0.0, 0.0)).1 };
        for (before, series) in barred.into_iter().enumerate() {
            for (at, (&stop, value)) in chart.stops.iter().zip(&series.values).enumerate() {
                let Some((x, y)) = layout.point(chart, stop, value) else { continue };
                let own_foot = series.feet.get(at).and_then(|foot| layout.point(chart, stop, foot));
                let left = x - room / 2.0 + before as f64 * width;
                pen.bar(series, (left, y), (left + width, own_foot.map_or(foot, |(_, y)| y)));
            }
        }
    }

    fn curve(&self, series: &Series) {
        if series.stroke != Stroke::Rings {
            self.layout.lines(self.chart, series).iter().for_each(|line| self.pen.stroke(series, line));
        }
        if series.stroke != Stroke::Dotted {
            let marks = self.layout.marks(self.chart, series);
            let crowded = matches!(marks[..], [first, second, ..] if second.0 - first.0 < 12.0);
            self.pen.marks(series, &marks, if crowded { 0.7 } else { 1.0 });
        }
    }

    /// Text that starts at a point. If it would not fit, it ends at the plot's right edge and `lift` pixels higher.
    fn label(&self, text: &str, (x, y): Point, size: f64, colour: RGBAColor, lift: f64) {
        let right = self.layout.bottom_right.0;
        let fits = x + text_width(text) * size / TEXT < right;
        let (at, align) = if fits { ((x, y), HPos::Left) } else { ((right, y - lift), HPos::Right) };
        self.pen.text(text, at, align, size, colour);
    }
}
