//! The handle that the spread's parts share. It turns gestures and keys into acts on the cards.

use leptos::{ev::KeyboardEvent, html, prelude::*};
use platform::pointer::Gesture;
use shuffle_core::{Position, table::Step};

use super::{cursor::Cursor, layout::Layout};
use crate::{card_moves::CARD_MOVES, handle::TableHandle, state::CardId};

const ON_TOP: &str = "That card is on top already, so there is nothing to cut off.";

#[derive(Clone, Copy)]
pub struct SpreadHandle {
    pub table: TableHandle,
    pub layout: Memo<Layout>,
    /// Whether the room for the layout is known yet.
    pub measured: Memo<bool>,
    pub cursor: RwSignal<Cursor>,
    /// Whether any card is on its way.
    pub travelling: RwSignal<bool>,
    pub on_menu: Callback<CardId>,
    pub fixed: bool,
    /// What scrolls when the cards need more than their room.
    pub frame: NodeRef<html::Div>,
}

impl SpreadHandle {
    /// Says whether the pointer is on a card.
    pub fn follow(self, gesture: Gesture) -> bool {
        if self.fixed && matches!(gesture, Gesture::Press(_)) {
            return false;
        }
        let (mut cursor, layout) = (self.cursor.get_untracked(), self.layout.get_untracked());
        let dropped = cursor.follow(gesture, layout);
        if cursor != self.cursor.get_untracked() {
            self.cursor.set(cursor);
        }
        match (gesture, dropped) {
            (Gesture::Tap(point), _) if layout.card_at(point).is_some() => self.click(cursor.position),
            (_, Some(step)) => self.table.make(step),
            _ if cursor.held().is_some() => self.table.stop_playing(),
            _ => {}
        }
        cursor.pointing
    }

    /// Keys that work wherever the focus is. Most need a card under the pointer. Says whether the key was used.
    pub fn key_anywhere(self, key: &str) -> bool {
        let cursor = self.cursor.get_untracked();
        match key {
            "Escape" if cursor.held().is_some() => self.cursor.write().let_go(),
            _ if self.fixed || cursor.held().is_some() => return false,
            "s" | "S" => self.table.make(self.table.draw_riffle()),
            _ => return cursor.pointing && self.letter(key),
        }
        true
    }

    /// Keys that work while the spread has the focus.
    pub fn key_in_spread(self, press: &KeyboardEvent) {
        if press.ctrl_key() || press.alt_key() || press.meta_key() || self.cursor.get_untracked().held().is_some() {
            return;
        }
        let (key, from, far) = (press.key(), self.position(), self.table.cards() as isize);
        let (across, down) = match key.as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "Home" => (-far, 0),
            "End" => (far, 0),
            "Enter" | " " => {
                self.click(from);
                (0, 0)
            }
            _ if !self.fixed && self.letter(&key) => (0, 0),
            _ => return,
        };
        press.prevent_default();
        let to = self.layout.get_untracked().beside(from, across, down);
        self.cursor.write().position = to;
        self.scroll_to(to);
        if press.shift_key() && to != from && !self.fixed {
            self.table.make(Step::Move(from, to));
        }
    }

    fn scroll_to(self, position: Position) {
        let (layout, Some(frame)) = (self.layout.get_untracked(), self.frame.get_untracked()) else { return };
        let middle = layout.place(position).y + layout.card_height() / 2.0;
        frame.scroll_to_with_x_and_y(0.0, middle - f64::from(frame.client_height()) / 2.0);
    }

    fn letter(self, key: &str) -> bool {
        let position = self.position();
        match CARD_MOVES.iter().find(|entry| entry.key.eq_ignore_ascii_case(key)) {
            Some(_) if position == Position::TOP => self.table.remark.set(Some(Ok(ON_TOP.into()))),
            Some(chosen) => self.table.make((chosen.step)(position.index())),
            None if key.eq_ignore_ascii_case("m") => self.table.act(|table| table.toggle_mark(table.at(position))),
            None => return false,
        }
        true
    }

    fn click(self, position: Position) {
        let card = self.table.read_untracked().at(position);
        if self.table.read_untracked().is_face_down(card) {
            self.table.act(|table| table.turn(card));
        } else {
            self.table.stop_playing();
            self.on_menu.run(card);
        }
    }

    /// The cursor's position, within a deck that may have shrunk.
    fn position(self) -> Position {
        self.cursor.get_untracked().position.min(Position::from_index(self.table.cards() - 1))
    }
}
