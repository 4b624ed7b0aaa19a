//! Four hands of thirteen, and the ways that one hand is written.

use super::Seat;
use crate::{Card, Rank, Suit, count::excerpt};

/// The suits in the order of a hand record.
pub const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];

/// The ace of spades on top, down to the two, and then hearts, diamonds and clubs.
pub fn sorted_pack() -> Vec<Card> {
    let ranks = || Rank::all().take(1).chain(Rank::all().rev().take(12));
    SUITS.into_iter().flat_map(|suit| ranks().map(move |rank| Card::Playing(rank, suit))).collect()
}

fn index_in_pack(card: Card) -> Option<usize> {
    let Card::Playing(rank, suit) = card else { return None };
    Some(13 * SUITS.iter().position(|&other| other == suit)? + usize::from(14 - rank.value()) % 13)
}

/// Who holds each card of the [`sorted_pack`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hands([Seat; 52]);

impl Hands {
    /// Checks the hands of North, East, South and West. One that is empty gets the cards that the others lack.
    pub(super) fn new(hands: &[Vec<Card>; 4]) -> Result<Self, String> {
        let mut holders = [None; 52];
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            for &card in hand {
                if index_in_pack(card).and_then(|at| holders[at].replace(seat)).is_some() {
                    return Err(format!("the {} is there twice", card.name()));
                }
            }
        }
        let size = |seat: Seat| hands[seat as usize].len();
        if let Some(seat) = Seat::ALL.into_iter().find(|&seat| !matches!(size(seat), 0 | 13)) {
            return Err(format!("a hand has 13 cards, and {}’s has {}", seat.name(), size(seat)));
        }
        let mut empty = Seat::ALL.into_iter().filter(|&seat| size(seat) == 0);
        let fourth = empty.next().unwrap_or(Seat::West);
        match empty.count() {
            0 => Ok(Self(holders.map(|holder| holder.unwrap_or(fourth)))),
            more => Err(format!("a board needs at least three hands, and this has {}", 3 - more)),
        }
    }

    /// Whose card it is.
    pub fn holder(&self, card: Card) -> Option<Seat> {
        index_in_pack(card).map(|at| self.0[at])
    }

    /// One hand, sorted as the pack is.
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = Card> {
        sorted_pack().into_iter().filter(move |&card| self.holder(card) == Some(seat))
    }

    /// The sorted hands as one pack: North's on top, then East's, South's and West's.
    pub fn stacked(&self) -> Vec<Card> {
        Seat::ALL.into_iter().flat_map(|seat| self.of(seat)).collect()
    }

    /// A letter from `a` to `p` for the holders of each two cards.
    pub(super) fn code(&self) -> String {
        self.0.chunks(2).map(|pair| char::from(b'a' + 4 * pair[0] as u8 + pair[1] as u8)).collect()
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        let (mut holders, mut sizes) = ([Seat::North; 52], [0; 4]);
        for (at, holder) in holders.iter_mut().enumerate() {
            let pair = usize::from(code.as_bytes().get(at / 2)?.checked_sub(b'a')?);
            *holder = *Seat::ALL.get(if at % 2 == 0 { pair / 4 } else { pair % 4 })?;
            sizes[*holder as usize] += 1;
        }
        (sizes == [13; 4]).then_some(Self(holders))
    }
}

/// The cards of one suit. A ten is `T` or `10`, and a void is nothing or a dash.
pub(super) fn holding(suit: Suit, ranks: &str) -> Result<Vec<Card>, String> {
    let (mut cards, mut letters) = (Vec::with_capacity(13), ranks.chars().peekable());
    while let Some(letter) = letters.next() {
        let is_ten = letter == '1' && letters.next_if_eq(&'0').is_some();
        match Rank::from_letter(if is_ten { 'T' } else { letter }) {
            Some(rank) => cards.push(Card::Playing(rank, suit)),
            None if letter.is_whitespace() || "-–—−".contains(letter) => {}
            None => return Err(format!("“{letter}” in “{}” is not a rank", excerpt(ranks))),
        }
    }
    Ok(cards)
}

/// A hand such as `A65.J4.A764.A983`, or `-` for one that is not given.
pub(super) fn dotted(hand: &str) -> Result<Vec<Card>, String> {
    if hand != "-" && hand.matches('.').count() != 3 {
        return Err(format!("“{}” is not four suits with dots between", excerpt(hand)));
    }
    let mut cards = Vec::new();
    for (suit, ranks) in SUITS.into_iter().zip(hand.split('.')) {
        cards.extend(holding(suit, ranks)?);
    }
    Ok(cards)
}

/// Text such as `SA65HJ4`, as what comes before its first suit, and each suit with what follows it.
pub(super) fn lettered(text: &str) -> (&str, Vec<(Suit, &str)>) {
    let mut stretches = text.split(|letter| Suit::from_letter(letter).is_some());
    (stretches.next().unwrap_or_default(), text.chars().filter_map(Suit::from_letter).zip(stretches).collect())
}
