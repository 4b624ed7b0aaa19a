//! Where each card ends up, as a square of colours.

use charts::numbers::brief;
use leptos::{html, prelude::*};
use platform::{canvas, words::grouped};
use shuffle_core::lab::Landings;
use web_sys::CanvasRenderingContext2d;

use super::{results::Results, state::SLOTS};

/// The ratios of the legend, each with its label. The colours go no further than the first and the last.
pub const LEGEND: [(f64, &str); 5] = [(0.5, "Half"), (0.707, ""), (1.0, "As random"), (1.414, ""), (2.0, "Twice")];

/// Blue for rarer than in a random deck and orange for commoner, over whatever is behind.
pub fn colour(ratio: f64) -> String {
    let hue = if ratio < 1.0 { "47 114 200" } else { "222 104 16" };
    format!("rgb({hue} / {:.2})", ratio.log2().abs().min(1.0))
}

/// Draws a unit square for each pair of bands: the start runs down, and the end across.
pub fn paint(context: &CanvasRenderingContext2d, landings: &Landings) {
    for (start, end) in itertools::iproduct!(0..landings.bands(), 0..landings.bands()) {
        context.set_fill_style_str(&colour(landings.ratio(start, end)));
        context.fill_rect(end as f64, start as f64, 1.0, 1.0);
    }
}

#[component]
pub fn Picture(results: Results) -> impl IntoView {
    let Results { state, slot, findings, .. } = results;
    let surface = NodeRef::<html::Canvas>::new();
    Effect::new(move |_| {
        let findings = findings.read();
        let side = findings.as_ref().map_or(1, |findings| findings.landings.bands()) as f64;
        let context = canvas::prepare(&surface.get()?, (side, side), 1.0)?;
        findings.as_ref().map(|findings| paint(&context, &findings.landings))
    });
    let last = move || grouped(state.read().cards);
    let habit = move || findings.read().as_ref().map(|findings| strongest_habit(&findings.landings));
    let swatch = |(ratio, label): (f64, &'static str)| {
        view! { <span><i style:background=colour(ratio) /> {label}</span> }
    };
    view! {
        <figure class="lab-picture">
            <div class="lab-square">
                <div class="hint across" aria-hidden="true"><span>"1"</span> <span>"Ends at"</span> <span>{last}</span></div>
                <div class="hint down" aria-hidden="true"><span>"1"</span> <span>"Starts at"</span> <span>{last}</span></div>
                <canvas node_ref=surface role="img" aria-label="How often each starting place leads to each final place" />
            </div>
            <figcaption class="stack">
                <div class="hint lab-legend" aria-hidden="true">{LEGEND.map(swatch).collect_view()}</div>
                <p>
                    <Show when=move || state.read().is_comparing()>
                        <b>{SLOTS.label(slot)} ". "</b>
                    </Show>
                    {habit}
                </p>
                <Show when=move || !state.read().is_comparing()>
                    <p class="hint">
                        "Each row follows one card. A random deck leaves the square blank, but a blank square proves \
                        nothing: cards can go everywhere and still keep their company."
                    </p>
                </Show>
            </figcaption>
        </figure>
    }
}

/// What stands out in the picture.
fn strongest_habit(landings: &Landings) -> String {
    let Some((start, end)) = landings.strongest_habit() else {
        return "No card was seen to favour any place by more than chance allows.".into();
    };
    let [from, to] = [start, end].map(|band| match landings.places(band).into_inner() {
        (first, last) if first == last => format!("place {first}"),
        (first, last) => format!("places {first} to {last}"),
    });
    let ratio = brief(landings.ratio(start, end).log10());
    let habit = if start == end { format!("stays at {from}") } else { format!("goes from {from} to {to}") };
    format!("The strongest habit seen: a card {habit}, {ratio} times as often as in a random deck.")
}
