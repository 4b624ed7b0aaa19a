//! Turns gestures and keys into actions on the cards.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use platform::pointer::Gesture;
use shuffle_core::{Position, table::Step};

use super::{
    hand::{Hand, Outcome},
    layout::Layout,
};
use crate::{
    card_moves::CARD_MOVES,
    handle::TableHandle,
    state::{Action, CardId},
};

#[derive(Clone, Copy)]
pub struct Handling {
    pub table: TableHandle,
    pub layout: Memo<Layout>,
    pub hand: RwSignal<Hand>,
    pub on_menu: Callback<CardId>,
    pub fixed: bool,
    /// What scrolls when the cards need more than their room.
    pub frame: NodeRef<html::Div>,
}

impl Handling {
    /// Says whether the pointer is on a card.
    pub fn follow(self, gesture: Gesture) -> bool {
        if self.fixed && matches!(gesture, Gesture::Press(_)) {
            return false;
        }
        let mut hand = self.hand.get_untracked();
        let outcome = hand.apply(gesture, self.layout.get_untracked());
        if hand != self.hand.get_untracked() {
            self.hand.set(hand);
        }
        match outcome {
            Some(Outcome::Clicked(position)) => self.click(position),
            Some(Outcome::Dropped(step)) => self.table.make(step),
            None if hand.held().is_some() => self.table.stop_playing(),
            None => {}
        }
        hand.pointing
    }

    /// Keys that work wherever the focus is. Most need a card under the pointer. Says whether the key was used.
    pub fn key_anywhere(self, key: &str) -> bool {
        let hand = self.hand.get_untracked();
        match key {
            "Escape" if hand.held().is_some() => self.hand.write().let_go(),
            _ if self.fixed || hand.held().is_some() => return false,
            "s" | "S" => self.table.make(self.table.draw_riffle()),
            _ => return hand.pointing && self.letter(key),
        }
        true
    }

    /// Keys that work while the spread has the focus.
    pub fn key_in_spread(self, press: &KeyboardEvent) {
        if press.ctrl_key() || press.alt_key() || press.meta_key() || self.hand.get_untracked().held().is_some() {
            return;
        }
        let (key, cursor, far) = (press.key(), self.cursor(), self.table.cards() as isize);
        let (across, down) = match key.as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "Home" => (-far, 0),
            "End" => (far, 0),
            "Enter" | " " => {
                self.click(cursor);
                (0, 0)
            }
            _ if !self.fixed && self.letter(&key) => (0, 0),
            _ => return,
        };
        press.prevent_default();
        let to = self.layout.get_untracked().beside(cursor, across, down);
        self.hand.write().cursor = to;
        self.scroll_to(to);
        if press.shift_key() && to != cursor && !self.fixed {
            self.table.make(Step::Move(cursor, to));
        }
    }

    fn scroll_to(self, position: Position) {
        let (layout, Some(frame)) = (self.layout.get_untracked(), self.frame.get_untracked()) else { return };
        let middle = layout.place(position).y + layout.card_height() / 2.0;
        frame.scroll_to_with_x_and_y(0.0, middle - f64::from(frame.client_height()) / 2.0);
    }

    fn letter(self, key: &str) -> bool {
        if let Some(chosen) = CARD_MOVES.iter().find(|entry| entry.key.eq_ignore_ascii_case(key)) {
            self.table.make_at(self.cursor(), chosen.step);
        } else if key.eq_ignore_ascii_case("m") {
            let card = self.table.read_untracked().at(self.cursor());
            self.table.act(Action::ToggleMark(card));
        } else {
            return false;
        }
        true
    }

    fn click(self, position: Position) {
        let card = self.table.read_untracked().at(position);
        if self.table.read_untracked().is_face_down(card) {
            self.table.act(Action::Turn(card));
        } else {
            self.table.stop_playing();
            self.on_menu.run(card);
        }
    }

    /// The cursor, within a deck that may have shrunk.
    fn cursor(self) -> Position {
        self.hand.get_untracked().cursor.min(Position::from_index(self.table.cards() - 1))
    }
}
