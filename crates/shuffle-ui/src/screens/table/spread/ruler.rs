//! The position numbers under the cards.

use leptos::prelude::*;
use shuffle_core::Position;

use super::layout::Layout;

/// The middle of a card's index, as a share of its width.
const UNDER_INDEX: f64 = 0.13;

#[component]
pub fn Ruler(layout: Memo<Layout>) -> impl IntoView {
    let numbers = move || {
        let layout = layout.get();
        let number = |position: Position| {
            let corner = layout.place(position);
            let (x, y) = (corner.x + UNDER_INDEX * layout.card_width, corner.y + layout.card_height());
            view! { <text x={x as i32} y={y as i32 + 13}>{position.number()}</text> }
        };
        (0..layout.cards).map(Position::from_index).map(number).collect_view()
    };
    view! { <svg class="table-ruler" aria-hidden="true">{numbers}</svg> }
}
