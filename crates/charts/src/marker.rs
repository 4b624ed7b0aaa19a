//! The marker of the stop that is being read. It lies over the canvas, so that moving it redraws nothing.

use leptos::prelude::*;

use super::{
    data::{Chart, Stroke},
    layout::Layout,
    style,
};

#[component]
pub fn Marker(chart: Memo<Chart>, layout: Memo<Option<Layout>>, stop: Memo<usize>) -> impl IntoView {
    move || {
        let (chart, layout, stop) = (chart.read(), layout.read(), stop.get());
        let (layout, &across) = (layout.as_ref()?, chart.stops.get(stop)?);
        let [(x, top), (_, bottom)] = layout.span(true, across.into());
        let lines = chart.series.iter().filter(|series| matches!(series.stroke, Stroke::Solid | Stroke::Dashed));
        let marks = lines.filter_map(|series| {
            let points = style::polygon(series.colour, layout.point(&chart, across, series.values.get(stop)?)?, 1.5);
            Some(view! { <polygon points=points style:fill=format!("var({})", style::token(series.colour)) /> })
        });
        let marks = marks.collect_view();
        Some(view! {
            <svg class="chart-marker" viewBox=format!("0 0 {} {}", layout.size.0, layout.size.1) aria-hidden="true">
                <path d=format!("M{x} {top}V{bottom}") />
                {marks}
            </svg>
        })
    }
}
