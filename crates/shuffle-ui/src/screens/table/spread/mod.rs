//! The cards on the felt. Each keeps its element for as long as it is on the table, and is moved by transform.

mod cards;
mod hand;
mod keys;
mod layout;
mod travel;

use std::rc::Rc;

use leptos::prelude::*;
use shuffle_core::Position;

use self::{
    hand::{Hand, Outcome},
    layout::Layout,
};
use super::{
    card_menu::CardMenu,
    desk::Desk,
    state::{Action, CardId},
};
use crate::legacy::{
    platform::{
        element, page,
        pointer::{self, Gesture, Point, motion},
    },
    reactive::memo,
    widgets::dynamic,
};

pub const SELECTOR: &str = ".table-cards";

#[derive(Clone, Copy)]
struct Spread {
    desk: Desk,
    menu: CardMenu,
    layout: Memo<Layout>,
    hand: RwSignal<Hand>,
    /// The position that a card was just dragged from, and where it was let go.
    dropped: StoredValue<Option<(Position, Point)>>,
}

pub fn view(desk: Desk, menu: CardMenu) -> AnyView {
    let (stage, gauge) = (NodeRef::new(), NodeRef::new());
    let room = element::size(gauge);
    let layout = memo(move || Layout::new(desk.start.read().cards().len(), room.get()));
    let spread = Spread { desk, menu, layout, hand: RwSignal::new(Hand::IDLE), dropped: StoredValue::default() };
    pointer::follow(stage, Rc::new(move |gesture| spread.gesture(gesture)));
    page::on_key(move |key| spread.key_anywhere(key));

    let backs = memo(move || desk.table.read().shows_backs());
    // The cards wait for their size, as a change of it restyles every pip.
    let measured = memo(move || room.get().0 > 0.0);
    let size = move || format!("height:{}px;--card:{}px", layout.get().height as i32, layout.get().card_width as i32);
    let class = move || {
        let hand = spread.hand.get();
        classes("table-stage", &[(hand.pointing, "pointing"), (hand.held().is_some(), "dragging")])
    };
    // The elements stay in their starting order, so screen readers are given the deck's order.
    let order = move || {
        let table = desk.table.read();
        table.order().indices().iter().map(|&card| element_id(CardId::from_index(card))).collect::<Vec<_>>().join(" ")
    };
    view! {
        <div class=class node_ref=stage style=size>
            <div class="table-gauge"><div node_ref=gauge></div></div>
            <div class="table-ruler" aria-hidden="true">{dynamic(move || spread.ruler())}</div>
            <div
                id="table-cards"
                class="table-cards"
                role="listbox"
                tabindex="0"
                aria-label="The cards, top first"
                aria-orientation="horizontal"
                aria-describedby="table-keys"
                aria-owns=order
                aria-activedescendant=move || element_id(desk.table.read().at(spread.hand.read().cursor))
                on:keydown=move |event| spread.key_in_spread(event)
            >
                {dynamic(move || measured.get().then(|| spread.cards(backs.get())).into_any())}
            </div>
            {dynamic(move || spread.last_place())}
        </div>
    }
    .into_any()
}

impl Spread {
    /// The cursor, within a deck that may have shrunk.
    fn cursor(self) -> Position {
        self.hand.get_untracked().cursor.min(Position::from_index(self.desk.cards() - 1))
    }

    fn gesture(self, gesture: Gesture) {
        let before = self.hand.get();
        let mut hand = before;
        let outcome = hand.apply(gesture, self.layout.get());
        if hand != before {
            self.hand.set(hand);
        }
        match outcome {
            Some(Outcome::Clicked(position)) => self.click(position),
            Some(Outcome::Dropped(step)) => {
                self.dropped.set_value(before.held().zip(before.carried_to()));
                self.desk.make(step);
            }
            None if hand.held().is_some() => self.desk.stop_playing(),
            None => {}
        }
    }

    fn click(self, position: Position) {
        let card = self.desk.table.read_untracked().at(position);
        if self.desk.table.read_untracked().is_face_down(card) {
            self.desk.act(Action::Turn(card));
        } else {
            self.desk.stop_playing();
            self.menu.open_on(card);
        }
    }

    /// The position numbers under the cards.
    fn ruler(self) -> AnyView {
        let layout = self.layout.get();
        let number = |position: Position| {
            let corner = layout.place(position);
            let (left, top) = (corner.x + 0.13 * layout.card_width, corner.y + layout.card_height());
            view! { <span style=format!("left:{}px;top:{}px", left as i32, top as i32)>{position.to_string()}</span> }
                .into_any()
        };
        (0..self.desk.cards()).map(Position::from_index).map(number).collect::<Vec<_>>().into_any()
    }

    /// During a drag, the place after the last card.
    fn last_place(self) -> AnyView {
        let (hand, layout, cards) = (self.hand.get(), self.layout.get(), self.desk.cards());
        if hand.held().is_none() {
            return ().into_any();
        }
        let class = classes("table-last", &[(hand.target(layout) == Some(Position::from_index(cards)), "target")]);
        let style = format!("transform:{}", motion::translation(layout.place(Position::from_index(cards - 1))));
        view! { <div class=class style=style aria-hidden="true"></div> }.into_any()
    }
}

fn element_id(card: CardId) -> String {
    format!("table-card-{card}")
}

fn classes(always: &str, states: &[(bool, &str)]) -> String {
    states.iter().filter(|(holds, _)| *holds).fold(always.into(), |classes: String, (_, state)| classes + " " + state)
}
