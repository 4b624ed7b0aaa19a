//! The plot on the page. Pointing, touching or the arrow keys choose the stop that is read.

use leptos::{ev, html, prelude::*};
use leptos_use_media_query::use_media_query;
use platform::{canvas, element};

use super::{
    drawing::Drawing,
    layout::Layout,
    marker::Marker,
    pen::{Inks, Pen},
    reading::Reading,
    style::Point,
};

/// A box that is narrower than this has not been laid out.
const LEAST_WIDTH: f64 = 100.0;

/// A narrower plot has no room for callouts.
const CALLOUTS_WIDTH: f64 = 450.0;
/// A plot is enlarged only so far as leaves it this much room.
const ROOM: Point = (560.0, 230.0);

/// `zoom` is the most that it is enlarged. One that may be enlarged is for an audience, so it has its callouts.
#[component]
pub fn Plot(reading: Reading, zoom: f64) -> impl IntoView {
    let Reading { chart, stop, chosen } = reading;
    let (frame, surface) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let (size, dark) = (element::use_size(frame), use_media_query("(prefers-color-scheme: dark)"));
    let scale = move || (size.get().0 / ROOM.0).min(size.get().1 / ROOM.1).clamp(1.0, zoom);
    let layout = Memo::new(move |_| {
        let (width, height) = size.get();
        (width > LEAST_WIDTH).then(|| Layout::new(&chart.read(), (width / scale(), height / scale()), 0.0))
    });
    let inks = Memo::new(move |_| {
        _ = dark.get();
        Inks::of_page()
    });
    Effect::new(move || {
        if let (Some(surface), Some(layout)) = (surface.get(), &*layout.read())
            && let Some(pen) = Pen::on(&surface, layout.size, scale() * canvas::density(), inks.get())
        {
            let drawing = Drawing { pen: &pen, chart: &chart.read(), layout };
            drawing.draw();
            if zoom > 1.0 && layout.size.0 > CALLOUTS_WIDTH {
                drawing.callouts();
            }
        }
    });

    let point = move |event: ev::PointerEvent| {
        let across = layout.read().as_ref().map(|layout| layout.across_at(f64::from(event.offset_x()) / scale()));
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
            reading.step(step);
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
