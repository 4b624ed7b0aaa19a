//! The Cards view: the felt with the cards and their steps, and the tools.

use leptos::{ev, prelude::*};
use platform::{element, events};

use super::{after_paint::AfterPaint, felt::Felt, handle::use_table, state::Table, tool::Tool, tools::Tools};

#[component]
pub fn CardsView() -> impl IntoView {
    let table = use_table();
    table.keep_saved();
    table.keep_playing();
    events::listen(window(), ev::keydown, move |press| {
        let is_undo = (press.ctrl_key() || press.meta_key()) && press.key().eq_ignore_ascii_case("z");
        if is_undo && !element::is_within(&press, "[type=text],textarea,dialog") {
            press.prevent_default();
            table.act(if press.shift_key() { Table::redo } else { Table::undo });
        }
    });
    let title = move || {
        Some(table.read().setup().name.clone()).filter(|name| !name.is_empty()).unwrap_or("The card table".into())
    };
    view! {
        <div class="table-room" class:with-tool=move || table.read().tool != Tool::Closed>
            <header class="table-heading">
                <h1 dir="auto">{title}</h1>
                <p class="lede">"Faro, cut and drag a deck, and see exactly where every card goes."</p>
            </header>
            <Felt />
            <AfterPaint>
                <Tools />
            </AfterPaint>
        </div>
    }
}
