//! The plot on the page. Pointing, touching or the arrow keys choose the stop that is read.

use leptos::{ev, html, prelude::*};
use leptos_use_media_query::use_media_query;
use platform::{canvas, element};

use super::{
    data::Chart,
    drawing::Drawing,
    layout::Layout,
    marker::Marker,
    pen::{Inks, Pen},
};

/// A box that is narrower than this has not been laid out.
const LEAST_WIDTH: f64 = 100.0;

#[component]
pub fn Plot(chart: Memo<Chart>, stop: Memo<usize>, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    let (frame, surface) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let (size, dark) = (element::use_size(frame), use_media_query("(prefers-color-scheme: dark)"));
    let layout = Memo::new(move |_| (size.get().0 > LEAST_WIDTH).then(|| Layout::new(&chart.read(), size.get(), 0.0)));
    let inks = Memo::new(move |_| {
        _ = dark.get();
        Inks::of_page()
    });
    Effect::new(move || {
        if let (Some(surface), Some(layout)) = (surface.get(), &*layout.read())
            && let Some(pen) = Pen::on(&surface, size.get(), canvas::density(), inks.get())
        {
            Drawing { pen: &pen, chart: &chart.read(), layout }.draw();
        }
    });

    let point = move |event: ev::PointerEvent| {
        let across = layout.read().as_ref().map(|layout| layout.across_at(event.offset_x().into()));
        chosen.set(across.map(|across| chart.read().nearest_stop(across)));
    };
    let leave = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            chosen.try_set(None);
        }
    };
    let press = move |event: ev::KeyboardEvent| {
        if let Some(step) = step_for(&event.key()) {
            event.prevent_default();
            chosen.set(Some(stop.get().saturating_add_signed(step)));
        }
    };
    let spoken = move || {
        let chart = chart.read();
        let cells = chart.headings().into_iter().zip(chart.row(stop.get()));
        cells.map(|(name, cell)| format!("{name}: {cell}. ")).collect::<String>()
    };
    view! {
        <div
            class="chart-plot"
            node_ref=frame
            role="slider"
            tabindex="0"
            aria-valuemin="0"
            aria-label=move || format!("Chart: {}", chart.read().title)
            aria-valuemax=move || chart.read().stops.len().saturating_sub(1).to_string()
            aria-valuenow=move || stop.get().to_string()
            aria-valuetext=spoken
            on:pointerdown=point
            on:pointermove=point
            on:pointerleave=leave
            on:keydown=press
        >
            <canvas node_ref=surface></canvas>
            <Marker chart layout stop />
        </div>
    }
}

/// How many stops a key moves the marker by.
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
