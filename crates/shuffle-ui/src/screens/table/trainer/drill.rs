//! What is being practised, and how a typed answer is read.

use std::ops::RangeInclusive;

use shuffle_core::{
    Card, Deck, Position, Rank, Stack, Suit,
    table::{Answer, Ask, Question},
};
use strum::{IntoStaticStr, VariantArray};

use super::super::{
    bare_link,
    link::{self, View},
};
use crate::legacy::route::{self, Link};

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    Ask,
    Range,
}

/// The kinds of question to ask: each of [`Ask::ALL`] in turn, and then all of them.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Position,
    Card,
    Next,
    Previous,
    Mixed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub stack: Deck,
    pub kind: Kind,
    /// The ends of the range, in either order.
    pub ends: [Position; 2],
}

impl Default for Drill {
    fn default() -> Self {
        Self::of(Stack::find("mnemonica").expect("a published stack").deck(), Kind::Position)
    }
}

impl Drill {
    pub fn of(stack: Deck, kind: Kind) -> Self {
        Self { ends: [Position::TOP, Position::from_index(stack.cards().len() - 1)], stack, kind }
    }

    /// Turns to a stack that was laid on the table. Nobody needs to learn the order that the table opens with.
    pub fn follow(&mut self, stack: Deck) {
        if stack != self.stack && stack != Stack::all()[0].deck() {
            *self = Self::of(stack, self.kind);
        }
    }

    pub fn asks(&self) -> &'static [Ask] {
        let (all, at): (&'static [Ask], _) = (&Ask::ALL, self.kind as usize);
        all.get(at..=at).unwrap_or(all)
    }

    pub fn range(&self) -> RangeInclusive<Position> {
        self.ends[0].min(self.ends[1])..=self.ends[0].max(self.ends[1])
    }

    pub fn link(&self) -> Link {
        let range = format!("{}-{}", self.range().start(), self.range().end());
        let link = bare_link().at(View::Trainer).with(Param::Deck, &self.stack);
        link.with(Param::Ask, <&str>::from(self.kind)).with(Param::Range, range)
    }

    /// Takes as much of a link as is sound, and says what is not.
    pub fn open(&mut self, link: &Link) -> Option<String> {
        *self = Self::default();
        self.read(link).err().or_else(|| link.stray::<Param>())
    }

    fn read(&mut self, link: &Link) -> Result<(), String> {
        link::read_deck(link, &mut |stack| *self = Self::of(stack, self.kind))?;
        if let Some(kind) = link.get(Param::Ask) {
            let unknown = || format!("The link asks for “{kind}”, not position, card, next, previous or mixed.");
            self.kind = route::named(kind).ok_or_else(unknown)?;
        }
        if let Some(range) = link.get(Param::Range) {
            let cards = self.stack.cards().len();
            let wrong = || format!("The link's range “{range}” must be two positions, like 1-{cards}.");
            self.ends = link::two_positions(range, '-', cards).ok_or_else(wrong)?;
        }
        Ok(())
    }

    /// The whole truth about a question, as a sentence.
    pub fn explain(&self, question: Question) -> String {
        let shown = the(self.stack.cards()[question.about.index()]);
        match (question.ask, question.answer(&self.stack)) {
            (Ask::Next, Some(Answer::Card(card))) => format!("After {shown} comes {}.", the(card)),
            (Ask::Previous, Some(Answer::Card(card))) => format!("Before {shown} comes {}.", the(card)),
            _ => format!("Position {} is {shown}.", question.about),
        }
    }
}

/// A card's name within a sentence.
pub fn the(card: Card) -> String {
    format!("{}{}", if matches!(card, Card::Numbered(_)) { "" } else { "the " }, card.name())
}

/// Reads a position, or a card as a code or in words.
pub fn read_answer(text: &str, ask: Ask) -> Result<Answer, String> {
    let mut code = text.trim().to_ascii_lowercase();
    if ask == Ask::Position {
        let position = code.parse().ok().and_then(Position::from_number);
        return position.map(Answer::Position).ok_or_else(|| "Answer with a position, such as 17.".into());
    }
    let suits = Suit::ALL
        .into_iter()
        .zip(["♣", "♥", "♠", "♦"])
        .flat_map(|(suit, symbol)| [suit.name(), symbol].map(|name| (name, suit.letter())));
    for (name, letter) in suits.chain(Rank::all().map(|rank| (rank.name(), rank.letter()))) {
        code = code.replace(name, letter.encode_utf8(&mut [0; 4]));
    }
    code = code.replace("joker", "JK").replace("of", "");
    code.retain(|c| c.is_ascii_alphanumeric());
    code.parse::<Card>().map(Answer::Card).map_err(|_| "Answer with a card, such as 4C or 10H.".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_card_however_it_is_typed() {
        for text in ["TH", " 10h", "10 ♥️", "Ten of Hearts", "10 of hearts"] {
            assert_eq!(read_answer(text, Ask::Card), Ok(Answer::Card("TH".parse().unwrap())), "{text}");
        }
        assert!(read_answer("7F", Ask::Next).is_err() && read_answer("0", Ask::Position).is_err());
    }

    #[test]
    fn a_link_holds_the_drill() {
        let (text, mut drill) = ("#/table/trainer?deck=aronson&ask=next&range=5-13", Drill::default());
        assert_eq!(drill.open(&Link::parse(text).unwrap()), None);
        assert_eq!((drill.link().to_string().as_str(), drill.asks()), (text, &[Ask::Next][..]));
        assert!(drill.open(&Link::parse("#/table/trainer?range=5-53").unwrap()).unwrap().contains("“5-53”"));
    }
}
