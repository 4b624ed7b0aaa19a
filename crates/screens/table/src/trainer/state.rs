//! What is being practised, the question on show, and how the last one went.

use std::ops::RangeInclusive;

use platform::words::Choices;
use shuffle_core::{
    Card, Deck, Position, Stack,
    notation::read_card,
    table::{Answer, Ask, Question, Standing},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Only(Ask),
    Mixed,
}

pub const KINDS: Choices<Kind> = Choices(&[
    (Kind::Only(Ask::Position), "position", "Card to position"),
    (Kind::Only(Ask::Card), "card", "Position to card"),
    (Kind::Only(Ask::Next), "next", "Next card"),
    (Kind::Only(Ask::Previous), "previous", "Previous card"),
    (Kind::Mixed, "mixed", "All four, mixed"),
]);

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    pub stack: Deck,
    pub kind: Kind,
    /// The ends of the range, in either order, so that typing one never moves the other.
    pub from: Position,
    pub to: Position,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub question: Question,
    pub standing: Standing,
    /// None if the answer was asked for.
    pub typed: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub drill: Drill,
    /// None until one has been drawn for this drill.
    pub question: Option<Question>,
    pub verdict: Option<Verdict>,
    /// The stack that was last seen on the table.
    pub followed: Option<Deck>,
    /// Whether the drill is from an earlier visit and has yet to be shown. A bare link then leaves it in place.
    pub resumes: bool,
}

impl State {
    /// Another drill drops the question and the verdict.
    pub fn change_drill(&mut self, change: impl FnOnce(&mut Drill)) {
        let before = self.drill.clone();
        change(&mut self.drill);
        if self.drill != before {
            (self.question, self.verdict) = (None, None);
        }
    }

    pub fn choose(&mut self, stack: Deck) {
        if stack != self.drill.stack {
            self.change_drill(|drill| *drill = Drill::of(stack, drill.kind));
        }
    }

    /// Turns to the stack on the table, if that has changed.
    pub fn follow(&mut self, stack: Deck) {
        // Nobody needs to learn the order that the table opens with.
        if stack != Stack::all()[0].deck() && self.followed.replace(stack.clone()).as_ref() != Some(&stack) {
            self.choose(stack);
        }
    }

    pub fn wants_a_number(&self) -> bool {
        let is_numbered = matches!(self.drill.stack.cards()[0], Card::Numbered(_));
        is_numbered || self.question.is_some_and(|question| question.ask == Ask::Position)
    }

    /// None if the text is not the kind of thing that is asked for, which is then no miss.
    pub fn read_answer(&self, text: &str) -> Option<Answer> {
        match (self.question?.ask, read_card(text)?) {
            (Ask::Position, Card::Numbered(number)) => Position::from_number(number.get().into()).map(Answer::Position),
            (_, card) => (matches!(card, Card::Numbered(_)) == self.wants_a_number()).then_some(Answer::Card(card)),
        }
    }
}

impl Default for Drill {
    fn default() -> Self {
        Self::of(Stack::find("mnemonica").expect("a published stack").deck(), Kind::Only(Ask::Position))
    }
}

impl Drill {
    pub fn of(stack: Deck, kind: Kind) -> Self {
        Self { from: Position::TOP, to: Position::from_index(stack.cards().len() - 1), stack, kind }
    }

    pub fn asks(&self) -> Vec<Ask> {
        match self.kind {
            Kind::Only(ask) => vec![ask],
            Kind::Mixed => Ask::ALL.into(),
        }
    }

    pub fn range(&self) -> RangeInclusive<Position> {
        self.from.min(self.to)..=self.from.max(self.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asking(ask: Ask) -> State {
        State { question: Some(Question { ask, about: Position::TOP }), ..State::default() }
    }

    #[test]
    fn an_answer_is_read_however_it_is_typed() {
        for text in ["2S", " 2s", "♠2", "2 ♠️", "2 spade", "the 2 of spades", "Two of Spades."] {
            assert_eq!(asking(Ask::Card).read_answer(text), Some(Answer::Card("2S".parse().unwrap())), "{text}");
        }
        for text in ["17", "17th", "#17", "position 17", "１７"] {
            assert_eq!(
                asking(Ask::Position).read_answer(text),
                Some(Answer::Position(Position::from_index(16))),
                "{text}"
            );
        }
        for (ask, text) in
            [(Ask::Next, "7F"), (Ask::Next, "7"), (Ask::Position, "0"), (Ask::Position, "AS"), (Ask::Card, "")]
        {
            assert_eq!(asking(ask).read_answer(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_newly_laid_stack_changes_the_drill() {
        let mut state = asking(Ask::Card);
        let deck = |stack: &str| stack.parse::<Deck>().unwrap();
        state.follow(deck("aronson"));
        state.choose(deck("stebbins"));
        state.change_drill(|drill| drill.to = Position::from_index(12));
        let drill = state.drill.clone();
        state.follow(deck("bicycle"));
        state.follow(deck("aronson"));
        state.choose(drill.stack.clone());
        assert_eq!((&state.drill, state.question), (&drill, None));
        state.follow(deck("8"));
        assert_eq!(state.drill.to.number(), 8);
    }
}
