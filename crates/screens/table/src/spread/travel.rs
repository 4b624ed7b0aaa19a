//! Where the cards' elements lie, and how they travel there.
//!
//! A slow phone cannot restyle a deck in one frame, so the cards set off in waves, from the top down. Miniatures
//! go straight to their places, in waves too.

use std::time::Duration;

use itertools::Itertools;
use leptos::{html, prelude::*};
use platform::pointer::{
    Point,
    motion::{self, Motion},
};
use shuffle_core::Position;

use super::{handle::SpreadHandle, layout::is_miniature};
use crate::state::CardId;

/// The time for each stretch of a card's path.
const STRETCH: Duration = Duration::from_millis(260);
/// The first cards start this far on their way, so that the first frame shows them moving.
const HEAD_START: Duration = Duration::from_millis(70);
/// How many cards set off in the first frame, and in each later wave.
const WHOLE_WAVES: (usize, usize) = (2, 7);
const MINIATURE_WAVES: (usize, usize) = (13, 52);
/// Above every card that lies on the felt.
const CARRIED_LAYER: usize = i32::MAX as usize;

#[derive(Clone, Copy, Default, PartialEq)]
struct Place {
    corner: Point,
    layer: usize,
    /// The element is as wide as the part of the card that shows, so that its middle is on the card.
    width: i32,
}

struct Traveller {
    node: NodeRef<html::Div>,
    position: Option<Position>,
    /// Where it should be, and where its element has been put.
    place: Place,
    shown: Place,
    /// The way to its place and the time that it takes, until it sets off.
    waiting: Option<(Vec<Point>, Duration)>,
    motion: Option<Motion>,
}

impl Traveller {
    fn new(node: NodeRef<html::Div>) -> Self {
        Self { node, position: None, place: Place::default(), shown: Place::default(), waiting: None, motion: None }
    }

    fn show(&mut self, place: Place) {
        if std::mem::replace(&mut self.shown, place) != place
            && let Some(element) = self.node.get_untracked()
        {
            let Place { corner, layer, width } = place;
            let style = format!("transform:{};z-index:{layer};width:{width}px", motion::translation(corner));
            _ = element.set_attribute("style", &style);
        }
    }

    /// Shows the card at `place`, by the way that was waiting if there is one.
    fn set_off(&mut self, place: Place) {
        self.show(place);
        let way = self.waiting.take().filter(|(path, _)| !path.is_empty()).zip(self.node.get_untracked());
        self.motion = way.map(|((path, time), element)| Motion::along(&element, &path, time));
    }
}

struct Travellers {
    all: Vec<Traveller>,
    /// Counts the changes of order. Each one's waves end with the next.
    moves: usize,
}

impl Travellers {
    /// So many of the waiting cards from the top down, after any that has been dropped.
    fn next(&mut self, wave: usize) -> impl Iterator<Item = &mut Traveller> {
        let waiting = self.all.iter_mut().filter(|it| it.waiting.is_some());
        waiting.sorted_unstable_by_key(|it| (it.shown.layer != CARRIED_LAYER, it.position)).take(wave)
    }

    fn send(&mut self, wave: usize) {
        self.next(wave).for_each(|it| it.set_off(it.place));
    }

    /// The first whole cards keep their layers for now, since restacking any card repaints the spread.
    fn send_first(&mut self, wave: usize) {
        for it in self.next(wave) {
            it.set_off(Place { corner: it.place.corner, ..it.shown });
            it.motion.iter().for_each(|motion| motion.skip(HEAD_START));
        }
    }

    fn restack(&mut self) {
        self.all.iter_mut().for_each(|it| it.show(Place { corner: it.shown.corner, ..it.place }));
    }
}

/// Keeps each card at its place. When the order changes it travels there, and `travelling` is set until all arrive.
pub fn keep_placed(nodes: Vec<NodeRef<html::Div>>, spread: SpreadHandle) {
    let SpreadHandle { table, layout, cursor, travelling, .. } = spread;
    let miniature = is_miniature(nodes.len());
    let stored = StoredValue::new_local(Travellers { all: nodes.into_iter().map(Traveller::new).collect(), moves: 0 });
    on_cleanup(move || _ = travelling.try_set(false));
    Effect::new(move || {
        let (state, cursor, layout) = (table.read_at_once(), cursor.get(), layout.get());
        let travellers = &mut *stored.write_value();
        let position_of = |at| state.place_of(CardId::from_index(at));
        let moved =
            travellers.all.iter().enumerate().any(|(at, it)| it.position.is_some_and(|old| old != position_of(at)));
        let (travels, pace, mut longest) = (moved && !table.still.get_untracked(), table.pace(), Duration::ZERO);
        travellers.moves += usize::from(travels);
        for (at, traveller) in travellers.all.iter_mut().enumerate() {
            let (to, before) = (position_of(at), traveller.place);
            let from = traveller.position.replace(to).unwrap_or(to);
            let carried = cursor.carried_to().filter(|_| cursor.position == to);
            let layer = match carried {
                Some(_) => CARRIED_LAYER,
                None if !miniature => to.number(),
                // A miniature need only cover the one whose place it takes.
                None if from == to && before.layer != CARRIED_LAYER => before.layer,
                None => travellers.moves,
            };
            let place = Place { corner: carried.unwrap_or(layout.place(to)), layer, width: layout.showing(to) as i32 };
            traveller.place = place;
            let path = match state.packet() {
                _ if !travels => None,
                _ if miniature => (before != place).then(Vec::new),
                [] => (before != place).then(|| vec![before.corner, place.corner]),
                packet => Some(layout.weave(from, to, packet.contains(&CardId::from_index(at)))),
            };
            if let Some(path) = path {
                let time = (STRETCH * path.len().saturating_sub(1) as u32).min(pace);
                (traveller.waiting, longest) = (Some((path, time)), longest.max(time));
            } else if before != place {
                traveller.waiting = None;
                traveller.set_off(place);
            }
        }
        if travels {
            if miniature {
                travellers.send(MINIATURE_WAVES.0)
            } else {
                travellers.send_first(WHOLE_WAVES.0)
            }
            travelling.set(true);
            Waves { travellers: stored, number: travellers.moves, time: longest, miniature, travelling }.go_on(0);
        }
    });
}

/// The rest of one change of order.
#[derive(Clone, Copy)]
struct Waves {
    travellers: StoredValue<Travellers, LocalStorage>,
    number: usize,
    /// The longest that a card takes once it has set off.
    time: Duration,
    miniature: bool,
    travelling: RwSignal<bool>,
}

impl Waves {
    fn is_latest(self) -> bool {
        self.travellers.try_read_value().is_some_and(|travellers| travellers.moves == self.number)
    }

    fn go_on(self, frame: usize) {
        request_animation_frame(move || {
            if !self.is_latest() {
                return;
            }
            let mut travellers = self.travellers.write_value();
            match frame {
                // The first frame has the first wave, and the second the panels.
                0 | 1 => {}
                _ if self.miniature => travellers.send(MINIATURE_WAVES.1),
                2 => travellers.restack(),
                _ => travellers.send(WHOLE_WAVES.1),
            }
            if frame < 2 || travellers.all.iter().any(|it| it.waiting.is_some()) {
                self.go_on(frame + 1);
            } else {
                set_timeout(move || _ = self.is_latest().then(|| self.travelling.set(false)), self.time);
            }
        });
    }
}
