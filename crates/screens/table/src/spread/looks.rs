//! How each card looks, and what it tells scripts and screen readers. Only what has changed is written.

use leptos::{html, prelude::*};

use super::handle::SpreadHandle;
use crate::state::CardId;

/// What the cursor does to a card is a class of that card. As a class of the spread, it would restyle them all.
const CLASSES: [&str; 6] = ["marked", "face-down", "cursor", "pointed-at", "held", "target"];

pub fn keep_drawn(nodes: Vec<NodeRef<html::Div>>, spread: SpreadHandle) {
    let mut drawn = vec![(None, [false; CLASSES.len()]); nodes.len()];
    Effect::new(move || {
        let (table, cursor) = (spread.table.read_at_once(), spread.cursor.get());
        let target = cursor.target(spread.layout.get());
        for (at, (node, drawn)) in nodes.iter().zip(&mut drawn).enumerate() {
            let card = CardId::from_index(at);
            let position = table.place_of(card);
            let classes = [
                table.is_marked(card),
                table.is_face_down(card),
                cursor.position == position,
                cursor.position == position && cursor.pointing,
                cursor.held() == Some(position),
                target == Some(position),
            ];
            if *drawn == (Some(position), classes) {
                continue;
            }
            let Some(element) = node.get_untracked() else { continue };
            if drawn.0.replace(position) != Some(position) {
                _ = element.set_attribute("data-position", &position.to_string());
            }
            if std::mem::replace(&mut drawn.1, classes) != classes {
                let classes = CLASSES.into_iter().zip(classes).filter(|&(_, holds)| holds);
                element.set_class_name(&classes.fold("table-card".to_owned(), |all, (class, _)| all + " " + class));
            }
        }
    });
}

pub fn keep_named(nodes: Vec<NodeRef<html::Div>>, spread: SpreadHandle) {
    let mut named = vec![None; nodes.len()];
    Effect::new(move || {
        let table = spread.table.read();
        for (at, (node, named)) in nodes.iter().zip(&mut named).enumerate() {
            let card = CardId::from_index(at);
            let facts @ (position, marked, _) = (table.place_of(card), table.is_marked(card), table.is_face_down(card));
            if let Some(element) = node.get_untracked()
                && named.replace(facts) != Some(facts)
            {
                let name = format!("{position}: {}{}", table.card_name(card), if marked { ", marked" } else { "" });
                _ = element.set_attribute("aria-label", &name);
            }
        }
    });
}
