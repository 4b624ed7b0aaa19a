//! The Cards view: the felt, with the steps and the tools under it.

use leptos::{ev, prelude::*};
use platform::{element, events};

use super::{felt::Felt, handle::use_table, state::Action, step_list::StepList, tools::Tools};

#[component]
pub fn CardsView() -> impl IntoView {
    let table = use_table();
    table.keep_saved();
    table.keep_playing();
    events::listen(window(), ev::keydown, move |press| {
        let is_undo = (press.ctrl_key() || press.meta_key()) && press.key().eq_ignore_ascii_case("z");
        if is_undo && !element::is_within(&press, "[type=text],textarea,dialog") {
            press.prevent_default();
            table.act(if press.shift_key() { Action::Redo } else { Action::Undo });
        }
    });
    view! {
        <div class="stack table-room">
            <header class="table-intro">
                <h1>"The card table"</h1>
                <p class="lede">"Faro, cut and drag a deck, and see exactly where every card goes."</p>
            </header>
            <Felt />
            <div class="table-bench">
                <StepList />
                <Tools />
            </div>
        </div>
    }
}
