//! The legend, which is also the readout of the values at the marker.

use leptos::prelude::*;

use super::{
    data::{Chart, Stroke},
    style,
};

#[component]
pub fn Legend(chart: Memo<Chart>, stop: Memo<usize>) -> impl IntoView {
    let row = Memo::new(move |_| chart.read().row(stop.get()));
    let cell = move |column: usize| move || row.read().get(column).cloned();
    let entries = Memo::new(move |_| {
        let chart = chart.read();
        (1..).zip(&chart.series).map(|(column, it)| (column, it.name.clone(), it.colour, it.stroke)).collect::<Vec<_>>()
    });
    let entry = move |(column, name, colour, stroke): (usize, String, usize, Stroke)| {
        view! {
            <div>
                <dt><Swatch colour stroke /> {name}</dt>
                <dd>{cell(column)}</dd>
            </div>
        }
    };
    view! {
        <dl class="chart-readout">
            <div>
                <dt>{move || chart.read().across.clone()}</dt>
                <dd>{cell(0)}</dd>
            </div>
            {move || entries.get().into_iter().map(entry).collect_view()}
        </dl>
    }
}

/// A sample of a series.
#[component]
fn Swatch(colour: usize, stroke: Stroke) -> impl IntoView {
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
