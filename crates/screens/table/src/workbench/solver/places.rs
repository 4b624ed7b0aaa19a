//! The solver's cards, each with the position that it should go to.

use itertools::Itertools;
use leptos::prelude::*;
use shuffle_core::{Card, Deck, Position, table::Goal};
use widgets::{Select, Toggle};

use crate::{handle::use_table, position_field::PositionField, questions::Aim};

const ROW_LABELS: [(&str, &str); Goal::MAX_HAND] = [
    ("First card", "First goes to"),
    ("Second card", "Second goes to"),
    ("Third card", "Third goes to"),
    ("Fourth card", "Fourth goes to"),
    ("Fifth card", "Fifth goes to"),
];

#[component]
pub fn Places(aim: Memo<Aim>) -> impl IntoView {
    let table = use_table();
    let options = Memo::new(move |_| card_menu(&table.start.read()));
    let place = move |(row, (card_label, target_label)): (usize, (&'static str, &'static str))| {
        let card = Memo::new(move |_| aim.read().cards[row]);
        let choose = move |card| table.ask(|questions| questions.aim.cards[row] = card);
        let send = move |to| table.ask(|questions| questions.aim.set_target(row, to));
        view! {
            <div class="workbench-place">
                <Select label=card_label options value=card on_choose=choose />
                <PositionField label=target_label cards=move || table.cards() value=move || aim.read().targets[row] on_change=send />
            </div>
        }
    };
    let set_cuts = move |on| table.ask(|questions| questions.aim.cuts = on);
    let set_any_order = move |on| table.ask(|questions| questions.aim.set_any_order(on));
    view! {
        <div class="workbench-pairs">
            {ROW_LABELS.into_iter().enumerate().map(place).collect_view()}
            <div class="row">
                <Toggle label="Allow cuts" on=move || aim.read().cuts on_change=set_cuts />
                <Toggle label="In any order" on=move || aim.read().any_order on_change=set_any_order />
            </div>
        </div>
    }
}

/// The cards by suit and value, after “None”. Copies are told apart by where they started.
fn card_menu(start: &Deck) -> Vec<(Option<Position>, String)> {
    let copies = start.cards().iter().counts();
    let suit = |face: Card| if let Card::Playing(_, suit) = face { Ok(suit) } else { Err(()) };
    let cards =
        start.cards().iter().zip((0..).map(Position::from_index)).sorted_by_key(|&(&face, _)| (suit(face), face));
    let entry = |(face, at): (&Card, Position)| {
        (Some(at), if copies[face] > 1 { format!("{} (from {at})", face.name()) } else { face.name() })
    };
    [(None, "None".into())].into_iter().chain(cards.map(entry)).collect()
}
