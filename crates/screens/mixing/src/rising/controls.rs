//! The buttons that riffle the deck.

use leptos::prelude::*;
use shuffle_core::mixing::Riffles;
use widgets::{Button, Look, NumberField, icon};

use super::state::{Action, State};
use crate::settings::{RISING_CARDS, fresh_seed};

#[component]
pub fn Controls() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    view! {
        <div class="row">
            <Button
                label="Riffle"
                look=Look::Primary
                disabled=move || state.get().riffles == Riffles::LIMITS.max()
                on_click=move || act(Action::Riffle)
            />
            <Button label="Step back" icon=icon::BACK disabled=move || state.get().riffles == 0 on_click=move || act(Action::StepBack) />
            <Button label="New deck" icon=icon::RESET once=true on_click=move || act(Action::NewDeck { seed: fresh_seed() }) />
            <NumberField label="Cards" limits=RISING_CARDS value=move || state.get().cards on_change=move |cards| act(Action::Cards(cards)) />
        </div>
    }
}
