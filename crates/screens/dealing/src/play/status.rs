//! How far the deal has got, and the way out.

use leptos::prelude::*;
use widgets::{Button, Look, icon};

use super::game::use_game;
use crate::{
    state::{Action, State, View},
    words,
};

#[component]
pub fn Status() -> impl IntoView {
    let (game, screen) = (use_game(), expect_context::<RwSignal<State>>());
    let passes = game.memo(|state| state.sitting.deal.passes().len());
    let bar = move |pass: usize| {
        let width = game.memo(move |state| {
            let deal = &state.sitting.deal;
            let dealt = if pass == deal.passes_done() { deal.dealt() } else { 0 };
            if pass < deal.passes_done() { "100%".into() } else { format!("calc(100%*{dealt}/{})", deal.calls().len()) }
        });
        view! { <div><div style:width=width></div></div> }
    };
    view! {
        <div class="deal-status">
            <Button label="Leave" icon=icon::CLOSE look=Look::Quiet on_click=move || screen.write().apply(Action::Show(View::Setup)) />
            <h1 tabindex="-1">{game.memo(|state| words::pass(&state.sitting))}</h1>
            <p>{game.memo(|state| words::progress(&state.sitting))}</p>
        </div>
        <div class="deal-progress">
            <For each=move || 0..passes.get() key=|pass| *pass children=bar />
        </div>
    }
}
