//! The controls of the pictures that are made of rows.

use leptos::prelude::*;
use shuffle_core::{Position, patterns::Row};
use shuffle_worker::patterns::RowsKind;
use widgets::{Segments, Select, Toggle};

use super::{
    choices::{DIRECTIONS, PALETTES, ROWS_KINDS, VARIANTS},
    defaults,
    state::State,
    stepper::Stepper,
};

#[component]
pub fn RowsPanel() -> impl IntoView {
    let State { settings, .. } = expect_context();
    let rows = move || settings.read().rows;
    let kind = move || rows().kind;
    view! {
        <Select label="Picture" options=ROWS_KINDS.options() value=kind on_choose=move |kind| settings.write().rows.kind = kind />
        <Show when=move || kind() != RowsKind::ThueMorse>
            <Stepper label="Cards" limits=Row::CARDS value=move || rows().cards on_change=move |cards| settings.write().rows.cards = cards />
            <p class="hint">"Try 142 to 150, 288 and 610."</p>
        </Show>
        <Show when=move || kind() == RowsKind::Stacked>
            <Segments
                label="Second half, before each shuffle"
                options=VARIANTS.options()
                value=move || rows().variant
                on_choose=move |variant| settings.write().rows.variant = variant
            />
        </Show>
        <Show when=move || kind() == RowsKind::Path>
            <Stepper
                label="Starting position"
                limits=move || defaults::positions(rows().cards)
                stride=1
                value=move || settings.read().path_from().number() as u32
                on_change=move |number: u32| settings.write().rows.from = Position::from_index(number as usize - 1)
            />
            <Segments
                label="Direction"
                options=DIRECTIONS.options()
                value=move || rows().direction
                on_choose=move |direction| settings.write().rows.direction = direction
            />
        </Show>
        <Show when=move || matches!(kind(), RowsKind::Stacked | RowsKind::Path)>
            <Toggle label="Stop when it comes back" on=move || rows().once on_change=move |on| settings.write().rows.once = on />
        </Show>
        <Select
            label="Palette"
            options=PALETTES.options()
            value=move || rows().palette
            on_choose=move |palette| settings.write().rows.palette = palette
        />
    }
}
