//! Steps made one after another.

use super::{Step, StepError};
use crate::{Permutation, Position};

/// The result of some steps. A card is known by its position at the start.
///
/// ```
/// use shuffle_core::{Position, table::{Replay, Step}};
///
/// let replay = Replay::new(8, &Step::parse_list("cut3, out")?)?;
/// assert_eq!(replay.order().apply(b"12345678"), b"48516273");
/// assert_eq!(replay.key_cards(), [Position::from_number(3), Position::from_number(7)]);
/// # Ok::<(), shuffle_core::table::StepError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    order: Permutation,
    key_cards: Vec<Option<Position>>,
}

impl Replay {
    /// Makes `steps` on a deck of this size.
    pub fn new(cards: usize, steps: &[Step]) -> Result<Self, StepError> {
        let mut replay = Self { order: Permutation::identity(cards), key_cards: Vec::new() };
        steps.iter().try_for_each(|step| replay.push(step))?;
        Ok(replay)
    }

    /// Makes one more step. One that does not fit changes nothing.
    pub fn push(&mut self, step: &Step) -> Result<(), StepError> {
        let cards = self.order.cards();
        let rearrangement = step.permutation(cards)?;
        let packet = match *step {
            Step::ReverseTop(count) => Some(count),
            Step::Riffle(_) => None,
            _ => step.cut_off(cards),
        };
        self.key_cards.push(packet.and_then(Position::from_number).map(|face| self.order.source(face)));
        self.order = self.order.then(&rearrangement);
        Ok(())
    }

    /// What the steps do together.
    pub fn order(&self) -> &Permutation {
        &self.order
    }

    /// For each faro, cut, run or reversal of the top cards, its key card: the one at the face of the packet taken off.
    pub fn key_cards(&self) -> &[Option<Position>] {
        &self.key_cards
    }
}
