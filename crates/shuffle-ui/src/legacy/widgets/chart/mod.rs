//! A chart, with its readout, its table of values and its downloads.

mod draw;

use std::sync::Arc;

use leptos::{ev, html, prelude::*};
use shuffle_worker::mixing::{Chart, Series};

use super::{Button, CopyButton, DataTable, Fold, Live, Look, Text, dynamic, icon};
use crate::legacy::{
    platform::{canvas, element, files, page},
    reactive::effect,
};

/// The legend is also the readout. Pointing, touching or the arrow keys choose the values that it gives.
#[component]
pub fn ChartView(
    chart: Live<Arc<Chart>>,
    /// The whole address that shows this chart.
    link: Text,
    /// Holds while a newer chart is awaited, so that a download never lags behind the controls.
    stale: Live<bool>,
) -> impl IntoView {
    let source = StoredValue::new(chart);
    let chart = move || source.read_value().get();
    let (plot, surface) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let (size, dark) = (element::size(plot), page::dark());
    let chosen = RwSignal::new(None::<usize>);
    let stop = move || chosen.get().unwrap_or(chart().resting).min(chart().stops.len().saturating_sub(1));
    let row = move || chart().table.get(stop() + 1).cloned().unwrap_or_default();

    effect(move || {
        dark.track();
        if let Some(surface) = surface.get() {
            draw::on_screen(&surface, &chart(), size.get(), stop());
        }
    });
    let point = move |event: ev::PointerEvent| {
        chosen.set(Some(draw::nearest_stop(&chart(), size.get(), event.offset_x().into())));
    };
    let leave = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            chosen.try_set(None);
        }
    };
    let press = move |event: ev::KeyboardEvent| {
        if let Some(step) = step_for(&event.key()) {
            event.prevent_default();
            chosen.set(Some(stop().saturating_add_signed(step)));
        }
    };
    let spoken = move || {
        let mut words = String::new();
        for (name, cell) in chart().table.first().into_iter().flatten().zip(row()) {
            words += &format!("{name}: {cell}. ");
        }
        words
    };
    let readout = move || {
        let (chart, mut cells) = (chart(), row().into_iter());
        let mut entries = vec![entry(String::new(), &chart.x.label, cells.next().unwrap_or_default())];
        for (Series { name, swatch, .. }, cell) in chart.series.iter().zip(cells) {
            entries.push(entry(swatch.clone(), name, cell));
        }
        view! { <dl class="chart-readout">{entries}</dl> }.into_any()
    };
    let save_csv = move || files::download_text(&format!("{}.csv", chart().file), "text/csv", &chart().csv);
    let save_png = move || {
        if let Some(picture) = canvas::offscreen() {
            draw::for_slide(&picture, &chart());
            files::download_png(format!("{}.png", chart().file), &picture);
        }
    };
    view! {
        <div class="chart">
            <div class="panel">
                <h2>{move || chart().title.clone()}</h2>
                {dynamic(readout)}
                <div
                    class="chart-plot"
                    node_ref=plot
                    role="slider"
                    tabindex="0"
                    aria-valuemin="0"
                    aria-label=move || format!("Chart: {}", chart().title)
                    aria-valuemax=move || chart().stops.len().saturating_sub(1).to_string()
                    aria-valuenow=move || stop().to_string()
                    aria-valuetext=spoken
                    on:pointerdown=point
                    on:pointermove=point
                    on:pointerleave=leave
                    on:keydown=press
                >
                    <canvas node_ref=surface></canvas>
                </div>
                <div class="chart-actions">
                    <Button label="Download CSV" icon=icon::DOWNLOAD look=Look::Quiet disabled=stale.clone() on_click=save_csv />
                    <Button label="Download PNG" icon=icon::DOWNLOAD look=Look::Quiet disabled=stale on_click=save_png />
                    <CopyButton label="Copy link" look=Look::Quiet text=link />
                </div>
            </div>
            <Fold title="Table of values">
                <DataTable label=move || format!("Values: {}", chart().title) rows=move || chart().table.clone() />
            </Fold>
        </div>
    }
}

fn entry(swatch: String, name: &str, value: String) -> AnyView {
    view! {
        <div>
            <dt><span inner_html=swatch></span>{name.to_owned()}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

/// How many stops a key moves the readout by.
fn step_for(key: &str) -> Option<isize> {
    Some(match key {
        "ArrowLeft" | "ArrowDown" => -1,
        "ArrowRight" | "ArrowUp" => 1,
        "PageDown" => -10,
        "PageUp" => 10,
        "Home" => isize::MIN,
        "End" => isize::MAX,
        _ => return None,
    })
}
