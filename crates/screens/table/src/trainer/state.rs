//! What is being practised, the question on show, and how the last one went.

use std::ops::RangeInclusive;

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

pub enum Action {
    Stack(Deck),
    /// This stack is on the table.
    Follow(Deck),
    Kind(Kind),
    From(Position),
    To(Position),
    Drill(Drill),
    Ask(Option<Question>),
    Judged(Verdict),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let before = self.drill.clone();
        match action {
            Action::Stack(stack) if stack != self.drill.stack => self.drill = Drill::of(stack, self.drill.kind),
            Action::Stack(_) => {}
            Action::Follow(stack) => {
                // Nobody needs to learn the order that the table opens with.
                if stack != Stack::all()[0].deck() && self.followed.replace(stack.clone()).as_ref() != Some(&stack) {
                    self.apply(Action::Stack(stack));
                }
            }
            Action::Kind(kind) => self.drill.kind = kind,
            Action::From(position) => self.drill.from = position,
            Action::To(position) => self.drill.to = position,
            Action::Drill(drill) => self.drill = drill,
            Action::Ask(question) => self.question = question,
            Action::Judged(verdict) => self.verdict = Some(verdict),
        }
        if self.drill != before {
            (self.question, self.verdict) = (None, None);
        }
    }

    pub fn wants_a_number(&self) -> bool {
        self.question.is_some_and(|question| question.ask == Ask::Position) || self.drill.is_numbered()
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

    fn is_numbered(&self) -> bool {
        matches!(self.stack.cards()[0], Card::Numbered(_))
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
        let follow = |stack: &str| Action::Follow(stack.parse().unwrap());
        for action in
            [follow("aronson"), Action::Stack("stebbins".parse().unwrap()), Action::To(Position::from_index(12))]
        {
            state.apply(action);
        }
        let drill = state.drill.clone();
        [follow("bicycle"), follow("aronson"), Action::Stack(drill.stack.clone())]
            .into_iter()
            .for_each(|action| state.apply(action));
        assert_eq!((&state.drill, state.question), (&drill, None));
        state.apply(follow("8"));
        assert_eq!(state.drill.to.number(), 8);
    }
}
