//! Where the cards' elements lie, and how they travel there.

use std::time::Duration;

use leptos::prelude::*;
use shuffle_core::Position;

use super::{super::state::CardId, Spread, element_id};
use crate::legacy::{
    platform::pointer::{Point, motion},
    reactive::effect,
};

/// Milliseconds for each stretch of a card's path.
const STRETCH: f64 = 260.0;

/// The cards set off over this many frames. Starting every animation in one would hold up a slow phone.
const WAVES: usize = 7;
/// Few go in the first frame, which also changes every card's layer.
const FIRST_WAVE: usize = 2;

/// What a card's element has been told.
#[derive(Default)]
struct Placed {
    /// Its layer and width, as they should be and as they are.
    shape: (usize, i32),
    shown: (usize, i32),
    position: Option<Position>,
    corner: Option<Point>,
    /// The way to `corner` and the time that it takes, until the card sets off.
    waiting: Option<(Vec<Point>, f64)>,
    travelling: Option<motion::Animation>,
}

impl Placed {
    fn take_shape(&mut self, card: CardId) {
        let (layer, width) = std::mem::replace(&mut self.shown, self.shape);
        if layer != self.shape.0 {
            motion::set_style(&element_id(card), "z-index", &self.shape.0.to_string());
        }
        if width != self.shape.1 {
            motion::set_style(&element_id(card), "width", &format!("{}px", self.shape.1));
        }
    }

    /// Puts the card at its corner, by the way that was waiting if there is one.
    fn set_off(&mut self, card: CardId) {
        let id = element_id(card);
        self.corner.inspect(|&corner| motion::set_style(&id, "transform", &motion::translation(corner)));
        self.travelling.take().inspect(motion::Animation::cancel);
        self.travelling = self.waiting.take().and_then(|(path, time)| motion::travel(&id, &path, time));
    }
}

type AllPlaced = StoredValue<Vec<Placed>, LocalStorage>;

impl Spread {
    /// Keeps each card at its place. When the order changes, it travels there.
    pub(super) fn keep_placed(self) {
        let all: AllPlaced = StoredValue::new_local(Vec::new());
        let moves = StoredValue::new(0);
        effect(move || {
            let (table, hand, layout) = (self.desk.table.read(), self.hand.get(), self.layout.get());
            let mut placed = all.write_value();
            placed.resize_with(table.cards(), Placed::default);
            let cards = (0..table.cards()).map(CardId::from_index);
            let moved = |(card, old): (CardId, &Placed)| old.position.is_some_and(|old| old != table.place_of(card));
            let travel = cards.clone().zip(placed.iter()).any(moved) && !self.desk.still.get_untracked();
            let dropped = self.dropped.write_value().take();
            for (card, placed) in cards.zip(placed.iter_mut()) {
                let to = table.place_of(card);
                let from = placed.position.replace(to).unwrap_or(to);
                let carried = hand.carried_to().filter(|_| hand.cursor == to);
                // The box is the part of the card that shows, so the middle of the box is on the card.
                placed.shape = (if carried.is_some() { 999 } else { to.number() }, layout.showing(to) as i32);
                if !travel {
                    placed.take_shape(card);
                }
                let corner = carried.unwrap_or(layout.place(to));
                let is_new = placed.corner.replace(corner) != Some(corner);
                let path = match dropped {
                    _ if !travel => None,
                    Some((held, point)) if held == from => Some(vec![point, corner]),
                    _ if !table.packet().is_empty() => Some(layout.weave(from, to, table.packet().contains(&card))),
                    _ => is_new.then(|| vec![layout.place(from), corner]),
                };
                if let Some(path) = path {
                    let time = (STRETCH * (path.len() - 1) as f64).min(self.desk.pace());
                    placed.waiting = Some((path, time));
                } else if is_new {
                    placed.waiting = None;
                    placed.set_off(card);
                }
            }
            if travel {
                cover_for(self.desk.pace(), moves);
                request_animation_frame(move || send_waves(all, FIRST_WAVE));
            }
        });
    }
}

/// A click chooses a place in the row, whatever card is passing over it. So the style sheet covers travelling cards,
/// and a script that aims at one waits until it is in its place.
fn cover_for(milliseconds: f64, moves: StoredValue<u32>) {
    let say = |answer| motion::set_attributes("table-cards", [("data-travelling", answer)].into_iter());
    let this_move = moves.get_value() + 1;
    moves.set_value(this_move);
    say("yes");
    let uncover = move || {
        if moves.try_get_value().is_none_or(|last| last == this_move) {
            say("no");
        }
    };
    set_timeout(uncover, Duration::from_millis(milliseconds as u64));
}

/// Sends off so many of the waiting cards, from the top down, and more in each later frame.
fn send_waves(all: AllPlaced, wave: usize) {
    let Some(mut placed) = all.try_write_value() else { return };
    placed.iter_mut().enumerate().for_each(|(at, card)| card.take_shape(CardId::from_index(at)));
    let next_wave = placed.len().div_ceil(WAVES).max(8);
    let mut waiting: Vec<_> = placed.iter_mut().enumerate().filter(|(_, card)| card.waiting.is_some()).collect();
    for _ in 0..wave {
        let Some(next) = (0..waiting.len()).min_by_key(|&at| waiting[at].1.position) else { return };
        let (at, card) = waiting.swap_remove(next);
        card.set_off(CardId::from_index(at));
    }
    request_animation_frame(move || send_waves(all, next_wave));
}
