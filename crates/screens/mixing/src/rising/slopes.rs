//! Each card's present place against its starting place. Every rising sequence is then a line, in a band of its own.

use std::ops::RangeInclusive;

use leptos::{ev, prelude::*};
use platform::words::counted;
use web_sys::Element;

use super::sequences::Sequences;

#[component]
pub fn Slopes(sequences: Sequences) -> impl IntoView {
    let lift = move |click: ev::MouseEvent| {
        let (frame, cards) = (event_target::<Element>(&click).get_bounding_client_rect(), sequences.cards.get());
        let start = (frame.bottom() - f64::from(click.client_y())) / frame.height() * cards.len() as f64;
        _ = cards.get(start as usize).map(|card| sequences.chosen.set(card.sequence));
    };
    let picture = move || {
        let (size, all, lifted) = (sequences.cards.read().len(), 1..=sequences.count(), sequences.lifted());
        let band = |sequence| {
            let span = sequences.span(sequence);
            format!("M0 {}h{size}v{}H0", size - span.end, span.len())
        };
        let trace = |class, traced: RangeInclusive<u32>| {
            let (lines, dots): (String, String) = traced.map(|sequence| paths(sequences, sequence)).unzip();
            view! { <g class=class><path d=lines /> <path class="dots" d=dots /></g> }
        };
        let bands: String = all.clone().step_by(2).map(band).collect();
        let label = format!("{}, each a line that rises to the right", counted(sequences.count(), "rising sequence"));
        view! {
            <svg viewBox=format!("0 0 {size} {size}") preserveAspectRatio="none" role="img" aria-label=label>
                <path class="bands" d=bands />
                {trace("others", all)}
                {trace("lifted", lifted..=lifted)}
            </svg>
        }
    };
    view! {
        <div class="mixing-slopes">
            <span>"Began at →"</span>
            <div on:click=lift>{picture}</div>
            <span>"Lies at →"</span>
        </div>
    }
}

/// A sequence's line, and a dot for each of its cards.
fn paths(sequences: Sequences, sequence: u32) -> (String, String) {
    let (cards, span) = (sequences.cards.read(), sequences.span(sequence));
    let points = span.map(|start| format!("{}.5 {}.5 ", cards[start].above, cards.len() - 1 - start));
    (format!("M{}", points.clone().collect::<String>()), points.map(|point| format!("M{point}h.001")).collect())
}
