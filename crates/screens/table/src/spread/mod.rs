//! The cards on the felt. Each keeps its element for as long as it is on the table, and is moved by transform.

mod cards;
mod cursor;
mod handle;
mod layout;
mod looks;
mod ruler;
mod travel;

use cards::Cards;
use cursor::Cursor;
use handle::SpreadHandle;
use layout::Layout;
use leptos::prelude::*;
use platform::{
    element, page,
    pointer::{self, motion},
};
use ruler::Ruler;
use shuffle_core::Position;

use super::{handle::use_table, state::CardId};

#[component]
pub fn Spread(
    /// Asks for a card's menu.
    #[prop(into)]
    on_menu: Callback<CardId>,
    /// The cards can be chosen, but not moved or marked.
    #[prop(optional)]
    fixed: bool,
) -> impl IntoView {
    let (table, stage, gauge, frame) = (use_table(), NodeRef::new(), NodeRef::new(), NodeRef::new());
    let (room, cursor) = (element::use_size(gauge), RwSignal::new(Cursor::IDLE));
    let layout = Memo::new(move |_| Layout::new(table.cards(), room.get()));
    // The style sheet alone sizes the area, so nothing round it moves when the cards are laid out.
    let (measured, travelling) = (Memo::new(move |_| room.get().0 != 0.0), RwSignal::new(false));
    let spread = SpreadHandle { table, layout, measured, cursor, travelling, on_menu, fixed, frame };
    pointer::use_gestures(stage, move |gesture| spread.follow(gesture));
    page::use_keys(move |key| spread.key_anywhere(key));
    let (holding, dragging) = (Memo::new(move |_| cursor.read().held().is_some()), RwSignal::new(false));
    // What surrounds a drag needs a new layout, so a card is seen to be lifted or dropped first.
    Effect::new(move || {
        let holding = holding.get();
        page::after_paint(move || _ = dragging.try_set(holding));
    });
    let style = move || {
        let layout = layout.get();
        format!("height:{}px;--card:{}px;--depth:{}px", layout.height as i32, layout.card_width, layout.depth() as i32)
    };
    view! {
        <div node_ref=gauge class="table-area">
            <div node_ref=frame class="table-frame" class:scrolls=move || { measured.get() && layout.get().height > room.get().1 }>
                <div
                    node_ref=stage
                    class="table-stage"
                    class:dragging=dragging
                    class:overlaps=move || layout.get().overlaps()
                    style=style
                    on:keydown=move |press| spread.key_in_spread(&press)
                >
                    <Show when=move || dragging.get()>
                        <LastPlace layout cursor />
                    </Show>
                    // The cards wait for their size, as a change of it restyles them all.
                    <Cards spread />
                    <div class="table-cover" class:travelling=travelling></div>
                    <Ruler layout measured />
                </div>
            </div>
        </div>
    }
}

/// During a drag, the place after the last card.
#[component]
fn LastPlace(layout: Memo<Layout>, cursor: RwSignal<Cursor>) -> impl IntoView {
    let is_target = move || cursor.get().target(layout.get()) == Some(Position::from_index(layout.get().cards));
    let place = move || layout.with(|layout| motion::translation(layout.place(Position::from_index(layout.cards - 1))));
    view! { <div class="table-last" class:target=is_target style:transform=place aria-hidden="true"></div> }
}
