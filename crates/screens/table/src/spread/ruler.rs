//! The position numbers under the cards.

use leptos::prelude::*;
use shuffle_core::Position;

use super::layout::Layout;

/// From the bottom of a card to the foot of its number.
const DROP: i32 = 13;

#[component]
pub fn Ruler(layout: Memo<Layout>, measured: Memo<bool>) -> impl IntoView {
    let numbers = move || {
        let layout = layout.get();
        let number = |position: Position| {
            let place = layout.number_at(position)?;
            Some(view! { <text x={place.x as i32} y={place.y as i32 + DROP}>{position.number()}</text> })
        };
        (0..if measured.get() { layout.cards } else { 0 }).map(Position::from_index).filter_map(number).collect_view()
    };
    view! { <svg class="table-ruler" aria-hidden="true">{numbers}</svg> }
}
