//! What the solver is asked, and the ways to fill it in.

use itertools::Itertools;
use shuffle_core::{Card, Deck, Permutation, Position, Rank, Suit, table::Goal};

const ROWS: usize = Goal::MAX_HAND;
const MOST_PLAYERS: usize = 10;

/// It names cards by their starting positions, so it still holds after they have moved.
#[derive(Clone, Debug, PartialEq)]
pub struct Aim {
    pub cards: [Option<Position>; ROWS],
    pub targets: [Position; ROWS],
    pub cuts: bool,
    pub any_order: bool,
    /// The positions of a hand, any of which will do beside the targets.
    pub hand: Vec<Position>,
}

impl Aim {
    pub fn new(cards: usize) -> Self {
        let targets = std::array::from_fn(|row| Position::from_index(row % cards));
        Self { cards: [None; ROWS], targets, cuts: false, any_order: false, hand: Vec::new() }
    }

    pub fn set_target(&mut self, row: usize, to: Position) {
        self.targets[row] = to;
        self.hand.clear();
    }

    /// Names these cards, in place of all others.
    pub fn take(&mut self, cards: &[Position]) {
        self.cards = std::array::from_fn(|row| cards.get(row).copied());
    }

    /// Aims at the cards that a seat is dealt from a deck of so many.
    pub fn send(&mut self, seat: Seat, cards: usize) {
        let dealt = seat.positions(cards);
        self.targets = std::array::from_fn(|row| dealt[row.min(dealt.len() - 1)]);
        self.hand = if seat.players > 1 { dealt } else { Vec::new() };
        self.any_order = true;
    }

    pub fn set_any_order(&mut self, any_order: bool) {
        self.any_order = any_order;
        self.hand.retain(|_| any_order);
    }

    /// Whether `change` would change nothing.
    pub fn is_as_after(&self, change: impl FnOnce(&mut Self)) -> bool {
        let mut after = self.clone();
        change(&mut after);
        after.places().eq(self.places()) && (after.any_order, &after.hand) == (self.any_order, &self.hand)
    }

    /// Each card that is named, with its target.
    pub fn places(&self) -> impl Iterator<Item = (Position, Position)> {
        self.cards.into_iter().zip(self.targets).filter_map(|(card, target)| Some((card?, target)))
    }

    /// The solver's goal for a deck that has been rearranged by `order`, if any card is named.
    pub fn goal(&self, order: &Permutation) -> Option<Goal> {
        let now = order.inverse();
        let places = self.places().map(|(card, target)| (now.source(card), target)).collect_vec();
        let Self { cuts, any_order, .. } = *self;
        (!places.is_empty()).then(|| Goal { cards: order.cards(), places, cuts, any_order, hand: self.hand.clone() })
    }

    /// The even gap between the positions of the hand, or of three targets or more that all fall to one seat.
    pub fn players(&self) -> Option<u8> {
        let positions = self.places().map(|(_, target)| target).chain(self.hand.iter().copied());
        let indices = positions.map(Position::index).sorted_unstable().dedup().collect_vec();
        let gap = indices.iter().tuple_windows().map(|(upper, lower)| lower - upper).all_equal_value().ok()?;
        (indices.len() >= 3 && indices[0] < gap).then(|| gap.try_into().ok())?
    }
}

/// A place at a game, counted from 1, with the dealer's last. The top of the deck is a game for one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seat {
    pub number: usize,
    pub players: usize,
}

impl Seat {
    /// Each seat that would be dealt four cards or more.
    pub fn all(cards: usize) -> impl Iterator<Item = Self> {
        let at_game = |players| (1..=players).rev().map(move |number| Self { number, players });
        (1..=MOST_PLAYERS).flat_map(at_game).filter(move |seat| seat.positions(cards).len() >= 4)
    }

    fn positions(self, cards: usize) -> Vec<Position> {
        (self.number - 1..cards).step_by(self.players).take(ROWS).map(Position::from_index).collect()
    }
}

/// Cards that are named all at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Marked,
    FourOf(Rank),
    RoyalFlush(Suit),
}

impl Pick {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Marked].into_iter().chain(Rank::all().map(Self::FourOf)).chain(Suit::ALL.map(Self::RoyalFlush))
    }

    /// Their starting positions. Numbered cards count as suits of thirteen. A flush that lacks a card is none.
    pub fn cards(self, start: &Deck, marks: &[Position]) -> Vec<Position> {
        let faces = start.cards().iter();
        let indices = match self {
            Self::Marked => return marks.iter().copied().take(ROWS).collect(),
            Self::FourOf(rank) => faces.positions(|&face| value(face) == Some(rank.value().into())).take(4).collect(),
            Self::RoyalFlush(suit) => {
                let royals = Rank::all().skip(9).chain(Rank::all().take(1));
                let find = |rank| faces.clone().position(|&face| face == Card::Playing(rank, suit));
                royals.map(find).collect::<Option<Vec<_>>>().unwrap_or_default()
            }
        };
        indices.into_iter().map(Position::from_index).collect()
    }
}

fn value(face: Card) -> Option<u16> {
    match face {
        Card::Playing(rank, _) => Some(rank.value().into()),
        Card::Numbered(number) => Some((number.get() - 1) % 13 + 1),
        Card::Joker => None,
    }
}
