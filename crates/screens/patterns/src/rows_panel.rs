//! The controls of the pictures that are made of rows.

use leptos::prelude::*;
use shuffle_core::{Position, patterns::Row};
use shuffle_worker::patterns::RowsKind;
use widgets::Fold;

use super::{
    choices::{DIRECTIONS, PALETTES, ROWS_KINDS, VARIANTS},
    controls::{EnlargeToggle, Stepper, segments, select, toggle},
    defaults,
    state::State,
};

#[component]
pub fn RowsPanel() -> impl IntoView {
    let State { settings, .. } = expect_context();
    let rows = move || settings.read().rows;
    let kind = move || rows().kind;
    view! {
        {select("Picture", ROWS_KINDS, |it| &mut it.rows.kind)}
        <Show when=move || kind() != RowsKind::ThueMorse>
            <Stepper label="Cards" limits=Row::CARDS value=move || rows().cards on_change=move |cards| settings.write().rows.cards = cards />
            <p class="hint">"Try 142 to 150, 288 and 610."</p>
        </Show>
        <Show when=move || kind() == RowsKind::Path>
            <Stepper
                label="Starting position"
                limits=move || defaults::positions(rows().cards)
                stride=1
                value=move || settings.read().path_from().number() as u32
                on_change=move |number: u32| settings.write().rows.from = Position::from_index(number as usize - 1)
            />
        </Show>
        <Fold title="More settings">
            <Show when=move || kind() == RowsKind::Stacked>
                {segments("Second half, before each shuffle", VARIANTS, |it| &mut it.rows.variant)}
            </Show>
            <Show when=move || kind() == RowsKind::Path>{segments("Direction", DIRECTIONS, |it| &mut it.rows.direction)}</Show>
            {select("Palette", PALETTES, |it| &mut it.rows.palette)}
            <Show when=move || matches!(kind(), RowsKind::Stacked | RowsKind::Path)>
                {toggle("Stop when it comes back", |it| &mut it.rows.once)}
            </Show>
            <EnlargeToggle />
        </Fold>
    }
}
