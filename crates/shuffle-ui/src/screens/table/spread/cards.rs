//! The cards' elements: how each looks, and what it tells a screen reader.

use leptos::prelude::*;
use shuffle_core::Card;

use super::{super::state::CardId, Spread, classes, element_id};
use crate::legacy::{
    platform::pointer::motion,
    reactive::effect,
    widgets::{CardBack, CardFace},
};

/// The attributes of a card that change.
const CHANGING: [&str; 3] = ["data-position", "aria-label", "class"];

const UNCOVERING_FRAMES: usize = 8;

impl Spread {
    pub(super) fn cards(self, with_backs: bool) -> AnyView {
        let card = |(at, &face): (usize, &Card)| {
            let back = with_backs.then(|| view! { <CardBack /> }.into_any());
            view! {
                <div role="option" id=element_id(CardId::from_index(at)) data-card=face.to_string()>
                    <CardFace card=face />
                    {back}
                </div>
            }
            .into_any()
        };
        self.keep_drawn();
        self.keep_placed();
        let cards = self.desk.cards();
        request_animation_frame(move || uncover(0, cards));
        self.desk.start.get().cards().iter().enumerate().map(card).collect::<Vec<_>>().into_any()
    }

    /// One effect serves all the cards: an effect for each attribute of each would hold up a slow phone.
    fn keep_drawn(self) {
        effect(move |drawn: Option<Vec<[String; 3]>>| {
            let (table, hand, layout) = (self.desk.table.read(), self.hand.get(), self.layout.get());
            let mut drawn = drawn.unwrap_or_default();
            drawn.resize(table.cards(), Default::default());
            for (at, old) in drawn.iter_mut().enumerate() {
                let card = CardId::from_index(at);
                let (position, marked) = (table.place_of(card), table.is_marked(card));
                let states = [
                    (hand.cursor == position, "cursor"),
                    (hand.target(layout) == Some(position), "target"),
                    (marked, "marked"),
                    (table.is_face_down(card), "face-down"),
                ];
                let new = [
                    position.to_string(),
                    format!("{position}: {}{}", table.name_of(card), if marked { ", marked" } else { "" }),
                    classes("table-card", &states),
                ];
                if new != *old {
                    let changes = (0..CHANGING.len()).filter(|&at| new[at] != old[at]);
                    motion::set_attributes(&element_id(card), changes.map(|at| (CHANGING[at], new[at].as_str())));
                    *old = new;
                }
            }
            drawn
        });
    }
}

/// Shows the faces from the card with index `from`, a few in each frame. All at once would hold up a slow phone.
fn uncover(from: usize, cards: usize) {
    let to = cards.min(from + cards.div_ceil(UNCOVERING_FRAMES).max(9));
    for card in (from..to).map(CardId::from_index) {
        motion::set_attributes(&element_id(card), [("data-drawn", "")].into_iter());
    }
    if to < cards {
        request_animation_frame(move || uncover(to, cards));
    }
}
