//! How each card looks, and what it tells scripts and screen readers.

use leptos::{html, prelude::*};
use shuffle_core::Position;

use super::{hand::Hand, layout::Layout};
use crate::{desk::use_desk, state::CardId, words};

#[derive(Clone, Copy, PartialEq)]
struct Look {
    position: Position,
    marked: bool,
    face_down: bool,
    /// Whether keys would act on it.
    cursor: bool,
    /// Whether a dragged card would land to its left.
    target: bool,
}

impl Look {
    fn classes(self) -> [(&'static str, bool); 4] {
        [("marked", self.marked), ("face-down", self.face_down), ("cursor", self.cursor), ("target", self.target)]
    }

    fn told(self) -> (Position, bool, bool) {
        (self.position, self.marked, self.face_down)
    }
}

/// Writes to each card's element only what has changed.
pub fn keep_drawn(nodes: Vec<NodeRef<html::Div>>, layout: Memo<Layout>, hand: RwSignal<Hand>) {
    let desk = use_desk();
    let mut drawn: Vec<Option<Look>> = vec![None; nodes.len()];
    Effect::new(move || {
        let (table, hand) = (desk.table.read(), hand.get());
        let target = hand.target(layout.get());
        for (at, (node, drawn)) in nodes.iter().zip(&mut drawn).enumerate() {
            let card = CardId::from_index(at);
            let (position, marked, face_down) = (table.place_of(card), table.is_marked(card), table.is_face_down(card));
            let look =
                Look { position, marked, face_down, cursor: hand.cursor == position, target: target == Some(position) };
            if *drawn == Some(look) {
                continue;
            }
            let (Some(element), before) = (node.get_untracked(), drawn.replace(look)) else { continue };
            if before.map(Look::told) != Some(look.told()) {
                let label =
                    format!("{position}: {}{}", words::card_name(&table, card), if marked { ", marked" } else { "" });
                _ = element.set_attribute("data-position", &position.to_string());
                _ = element.set_attribute("aria-label", &label);
            }
            if before.map(Look::classes) != Some(look.classes()) {
                let classes = look.classes().into_iter().filter(|&(_, holds)| holds);
                element.set_class_name(&classes.fold("table-card".to_owned(), |all, (class, _)| all + " " + class));
            }
        }
    });
}
