//! What the workbench's tools are asked about the deck on the table.

use itertools::Itertools;
use shuffle_core::{Deck, Permutation, Position, table::Goal};
use strum::IntoStaticStr;

use super::{parameters, tool::Tool};
use crate::{
    route::{Link, LinkError},
    words::{Choices, quoted},
};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Place,
    Cuts,
    Order,
    Hand,
}

const ORDERS: Choices<bool> = Choices(&[(false, "exact", "exact"), (true, "any", "any")]);

#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    pub aim: Aim,
}

/// What the solver is asked. It names cards by their starting positions, so it still holds after they have moved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aim {
    /// Each card, with the position that it should go to.
    pub places: Vec<(Position, Position)>,
    pub cuts: bool,
    pub any_order: bool,
    /// The positions of a hand, any of which will do beside those.
    pub hand: Vec<Position>,
}

impl Questions {
    pub fn new(_start: &Deck) -> Self {
        Self { aim: Aim::default() }
    }

    /// What is still asked when another deck is laid.
    pub fn carried_to(&self, start: &Deck) -> Self {
        Self::new(start)
    }

    /// The tool that answers them.
    pub fn tool(&self) -> Option<Tool> {
        (!self.aim.places.is_empty()).then_some(Tool::Solver)
    }

    /// The number of players in the game that the solver is dealing to.
    pub fn players(&self) -> Option<u8> {
        let gap = self.aim.hand.iter().tuple_windows().map(|(a, b)| b.index().abs_diff(a.index())).all_equal_value();
        gap.ok()?.try_into().ok()
    }

    pub fn read(link: &Link, _start: &Deck, order: &Permutation) -> Result<Self, LinkError> {
        let cards = order.cards();
        let place = |pair| {
            let cause = format!("{} must be two positions from 1 to {cards}, like 2:1.", quoted(pair));
            let [from, to] =
                parameters::two_positions(pair, ':', cards).ok_or(LinkError::value(Param::Place, cause))?;
            Ok((order.source(from), to))
        };
        let places: Vec<_> = parameters::list(link, Param::Place).map(place).collect::<Result<_, LinkError>>()?;
        if places.len() > Goal::MAX_PLACES {
            return Err(LinkError::value(Param::Place, "The solver places at most 4 cards."));
        }
        let in_hand = |(at, text)| {
            let cause = format!("It has up to 5 positions from 1 to {cards}, so not {}.", quoted(text));
            parameters::position(text, cards)
                .filter(|_| at < Goal::MAX_HAND)
                .ok_or(LinkError::value(Param::Hand, cause))
        };
        let hand: Vec<_> = parameters::list(link, Param::Hand).enumerate().map(in_hand).try_collect()?;
        let any_order = link.choice(Param::Order, &ORDERS)? || !hand.is_empty();
        Ok(Self { aim: Aim { places, cuts: link.flag(Param::Cuts)?, any_order, hand } })
    }

    pub fn write(&self, link: Link, _start: &Deck, order: &Permutation) -> Link {
        let Aim { places, cuts, any_order, hand } = &self.aim;
        if places.is_empty() {
            return link;
        }
        let now = order.inverse();
        link.with(Param::Place, places.iter().map(|&(card, to)| format!("{}:{to}", now.source(card))).join(","))
            .with(Param::Cuts, if *cuts { "yes" } else { "no" })
            .with_choice(Param::Order, &ORDERS, *any_order)
            .with_some(Param::Hand, (!hand.is_empty()).then(|| hand.iter().join(",")))
    }
}
