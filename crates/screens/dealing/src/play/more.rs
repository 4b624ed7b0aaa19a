//! Everything that a deal needs only now and then.

use leptos::prelude::*;
use platform::words::counted;
use widgets::{Button, Look, Segments, icon};

use super::{
    fix::UndoRepair,
    game::use_game,
    state::{Action, Panel},
    words::{self, MODES},
};
use crate::settings::{Mode, Settings};

const TEMPO_STEP: i32 = 5;

#[component]
pub fn More() -> impl IntoView {
    let game = use_game();
    let settings = game.memo(|state| state.settings);
    let rows = || (Settings::ROWS.min()..=Settings::ROWS.max()).map(|rows| (rows, counted(rows, "row"))).collect();
    let nudge = move |by: i32| {
        game.change_settings(|settings| {
            let tempo = settings.tempo.saturating_add_signed(by);
            settings.tempo = tempo.clamp(Settings::TEMPO.min(), Settings::TEMPO.max());
        });
    };
    view! {
        <Segments
            label="Way of dealing"
            options=MODES.options()
            value=move || settings.get().mode
            on_choose=move |mode| game.change_settings(|settings| settings.mode = mode)
        />
        <p class="hint">{move || words::mode(settings.get().mode)}</p>
        <Show when=move || settings.get().mode == Mode::Pages>
            <Segments
                label="Rows a page"
                options=rows()
                value=move || settings.get().rows
                on_choose=move |rows: u32| game.change_settings(|settings| settings.rows = rows)
            />
        </Show>
        <div class="deal-tempo" role="group" aria-label="Tempo">
            <Button label="Slower" icon=icon::LESS look=Look::Icon on_click=move || nudge(-TEMPO_STEP) />
            <p aria-live="polite">"Timer: " <b>{move || settings.get().tempo}</b> " cards a minute"</p>
            <Button label="Faster" icon=icon::MORE look=Look::Icon on_click=move || nudge(TEMPO_STEP) />
        </div>
        <div class="deal-answers">
            <Button label="Check my piles" on_click=move || game.act(Action::Open(Some(Panel::Check))) />
            <Button label="Fix a mistake" on_click=move || game.act(Action::Open(Some(Panel::Fix))) />
        </div>
        <UndoRepair />
        <Button label="Carry on" look=Look::Primary on_click=move || game.act(Action::Open(None)) />
    }
}
