//! Where the cards' elements lie, and how they travel there.

use std::time::Duration;

use itertools::Itertools;
use leptos::{html, prelude::*};
use platform::pointer::{
    Point,
    motion::{self, Motion},
};
use shuffle_core::Position;

use super::{
    hand::Hand,
    layout::{Layout, is_miniature},
};
use crate::{desk::use_desk, state::CardId};

/// The time for each stretch of a card's path.
const STRETCH: Duration = Duration::from_millis(260);
/// The cards set off over this many frames. Starting every animation in one would hold up a slow phone.
const WAVES: usize = 7;
/// Few go in the first frame, which also restacks every card.
const FIRST_WAVE: usize = 2;
const LEAST_WAVE: usize = 8;
/// Above every card that lies on the felt.
const CARRIED_LAYER: usize = 999;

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

    /// Puts the card in its place, by the way that was waiting if there is one.
    fn set_off(&mut self) {
        self.show(self.place);
        let way = self.waiting.take().zip(self.node.get_untracked());
        self.motion = way.map(|((path, time), element)| Motion::along(&element, &path, time));
    }
}

type Travellers = StoredValue<Vec<Traveller>, LocalStorage>;

/// Keeps each card at its place. When the order changes it travels there, and `travelling` is set until all arrive.
pub fn keep_placed(
    nodes: Vec<NodeRef<html::Div>>,
    layout: Memo<Layout>,
    hand: RwSignal<Hand>,
    travelling: RwSignal<bool>,
) {
    let (desk, miniature) = (use_desk(), is_miniature(nodes.len()));
    let all: Travellers = StoredValue::new_local(nodes.into_iter().map(Traveller::new).collect());
    let mut arrival: Option<TimeoutHandle> = None;
    Effect::new(move || {
        let (table, hand, layout) = (desk.table.read(), hand.get(), layout.get());
        let mut travellers = all.write_value();
        let position_of = |at| table.place_of(CardId::from_index(at));
        let moved = travellers.iter().enumerate().any(|(at, it)| it.position.is_some_and(|old| old != position_of(at)));
        let travels = moved && !miniature && !desk.still.get_untracked();
        for (at, traveller) in travellers.iter_mut().enumerate() {
            let to = position_of(at);
            let from = traveller.position.replace(to).unwrap_or(to);
            let carried = hand.carried_to().filter(|_| hand.cursor == to);
            // Miniatures do not overlap, so a move need not restack them.
            let resting = if miniature { 0 } else { to.number() };
            let layer = if carried.is_some() { CARRIED_LAYER } else { resting };
            let place = Place { corner: carried.unwrap_or(layout.place(to)), layer, width: layout.showing(to) as i32 };
            let before = std::mem::replace(&mut traveller.place, place);
            let path = match table.packet() {
                _ if !travels => None,
                [] => (before != place).then(|| vec![before.corner, place.corner]),
                packet => Some(layout.weave(from, to, packet.contains(&CardId::from_index(at)))),
            };
            if let Some(path) = path {
                let time = (STRETCH * (path.len() as u32 - 1)).min(desk.pace());
                traveller.waiting = Some((path, time));
            } else if before != place {
                traveller.waiting = None;
                traveller.set_off();
            }
        }
        if travels {
            request_animation_frame(move || send_waves(all, FIRST_WAVE));
            travelling.set(true);
            arrival.inspect(TimeoutHandle::clear);
            arrival = set_timeout_with_handle(move || _ = travelling.try_set(false), desk.pace()).ok();
        }
    });
}

/// Sends off so many of the waiting cards, from the top down, and more in each later frame.
fn send_waves(all: Travellers, wave: usize) {
    let Some(mut travellers) = all.try_write_value() else { return };
    let next_wave = travellers.len().div_ceil(WAVES).max(LEAST_WAVE);
    let mut waiting = travellers.iter_mut().filter(|it| it.waiting.is_some()).sorted_by_key(|it| it.position);
    waiting.by_ref().take(wave).for_each(Traveller::set_off);
    if waiting.len() > 0 {
        waiting.for_each(|it| it.show(Place { corner: it.shown.corner, ..it.place }));
        request_animation_frame(move || send_waves(all, next_wave));
    }
}
