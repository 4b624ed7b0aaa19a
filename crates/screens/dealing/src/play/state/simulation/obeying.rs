//! Doing to the real cards what a sentence says, and nothing that it does not.

use itertools::Itertools;
use rand::seq::SliceRandom;
use shuffle_core::Position;

use super::{Action, Player, Repair};
use crate::play::words;

fn numbers(sentence: &str) -> impl Iterator<Item = usize> {
    sentence.split([' ', ',', '.']).filter_map(|word| word.parse().ok())
}

impl Player {
    pub(super) fn prompt(&self) -> String {
        words::prompt(&self.app, true)
    }

    /// Takes up the cards that the sentence names, in an order that is as bad as it allows.
    pub(super) fn take_cards(&mut self, sentence: &str) {
        self.gather(None);
        if sentence.contains("the whole deck") {
            self.hand.append(&mut self.aside);
        }
        self.hand.shuffle(&mut self.rng);
        if sentence.contains("first order") {
            self.hand.sort_by_key(|&card| std::cmp::Reverse(card));
        } else if let Some(names) = sentence.strip_prefix("Stack from the top: ") {
            let sections = self.app.progress.deal.sections().unwrap();
            let place = |&card: &usize| names.find(&sections.at(Position::from_index(card)).unwrap().name).unwrap();
            self.hand.sort_by_key(|card| std::cmp::Reverse(place(card)));
        }
        self.hold();
    }

    /// The hand is the deck of a new deal.
    fn hold(&mut self) {
        self.start = self.hand.iter().rev().copied().collect();
        self.to_deal.clear();
    }

    /// Goes on to so many `more` of the cards that were left unshuffled.
    pub(super) fn shuffle_more(&mut self, more: usize) {
        self.act(Action::Mend(Repair::SomeMore(more)));
        let sentence = self.prompt();
        assert!(sentence.contains("aside, and take only"), "{sentence}");
        self.gather(None);
        self.aside.extend(self.hand.drain(numbers(&sentence).next().unwrap()..).rev());
        self.hold();
    }

    /// Keeps the pile of the player whom the sentence names, and gives the others away.
    pub(super) fn swap(&mut self) {
        let sentence = words::swap(self.app.progress.team().unwrap());
        let own = self.piles.remove(&format!("A{}", numbers(&sentence).next().unwrap())).unwrap();
        self.gather(None);
        self.aside.extend(std::mem::replace(&mut self.hand, own));
        self.hold();
        self.act(Action::Next);
    }

    /// Reads “Card 3 is in A2, under 4 cards. Put it on top of B1.”
    pub(super) fn move_card(&mut self, sentence: &str) {
        let place = |half: &str| {
            let label =
                half.split([' ', ',', '.']).find(|word| word.len() == 2 && word.starts_with(char::is_uppercase));
            (
                label.unwrap().to_owned(),
                half.split_once("under").and_then(|(_, rest)| numbers(rest).next()).unwrap_or(0),
            )
        };
        let ((from, depth), (to, new_depth)) = sentence.split("Put it").map(place).collect_tuple().unwrap();
        let pile = self.piles.get_mut(&from).unwrap();
        let card = pile.remove(pile.len() - 1 - depth);
        let pile = self.piles.entry(to).or_default();
        pile.insert(pile.len() - new_depth, card);
    }
}
