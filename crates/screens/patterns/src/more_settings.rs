//! Each view's lesser settings, which unfold on request.

use leptos::prelude::*;
use shuffle_worker::patterns::{RowsKind, Source};
use widgets::Toggle;

use super::{
    choices::{AXES, COLOURS, DIRECTIONS, FAROS, LAYOUTS, OVERLAYS, PALETTES, VARIANTS},
    controls::{Stepper, segments, select, toggle},
    defaults::LARGEST_DECK,
    downloads,
    settings::View,
    state::State,
};

#[component]
pub fn MoreSettings(of: View) -> impl IntoView {
    let (State { settings, .. }, enlarged) = (expect_context(), downloads::enlarged());
    let kind = move || settings.read().rows.kind;
    let own = match of {
        View::Fractal => view! {
            {segments("Colours", COLOURS, |it| &mut it.fractal.colours)}
            {select("Palette", PALETTES, |it| &mut it.fractal.palette)}
            {segments("The shuffle", LAYOUTS, |it| &mut it.fractal.layouts)}
            {segments("Overlay", OVERLAYS, |it| &mut it.fractal.overlay)}
        }
        .into_any(),
        View::Squares => view! {
            {segments("Shuffle", AXES, |it| &mut it.square.axes)}
            {segments("Second half, before each shuffle", VARIANTS, |it| &mut it.square.variant)}
            <Show when=move || settings.read().square.source != Source::Photo>
                {select("Palette", PALETTES, |it| &mut it.square.palette)}
            </Show>
            {toggle("Tile it, to show the torus", |it| &mut it.square.tiled)}
        }
        .into_any(),
        View::Rows => view! {
            <Show when=move || kind() == RowsKind::Stacked>
                {segments("Second half, before each shuffle", VARIANTS, |it| &mut it.rows.variant)}
            </Show>
            <Show when=move || kind() == RowsKind::Path>{segments("Direction", DIRECTIONS, |it| &mut it.rows.direction)}</Show>
            {select("Palette", PALETTES, |it| &mut it.rows.palette)}
            <Show when=move || matches!(kind(), RowsKind::Stacked | RowsKind::Path)>
                {toggle("Stop when it comes back", |it| &mut it.rows.once)}
            </Show>
        }
        .into_any(),
        View::Periods => view! {
            <Stepper
                label="Largest deck"
                limits=LARGEST_DECK
                value=move || settings.read().periods.largest
                on_change=move |cards| settings.write().periods.largest = cards
            />
            {segments("Shuffle", FAROS, |it| &mut it.periods.faro)}
            <p class="hint">
                "Both cut the deck in half and weave it card by card. An out-shuffle leaves the top card on top, \
                 and an in-shuffle makes it second."
            </p>
            {toggle("Show every return", |it| &mut it.periods.every_return)}
        }
        .into_any(),
    };
    let enlarge =
        || view! { <Toggle label="Enlarge small downloads" on=enlarged on_change=move |on| enlarged.set(on) /> };
    (own, (of != View::Periods).then(enlarge))
}
