//! What the workbench's tools are asked about the deck on the table.

mod aim;
mod link;
#[cfg(test)]
mod tests;

pub use aim::{Aim, Pick, Seat};
pub use link::MOVE_KINDS;
use shuffle_core::{
    Card, Deck, Position,
    table::{MoveKind, ReverseFaros, Sighting},
};

use super::tool::Tool;

const USUAL_KINDS: [MoveKind; 5] =
    [MoveKind::Faro, MoveKind::OffCentre, MoveKind::Cut, MoveKind::Run, MoveKind::Reverse];

#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    pub aim: Aim,
    /// The order to search for. Without one, it is the starting order.
    pub target: Option<Deck>,
    /// The kinds of move that the search may use, sorted.
    pub kinds: Vec<MoveKind>,
    /// The cards that really lie on top.
    pub found: Vec<Card>,
    /// Cards that were looked at further down.
    pub seen: Vec<Sighting>,
    /// Whether a way back may use them.
    pub reverse_faros: ReverseFaros,
}

impl Questions {
    pub fn new(start: &Deck) -> Self {
        Self {
            aim: Aim::new(start.cards().len()),
            target: None,
            kinds: USUAL_KINDS.into(),
            found: Vec::new(),
            seen: Vec::new(),
            reverse_faros: ReverseFaros::default(),
        }
    }

    /// What is still asked when another deck is laid: the moves that suit the user, and a target of its size.
    pub fn carried_to(&self, start: &Deck) -> Self {
        let target = self.target.clone().filter(|target| target.cards().len() == start.cards().len());
        Self { target, kinds: self.kinds.clone(), reverse_faros: self.reverse_faros, ..Self::new(start) }
    }

    pub fn allow(&mut self, kind: MoveKind, allowed: bool) {
        self.kinds.retain(|&other| other != kind);
        self.kinds.extend(allowed.then_some(kind));
        self.kinds.sort_unstable();
    }

    pub fn see(&mut self, position: Position, card: Card) {
        if position.index() == self.found.len() { self.found.push(card) } else { self.seen.push((position, card)) }
    }

    /// Forgets what was seen at a position, and any of the top cards under it.
    pub fn forget(&mut self, position: Position) {
        self.found.truncate(position.index());
        self.seen.retain(|&(at, _)| at != position);
    }

    /// Every card that was seen, the top ones first.
    pub fn sightings(&self) -> Vec<Sighting> {
        (0..).map(Position::from_index).zip(self.found.iter().copied()).chain(self.seen.iter().copied()).collect()
    }

    /// The tool that answers them.
    pub fn tool(&self) -> Option<Tool> {
        let asked = [
            (Tool::Slips, !self.sightings().is_empty()),
            (Tool::Solver, self.aim.places().next().is_some()),
            (Tool::Route, self.target.is_some()),
        ];
        asked.into_iter().find_map(|(tool, is_asked)| is_asked.then_some(tool))
    }
}
