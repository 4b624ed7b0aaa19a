//! The questions as parameters of the table's link, and back.

use itertools::Itertools;
use platform::{
    route::{Link, LinkError},
    words::{Choices, either, quoted},
};
use shuffle_core::{
    Card, Deck, Permutation,
    table::{Goal, MoveKind, ReverseFaros, Sighting},
};
use strum::IntoStaticStr;

use super::{Aim, Questions, USUAL_KINDS};
use crate::parameters::{self, unless_empty};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Param {
    Place,
    Cuts,
    Order,
    Hand,
    Target,
    Moves,
    Found,
    Seen,
    ReverseFaros,
}

pub const MOVE_KINDS: Choices<MoveKind> = Choices(&[
    (MoveKind::Faro, "faro", "Faros"),
    (MoveKind::ReverseFaro, "reverse-faro", "Reverse faros"),
    (MoveKind::OffCentre, "off-centre", "Off-centre faros"),
    (MoveKind::Cut, "cut", "Cuts"),
    (MoveKind::Run, "run", "Runs"),
    (MoveKind::Reverse, "reverse", "Reversals"),
]);
const ORDERS: Choices<bool> = Choices(&[(false, "exact", "exact"), (true, "any", "any")]);
const REVERSE_FAROS: Choices<ReverseFaros> =
    Choices(&[(ReverseFaros::Allowed, "yes", "true"), (ReverseFaros::Unwanted, "no", "false")]);

impl Questions {
    /// `order` is what the steps that are done have made of `start`.
    pub fn read(link: &Link, start: &Deck, order: &Permutation) -> Result<Self, LinkError> {
        Ok(Self {
            aim: read_aim(link, order)?,
            target: parameters::deck(link, Param::Target)?,
            kinds: read_kinds(link)?,
            found: link.read(Param::Found, read_found)?.unwrap_or_default(),
            seen: parameters::list(link, Param::Seen).map(|pair| read_seen(pair, start)).try_collect()?,
            reverse_faros: link.choice(Param::ReverseFaros, &REVERSE_FAROS)?,
        })
    }

    pub fn write(&self, link: Link, order: &Permutation) -> Link {
        let kinds = self.kinds.iter().map(|&kind| MOVE_KINDS.name(kind)).join(",");
        let between = if self.found.iter().any(|card| matches!(card, Card::Numbered(_))) { "." } else { "" };
        let link = link
            .with_some(Param::Target, self.target.as_ref())
            .with_some(Param::Moves, (self.target.is_some() || self.kinds != USUAL_KINDS).then_some(kinds))
            .with_some(Param::Found, unless_empty(self.found.iter().join(between)))
            .with_some(Param::Seen, unless_empty(self.seen.iter().map(|(at, card)| format!("{at}:{card}")).join(",")))
            .with_choice(Param::ReverseFaros, &REVERSE_FAROS, self.reverse_faros);
        let Some(Goal { places, cuts, any_order, hand, .. }) = self.aim.goal(order) else { return link };
        link.with(Param::Place, places.iter().map(|(from, to)| format!("{from}:{to}")).join(","))
            .with(Param::Cuts, if cuts { "yes" } else { "no" })
            .with_choice(Param::Order, &ORDERS, any_order)
            .with_some(Param::Hand, unless_empty(hand.iter().join(",")))
    }
}

fn read_aim(link: &Link, order: &Permutation) -> Result<Aim, LinkError> {
    let (cards, most) = (order.cards(), Goal::MAX_HAND);
    let mut aim = Aim::new(cards);
    for (row, pair) in parameters::list(link, Param::Place).enumerate() {
        let refuse = |cause| LinkError::value(Param::Place, cause);
        if row == most {
            return Err(refuse(format!("The solver places at most {most} cards, so {} is too many.", quoted(pair))));
        }
        let [from, to] = parameters::two_positions(pair, ':', cards)
            .ok_or_else(|| refuse(format!("{} must be two positions from 1 to {cards}, like 2:1.", quoted(pair))))?;
        (aim.cards[row], aim.targets[row]) = (Some(order.source(from)), to);
    }
    for (at, text) in parameters::list(link, Param::Hand).enumerate() {
        let cause = format!("It has up to {most} positions from 1 to {cards}, so not {}.", quoted(text));
        let position = parameters::position(text, cards).filter(|_| at < most);
        aim.hand.push(position.ok_or(LinkError::value(Param::Hand, cause))?);
    }
    aim.cuts = link.flag(Param::Cuts)?;
    aim.any_order = link.choice(Param::Order, &ORDERS)? || !aim.hand.is_empty();
    Ok(aim)
}

fn read_kinds(link: &Link) -> Result<Vec<MoveKind>, LinkError> {
    if link.text(Param::Moves).is_none() {
        return Ok(USUAL_KINDS.into());
    }
    let kind = |name: &str| {
        let cause = format!("{} is not one of {}.", quoted(name), either(MOVE_KINDS.names()));
        MOVE_KINDS.find(&name.replace("center", "centre")).ok_or(LinkError::value(Param::Moves, cause))
    };
    parameters::list(link, Param::Moves).map(kind).process_results(|kinds| kinds.sorted_unstable().dedup().collect())
}

/// Cards are written as in a deck, but there may be just one, and a lone number is a card.
fn read_found(text: &str) -> Result<Vec<Card>, String> {
    match text.trim() {
        "" => Ok(Vec::new()),
        text => (text.parse().map(|card| vec![card]))
            .or_else(|_| text.parse().map(|deck: Deck| deck.cards().into()))
            .map_err(|why| format!("It must be cards, like AH2H: {why}.")),
    }
}

fn read_seen(pair: &str, start: &Deck) -> Result<Sighting, LinkError> {
    let cards = start.cards().len();
    let sighting = |(at, card): (&str, &str)| parameters::position(at, cards).zip(card.parse().ok());
    let cause = format!("{} must be a position from 1 to {cards} and a card, like 2:AH.", quoted(pair));
    pair.split_once(':').and_then(sighting).ok_or(LinkError::value(Param::Seen, cause))
}
