//! The controls of the pictures that are made of rows.

use leptos::prelude::*;
use shuffle_core::{Position, patterns::Row};
use shuffle_worker::patterns::RowsKind;
use widgets::{Segments, Select, Toggle};

use super::{
    settings,
    state::{Action, State},
    stepper::Stepper,
    words::{DIRECTIONS, PALETTES, ROWS_KINDS, VARIANTS},
};

#[component]
pub fn RowsPanel() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let rows = Memo::new(move |_| state.read().rows);
    let kind = move || rows.get().kind;
    view! {
        <Select label="Picture" options=ROWS_KINDS.options() value=kind on_choose=move |kind| act(Action::RowsKind(kind)) />
        <Show when=move || kind() != RowsKind::ThueMorse>
            <Stepper label="Cards" limits=Row::CARDS value=move || rows.get().cards on_change=move |cards| act(Action::RowCards(cards)) />
            <p class="hint">"Try 142 to 150, 288 and 610."</p>
        </Show>
        <Show when=move || kind() == RowsKind::Stacked>
            <Segments
                label="Second half, before each shuffle"
                options=VARIANTS.options()
                value=move || rows.get().variant
                on_choose=move |variant| act(Action::RowVariant(variant))
            />
        </Show>
        <Show when=move || kind() == RowsKind::Path>
            <Stepper
                label="Starting position"
                limits=move || settings::positions(rows.get().cards)
                stride=1
                value=move || state.read().path_from().number() as u32
                on_change=move |number: u32| act(Action::PathFrom(Position::from_index(number as usize - 1)))
            />
            <Segments
                label="Direction"
                options=DIRECTIONS.options()
                value=move || rows.get().direction
                on_choose=move |direction| act(Action::Direction(direction))
            />
        </Show>
        <Show when=move || matches!(kind(), RowsKind::Stacked | RowsKind::Path)>
            <Toggle label="Stop when it comes back" on=move || rows.get().once on_change=move |on| act(Action::Once(on)) />
        </Show>
        <Select
            label="Palette"
            options=PALETTES.options()
            value=move || rows.get().palette
            on_choose=move |palette| act(Action::Palette(palette))
        />
    }
}
