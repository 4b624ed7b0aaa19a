//! The legend, which is also the readout of the values at the marker.

use leptos::prelude::*;

use super::{
    data::{Chart, Stroke},
    style,
};

#[component]
pub fn Legend(chart: Memo<Chart>, stop: Memo<usize>) -> impl IntoView {
    // Most changes to a chart leave its names and swatches as they were.
    let names = Memo::new(move |_| {
        let chart = chart.read();
        let manners = chart.series.iter().map(|series| Some((series.colour, series.stroke)));
        chart.headings().into_iter().zip([None].into_iter().chain(manners)).collect::<Vec<_>>()
    });
    let cells = Memo::new(move |_| chart.read().row(stop.get()));
    let entry = move |(at, (name, manner)): (usize, (String, Option<(usize, Stroke)>))| {
        let value = move || cells.read().get(at).cloned();
        view! { <div><dt>{manner.map(|(colour, stroke)| swatch(colour, stroke))} {name}</dt> <dd>{value}</dd></div> }
    };
    let entries = move || names.get().into_iter().enumerate().map(entry).collect_view();
    view! { <dl class="chart-readout">{entries}</dl> }
}

/// A sample of a series.
fn swatch(colour: usize, stroke: Stroke) -> impl IntoView {
    let dashes = style::dashes(stroke).map(|(dash, gap)| format!("{dash} {gap}"));
    let mark = |size| style::polygon(colour, (0.0, 0.0), size);
    let (has_line, has_mark) =
        (!matches!(stroke, Stroke::Bars | Stroke::Rings), matches!(stroke, Stroke::Solid | Stroke::Dashed));
    view! {
        <svg viewBox="-15 -8 30 16" aria-hidden="true" style:color=format!("var({})", style::token(colour))>
            {has_line.then(|| view! { <path d="M-15 0H15" stroke-width="2" stroke-dasharray=dashes /> })}
            {has_mark.then(|| view! { <polygon points=mark(1.0) stroke="none" /> })}
            {(stroke == Stroke::Rings).then(|| view! { <polygon points=mark(1.6) fill="none" stroke-width="1.25" /> })}
            {(stroke == Stroke::Bars).then(|| view! { <path d="M-6-7H6V7H-6" stroke="none" opacity="0.75" /> })}
        </svg>
    }
}
