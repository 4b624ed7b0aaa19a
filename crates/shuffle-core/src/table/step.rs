//! The moves, and what each does to a deck.

use std::collections::VecDeque;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::StepError;
use crate::{Permutation, Position};

/// Which packet of a faro supplies the top card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weave {
    /// The top card stays on top.
    Out,
    /// The top card goes second.
    In,
}

/// One move. It prints and parses as links write it. Every number here is a count of cards or piles.
///
/// ```
/// use shuffle_core::table::Step;
///
/// let step: Step = "out3".parse().unwrap();
/// assert_eq!(step.permutation(8).unwrap().apply(b"12345678"), b"14253678");
/// assert!(step.permutation(3).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// `out`, `in`: a perfect weave. In an odd deck the larger packet straddles the smaller.
    Faro(Weave),
    /// `rev-out`, `rev-in`: undoes a faro.
    ReverseFaro(Weave),
    /// `out3`, `in3`: cuts off so many and weaves from the top. The surplus stays underneath.
    OffCentre(Weave, usize),
    /// `cut3`: so many go from the top to the bottom.
    Cut(usize),
    /// `run3`: runs so many singly, which reverses them, and throws the rest on top.
    Run(usize),
    /// `reverse3`: reverses so many in place at the top.
    ReverseTop(usize),
    /// `reverse`: reverses the deck.
    Reverse,
    /// `deal3`: deals round so many face-down piles, and gathers them with the first on top.
    Deal(usize),
    /// `monge-over`: the second card goes over the first, the third under, and so on.
    MongeOver,
    /// `monge-under`: the second card goes under the first, the third over, and so on.
    MongeUnder,
    /// `milk`: the top and bottom cards go together onto a pile, until none is left.
    Milk,
    /// `down-under`: one card down onto a pile, one under the deck, until none is left.
    DownUnder,
    /// `under-down`: one card under the deck, one down onto a pile, until none is left.
    UnderDown,
    /// `move5-19`: takes out the card at the first position and puts it back so that it lies at the second.
    Move(Position, Position),
    /// `riffle:9c`: a riffle's outcome. For each place from the top, whether the top packet fills it.
    /// Links write four places to a hexadecimal digit, so the list is padded with `false` to a multiple of four.
    Riffle(Vec<bool>),
    /// `rev-out3`, `rev-in3`: undoes an off-centre faro.
    ReverseOffCentre(Weave, usize),
}

impl Step {
    /// Draws a Gilbert-Shannon-Reeds riffle, as [`Permutation::riffle`] does.
    ///
    /// ```
    /// use rand::{SeedableRng, rngs::ChaCha8Rng};
    /// use shuffle_core::table::Step;
    ///
    /// let riffle = Step::riffle(52, &mut ChaCha8Rng::seed_from_u64(1));
    /// assert_eq!(riffle.to_string().parse(), Ok(riffle), "its code holds the way that it fell");
    /// ```
    pub fn riffle(cards: usize, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::Riffle((0..cards.next_multiple_of(4)).map(|place| place < cards && rng.random()).collect())
    }

    /// What the step does to a deck of this size, or why it does not fit one.
    pub fn permutation(&self, cards: usize) -> Result<Permutation, StepError> {
        if !self.fits(cards) {
            return Err(StepError::Misfit { step: crate::count::excerpt(&self.to_string()), cards });
        }
        let mut order: Vec<usize> = (0..cards).collect();
        match *self {
            Self::Faro(weave) => return Ok(faro(weave, half(weave, cards), cards)),
            Self::ReverseFaro(weave) => return Ok(faro(weave, half(weave, cards), cards).inverse()),
            Self::OffCentre(weave, cut) => return Ok(faro(weave, cut, cards)),
            Self::ReverseOffCentre(weave, cut) => return Ok(faro(weave, cut, cards).inverse()),
            Self::Riffle(ref from_top) => return Ok(Permutation::weave(&from_top[..cards])),
            Self::Cut(count) => order = (count..cards).chain(0..count).collect(),
            Self::Run(count) => order = (count..cards).chain((0..count).rev()).collect(),
            Self::ReverseTop(count) => order[..count].reverse(),
            Self::Reverse => order.reverse(),
            Self::Deal(piles) => order = (0..piles).flat_map(|pile| (pile..cards).step_by(piles).rev()).collect(),
            Self::MongeOver | Self::MongeUnder => {
                let over = usize::from(*self == Self::MongeOver);
                order = (over..cards).step_by(2).rev().chain((1 - over..cards).step_by(2)).collect();
            }
            Self::Milk => {
                // The pile grows from the bottom: the bottom card, the top card, and so inwards.
                let laid = |turn: usize| if turn.is_multiple_of(2) { cards - 1 - turn / 2 } else { turn / 2 };
                order = (0..cards).rev().map(laid).collect();
            }
            Self::DownUnder | Self::UnderDown => order = australian(order.into(), *self == Self::DownUnder),
            Self::Move(from, to) => {
                let card = order.remove(from.index());
                order.insert(to.index(), card);
            }
        }
        Ok(Permutation::from_indices(order).expect("a step keeps every card"))
    }

    /// How many cards are cut off the top, if the step starts with a cut.
    pub fn cut_off(&self, cards: usize) -> Option<usize> {
        match *self {
            Self::Faro(weave) => Some(half(weave, cards)),
            Self::OffCentre(_, count) | Self::Cut(count) | Self::Run(count) => Some(count),
            Self::Riffle(ref from_top) => Some(from_top.iter().filter(|&&top| top).count()),
            _ => None,
        }
    }

    fn fits(&self, cards: usize) -> bool {
        match *self {
            Self::OffCentre(_, count) | Self::ReverseOffCentre(_, count) | Self::Cut(count) => {
                (1..cards).contains(&count)
            }
            Self::Run(count) | Self::ReverseTop(count) | Self::Deal(count) => (1..=cards).contains(&count),
            Self::Move(from, to) => from.max(to).index() < cards,
            Self::Riffle(ref from_top) => {
                from_top.len().div_ceil(4) == cards.div_ceil(4)
                    && from_top.get(cards..).is_some_and(|padding| !padding.contains(&true))
            }
            _ => true,
        }
    }
}

/// The size of a perfect faro's top packet.
pub(super) fn half(weave: Weave, cards: usize) -> usize {
    if weave == Weave::Out { cards.div_ceil(2) } else { cards / 2 }
}

fn faro(weave: Weave, cut: usize, cards: usize) -> Permutation {
    let woven = 2 * cut.min(cards - cut);
    let from_top = |place: usize| match place < woven {
        true => place.is_multiple_of(2) == (weave == Weave::Out),
        false => cut > cards - cut,
    };
    Permutation::weave(&(0..cards).map(from_top).collect::<Vec<_>>())
}

fn australian(mut hand: VecDeque<usize>, mut down: bool) -> Vec<usize> {
    let mut pile = Vec::new();
    while let Some(card) = hand.pop_front() {
        if down {
            pile.push(card)
        } else {
            hand.push_back(card)
        }
        down = !down;
    }
    pile.reverse();
    pile
}
