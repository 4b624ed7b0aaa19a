//! What is being practised, and how it follows the Table.

use platform::words::Choices;
use shuffle_core::{
    Deck,
    table::trainer::{Ask, Drill, DrillKind},
};

use crate::ready;

pub const KINDS: Choices<DrillKind> = Choices(&[
    (DrillKind::Only(Ask::Position), "position", "Card to position"),
    (DrillKind::Only(Ask::Card), "card", "Position to card"),
    (DrillKind::Only(Ask::Next), "next", "Next card"),
    (DrillKind::Only(Ask::Previous), "previous", "Previous card"),
    (DrillKind::Mixed, "mixed", "All four, mixed"),
    (DrillKind::Cut, "acaan", "Any card at any number"),
    (DrillKind::Distance, "distance", "Distance"),
    (DrillKind::Spot, "spot", "Spot the change"),
    (DrillKind::Due, "due", "Due today"),
    (DrillKind::Learn, "learn", "Learn"),
]);

#[derive(Clone, Debug)]
pub struct State {
    pub drill: Drill,
    /// The stack that was last seen on the table.
    pub followed: Option<Deck>,
    /// Whether the stack came with no word of how to drill it. Its progress decides that, once the trainer is open.
    pub undecided: bool,
}

impl Default for State {
    fn default() -> Self {
        Self { drill: Drill::of(ready::mnemonica(), KINDS.first()), followed: None, undecided: true }
    }
}

impl State {
    pub fn change_drill(&mut self, change: impl FnOnce(&mut Drill)) {
        change(&mut self.drill);
        self.undecided = false;
    }

    pub fn choose(&mut self, stack: Deck) {
        if stack != self.drill.stack {
            self.change_drill(|drill| *drill = Drill::of(stack, drill.kind));
        }
    }

    /// Turns to the stack on the table, if that has changed.
    pub fn follow(&mut self, stack: Deck) {
        // Nobody needs to learn the order that the table opens with.
        let is_news = stack != ready::new_deck() && self.followed.replace(stack.clone()).as_ref() != Some(&stack);
        if is_news && stack != self.drill.stack {
            self.choose(stack);
            self.undecided = true;
        }
    }

    /// A stack with no progress starts at Learn.
    pub fn decide(&mut self, has_progress: bool) {
        if std::mem::take(&mut self.undecided) && !has_progress {
            self.drill.kind = DrillKind::Learn;
        }
    }
}

#[cfg(test)]
mod tests {
    use shuffle_core::Position;

    use super::*;

    #[test]
    fn only_a_newly_laid_stack_changes_the_drill() {
        let mut state = State::default();
        let deck = |stack: &str| stack.parse::<Deck>().unwrap();
        state.follow(deck("aronson"));
        state.choose(deck("stebbins"));
        state.change_drill(|drill| drill.to = Position::from_index(12));
        let drill = state.drill.clone();
        state.follow(deck("bicycle"));
        state.follow(deck("aronson"));
        state.choose(drill.stack.clone());
        state.decide(false);
        assert_eq!(state.drill, drill);
        state.follow(deck("8"));
        state.decide(false);
        assert_eq!((state.drill.to.number(), state.drill.kind), (8, DrillKind::Learn));
    }
}
