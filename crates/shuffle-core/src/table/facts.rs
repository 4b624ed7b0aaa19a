//! What is true of an order.

use crate::{Card, Deck, Permutation};

/// How a deck is made from a stack: the stack is reversed or not, and then cut.
///
/// ```
/// use shuffle_core::table::Likeness;
///
/// let likeness = Likeness::between(&"2.1.4.3".parse().unwrap(), &"4".parse().unwrap());
/// assert_eq!(likeness, Some(Likeness { reversed: true, cut: 2 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    /// Whether the stack runs from the bottom up.
    pub reversed: bool,
    /// How many cards were then cut from the top to the bottom.
    pub cut: usize,
}

impl Likeness {
    /// The simplest way in which `deck` is `stack`, if there is one.
    pub fn between(deck: &Deck, stack: &Deck) -> Option<Self> {
        let (deck, stack) = (deck.cards(), stack.cards());
        let cards = Some(deck.len()).filter(|&cards| cards == stack.len())?;
        let holds = |&Self { reversed, cut }: &Self| {
            let in_stack = |at: usize| if reversed { cards - 1 - (at + cut) % cards } else { (at + cut) % cards };
            (0..cards).all(|at| deck[at] == stack[in_stack(at)])
        };
        (0..2 * cards).map(|way| Self { reversed: way % 2 == 1, cut: way / 2 }).find(holds)
    }
}

/// Whether cards that lie equally far from the top and the bottom have the same value.
/// Perfect faros of an even deck keep such cards paired.
///
/// ```
/// use shuffle_core::table::is_stay_stack;
///
/// assert!(is_stay_stack(&"AS7H7CAD".parse()?));
/// assert!(!is_stay_stack(&"AS7HAD7C".parse()?));
/// # Ok::<(), shuffle_core::DeckError>(())
/// ```
pub fn is_stay_stack(deck: &Deck) -> bool {
    deck.cards().iter().zip(deck.cards().iter().rev()).all(|pair| match pair {
        (Card::Playing(upper, _), Card::Playing(lower, _)) => upper == lower,
        (upper, lower) => upper == lower,
    })
}

/// How many times in all a rearrangement must be made to bring every card back: the least
/// common multiple of its cycles' lengths. It is exact for any [`Deck`], and stops at `u128::MAX` far beyond that.
///
/// ```
/// use shuffle_core::table::{Step, Weave, repeats_to_restore};
///
/// assert_eq!(repeats_to_restore(&Step::Faro(Weave::Out).permutation(52)?), 8);
/// assert_eq!(repeats_to_restore(&Step::Faro(Weave::In).permutation(52)?), 52);
/// # Ok::<(), shuffle_core::table::StepError>(())
/// ```
pub fn repeats_to_restore(order: &Permutation) -> u128 {
    let mut seen = vec![false; order.cards()];
    let mut repeats = 1_u128;
    for start in 0..order.cards() {
        let (mut at, mut length) = (start, 0);
        while !std::mem::replace(&mut seen[at], true) {
            (at, length) = (order.indices()[at], length + 1);
        }
        let (mut divisor, mut rest) = (repeats, length);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        repeats = repeats.saturating_mul((length / divisor).max(1));
    }
    repeats
}

/// The hands dealt from the top, a card at a time, until each has `each` or the deck runs out. The dealer's is last.
///
/// ```
/// let hands = shuffle_core::table::hands(&"2CAS3CAH4C".parse()?, 2, 2);
/// assert_eq!(hands[1], ["AS".parse()?, "AH".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hands(deck: &Deck, players: u8, each: usize) -> Vec<Vec<Card>> {
    let hand = |seat: u8| deck.cards().iter().copied().skip(seat.into()).step_by(players.into()).take(each).collect();
    (0..players).map(hand).collect()
}
