//! The solver's cards, each with the position that it should go to.

use leptos::prelude::*;
use shuffle_core::Position;
use widgets::{NumberField, Select};

use super::words::{self, ROW_LABELS};
use crate::{
    handle::use_table,
    questions::{Aim, AimAction},
    words::positions,
};

/// The children fill the space after the last card.
#[component]
pub fn Places(aim: Memo<Aim>, act: Callback<AimAction>, children: Children) -> impl IntoView {
    let table = use_table();
    let options = Memo::new(move |_| words::card_menu(&table.start.read()));
    let place = move |(row, (card_label, target_label)): (usize, (&'static str, &'static str))| {
        let card = Memo::new(move |_| aim.read().cards[row]);
        let send = move |number: u32| {
            Position::from_number(number as usize).into_iter().for_each(|to| act.run(AimAction::Target { row, to }));
        };
        view! {
            <div class="workbench-place">
                <Select label=card_label options value=card on_choose=move |card| act.run(AimAction::Card { row, card }) />
                <NumberField
                    label=target_label
                    limits=move || positions(table.start.read().cards().len())
                    value=move || aim.read().targets[row].number() as u32
                    on_change=send
                />
            </div>
        }
    };
    view! {
        <div class="workbench-pairs">
            {ROW_LABELS.into_iter().enumerate().map(place).collect_view()}
            <div class="row">{children()}</div>
        </div>
    }
}
