//! Everything that a deal needs only now and then.

use leptos::prelude::*;
use platform::words::counted;
use store::deal_settings::{Mode, Settings};
use widgets::{Button, Look, Segments, icon};

use super::{
    caller::{While, use_caller},
    repair::Repair,
    state::{Action, Panel},
    words,
};
use crate::link::WAYS;

const TEMPO_STEP: i32 = 5;

#[component]
pub fn More() -> impl IntoView {
    let caller = use_caller();
    let settings = move || caller.state.read().settings;
    let hint = move || match settings().mode {
        Mode::Step => "One call at a time, with its pile lit.",
        Mode::Pages => "Rows of five calls, and one tap for the page.",
        Mode::Stream => "Calls flow to a line at a steady tempo. Press Play to set them going.",
        Mode::Spoken => "Each call is read aloud. If you hear nothing, check the silent switch.",
    };
    let rows = || (Settings::ROWS.min()..=Settings::ROWS.max()).map(|rows| (rows, counted(rows, "row"))).collect();
    let nudge = move |by: i32| {
        caller.change_settings(&|settings| {
            let tempo = settings.tempo.saturating_add_signed(by);
            settings.tempo = tempo.clamp(Settings::TEMPO.min(), Settings::TEMPO.max());
        });
    };
    view! {
        <Segments
            label="Way of dealing"
            options=WAYS.options()
            value=move || settings().mode
            on_choose=move |mode| caller.change_settings(&|settings| settings.mode = mode)
        />
        <p class="hint">{hint}</p>
        <While holds=|state| state.settings.mode == Mode::Pages>
            <Segments
                label="Rows a page"
                options=rows()
                value=move || settings().rows
                on_choose=move |rows: u32| caller.change_settings(&|settings| settings.rows = rows)
            />
        </While>
        <div class="deal-tempo" role="group" aria-label="Tempo">
            <Button label="Slower" icon=icon::LESS look=Look::Icon on_click=move || nudge(-TEMPO_STEP) />
            <p aria-live="polite">"Timer: " <b>{caller.memo(|state| state.settings.tempo.to_string())}</b> " cards a minute"</p>
            <Button label="Faster" icon=icon::MORE look=Look::Icon on_click=move || nudge(TEMPO_STEP) />
        </div>
        <div class="deal-answers">
            <Button label="Check my piles" on_click=move || caller.open(Panel::Check) />
            <Button label="Fix a mistake" on_click=move || caller.open(Panel::Fix) />
        </div>
        <UndoRepair />
        <Button label="Carry on" look=Look::Primary on_click=move || caller.act(Action::Open(None)) />
    }
}

#[component]
pub fn UndoRepair() -> impl IntoView {
    let caller = use_caller();
    let label = caller.memo(|state| words::undo(&state.progress).unwrap_or_default());
    view! {
        <While holds=|state| state.progress.before.is_some()>
            <Button label icon=icon::RESET once=true on_click=move || caller.mend(Repair::Undo) />
        </While>
    }
}
