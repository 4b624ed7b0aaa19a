//! The panel beside the game.

use leptos::prelude::*;
use platform::page;
use widgets::{Button, NumberField, Toggle, icon};

use super::{
    state::{Action, State},
    words,
};
use crate::{
    parts::Note,
    settings::{SOME_RIFFLES, fresh_seed},
};

#[component]
pub fn Controls() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let go_back = move || {
        page::focus(".mixing h1");
        act(Action::LastGame);
    };
    view! {
        <div class="panel stack">
            <div class="row">
                <NumberField
                    label="Riffles"
                    limits=SOME_RIFFLES
                    value=move || state.read().round.riffles
                    on_change=move |riffles| act(Action::Riffles(riffles))
                />
                <Toggle label="Then a cut" on=move || state.read().round.cut on_change=move |cut| act(Action::Cut(cut)) />
            </div>
            <Button label="New game" icon=icon::RESET once=true on_click=move || act(Action::NewGame { seed: fresh_seed() }) />
            <Show when=move || state.read().replaced.is_some()>
                <Button label="Back to the last game" icon=icon::BACK on_click=go_back />
            </Show>
            <Note title="McGrath’s strategy">
                <p>{words::STRATEGY}</p>
            </Note>
        </div>
    }
}
