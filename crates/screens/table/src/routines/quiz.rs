//! What a rehearsal asks, and which answers are right.

use platform::words::quoted;
use shuffle_core::{Card, notation::read_card, table::Step};

use crate::{state::Setup, typed_steps, words::the};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    /// The step's index.
    pub at: usize,
    /// Its key card, if that is what is asked for, and not the move.
    pub key_card: Option<Card>,
}

/// Each move, and then its key card if it has one. All the routine's steps are made.
pub fn questions(routine: &Setup) -> Vec<Question> {
    let mut questions = Vec::new();
    for (at, key) in routine.replay().key_cards().iter().enumerate() {
        questions.push(Question { at, key_card: None });
        questions.extend(key.map(|key| Question { at, key_card: Some(routine.start.cards()[key.index()]) }));
    }
    questions
}

impl Question {
    /// How many steps have been made while it is asked.
    pub fn made(self) -> usize {
        self.at + usize::from(self.key_card.is_some())
    }

    pub fn answer(self, routine: &Setup) -> String {
        self.key_card.map_or_else(|| routine.steps[self.at].name(), the)
    }

    /// Whether `text` is right. Text that could be no answer is refused, and is no miss.
    /// A move counts under any name, so `out 26` is an out faro of 52 cards, and any riffle is the riffle.
    pub fn judge(self, routine: &Setup, text: &str) -> Result<bool, String> {
        let (text, step, cards) = (text.trim(), &routine.steps[self.at], routine.cards());
        match self.key_card {
            Some(_) if text.is_empty() => Err("Type a card, such as KH, or tap it.".into()),
            Some(key) => match read_card(text).filter(|card| routine.start.cards().contains(card)) {
                Some(card) => Ok(card == key),
                None => Err(format!("{} is not a card of this deck.", quoted(text))),
            },
            None if text.eq_ignore_ascii_case("riffle") => Ok(matches!(step, Step::Riffle(_))),
            None => match &typed_steps::read(text, cards)?[..] {
                [given] => Ok(given.permutation(cards) == step.permutation(cards)),
                _ => Err("Give one move at a time.".into()),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_route_to_mnemonica_asks_for_its_published_key_cards() {
        let questions = questions(&Setup::of_routine(&crate::ready::routines()[0]).unwrap());
        let key = |at: usize| questions[2 * at + 1].key_card.unwrap().to_string();
        assert_eq!((questions.len(), [0, 1, 2, 3, 5].map(key)), (14, ["KH", "AD", "7H", "4D", "KD"].map(String::from)));
    }

    #[test]
    fn an_answer_counts_in_any_words_and_nonsense_is_no_miss() {
        let routine = Setup::from_link("#/table?deck=ASKH2C3D&steps=out,riffle:a,milk").unwrap();
        let [faro, key, riffle, milk] = questions(&routine)[..] else { panic!("only the faro has a key card") };
        for (question, text, right) in [
            (faro, " Out faro ", Some(true)),
            (faro, "out 2", Some(true)),
            (faro, "in", Some(false)),
            (faro, "out, out", None),
            (faro, "cut 9", None),
            (key, "king of hearts", Some(true)),
            (key, "as", Some(false)),
            (key, "QH", None),
            (key, "", None),
            (riffle, "Riffle", Some(true)),
            (milk, "riffle", Some(false)),
        ] {
            assert_eq!(question.judge(&routine, text).ok(), right, "{text}");
        }
    }
}
