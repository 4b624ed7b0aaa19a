//! The settings to and from the address, and the links that lead to the Table.

use platform::{
    route::{History, Link, LinkError, Linked, Screen},
    words::{counted, quoted},
};
use shuffle_core::{
    Count, Deck, Position,
    notation::read_card,
    table::{Step, deals::Deal},
};
use strum::IntoStaticStr;

use super::state::{LEAST, State};
use crate::{parameters, position_field::positions, ready, state::Setup};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Deck,
    Least,
    Hands,
    Card,
    Number,
    Deal,
}

impl Linked for State {
    fn link(&self) -> Link {
        with_deal(without_deal(self), self.open)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let deck = parameters::deck(link, Param::Deck)?.unwrap_or_else(ready::mnemonica);
        let cards = deck.cards().len();
        let card = |text: &str| {
            read_card(text)
                .filter(|card| deck.cards().contains(card))
                .ok_or_else(|| format!("{} is not in this deck.", quoted(text)))
        };
        let deal = |text: &str| {
            let (quoted, cards) = (quoted(text), counted(cards, "card"));
            text.split_once(':')
                .and_then(|(hands, cut)| Some(Deal { hands: hands.parse().ok()?, cut: cut.parse().ok()? }))
                .filter(|deal| deal.dealt(&deck).is_some())
                .ok_or_else(|| format!("{quoted} is not a number of hands and a cut that {cards} allow, like 2:0."))
        };
        *self = Self {
            least: link.choice(Param::Least, &LEAST)?,
            hands: link.number(Param::Hands, Count::new("The number of hands", 2, 10))?.map(|hands| hands as usize),
            open: link.read(Param::Deal, deal)?,
            card: link.read(Param::Card, card)?,
            number: link
                .number(Param::Number, positions(cards))?
                .and_then(|number| Position::from_number(number as usize)),
            deck,
            followed: self.followed.take(),
        };
        Ok(())
    }

    fn history(&self, before: &Link) -> History {
        if before.text(Param::Deck) == self.link().text(Param::Deck) { History::Replace } else { History::Push }
    }
}

/// The view with no deal laid out.
pub fn without_deal(state: &State) -> Link {
    Link::to(Screen::Table)
        .at("deals")
        .with(Param::Deck, &state.deck)
        .with_choice(Param::Least, &LEAST, state.least)
        .with_some(Param::Hands, state.hands())
        .with_some(Param::Card, state.card.map(|_| state.card()))
        .with_some(Param::Number, state.number.map(|_| state.number()))
}

pub fn with_deal(link: Link, deal: Option<Deal>) -> Link {
    link.with_some(Param::Deal, deal.map(code))
}

/// Hands, then cut.
pub fn code(Deal { hands, cut }: Deal) -> String {
    format!("{hands}:{cut}")
}

/// The Table with the cut made, and the hands dealt.
pub fn to_hands(deck: &Deck, deal: Deal) -> Link {
    after_cut(deck, deal.cut).link().with("tool", "hands").with("players", deal.hands)
}

/// The Table with the cut made, and a mark on the card that was at `from`.
pub fn to_card(deck: &Deck, cut: usize, from: Position) -> Link {
    Setup { marks: vec![from], ..after_cut(deck, cut) }.link()
}

fn after_cut(deck: &Deck, cut: usize) -> Setup {
    Setup { steps: Vec::from_iter((cut > 0).then_some(Step::Cut(cut))), ..Setup::of(deck.clone()) }.all_made()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_holds_every_setting_and_a_bad_one_changes_nothing() {
        let text = "#/table/deals?deck=aronson&least=flush&hands=5&card=TH&number=17&deal=5:38";
        let mut state = State::default();
        assert_eq!(state.open(&Link::parse(text).unwrap()), Ok(()));
        for bad in [
            "deck=x",
            "least=x",
            "hands=11",
            "card=JK",
            "number=53",
            "deal=4:52",
            "deal=11:0",
            "deck=9&deal=2:0",
            "deal=4",
        ] {
            assert!(state.open(&Link::parse(&format!("#/table/deals?{bad}")).unwrap()).is_err(), "{bad}");
        }
        assert_eq!(state.link().to_string(), text);
    }

    #[test]
    fn the_table_marks_the_card_that_was_asked_for() {
        for deck in ["3.1.2", "1.1.2", "2.1.2.1", "ASKHKHJK"].map(|deck| deck.parse::<Deck>().unwrap()) {
            for from in (0..deck.cards().len()).map(Position::from_index) {
                assert_eq!(Setup::read(&to_card(&deck, 1, from)).unwrap().marks, [from], "{deck}");
            }
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/table/deals?deck=aronson&least=flush&hands=5&card=TH&number=17&deal=5:38"],
        );
    }
}
