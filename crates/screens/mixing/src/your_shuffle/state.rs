//! What the view holds besides what is saved: the decks of a link, and those that can be put back.

use shuffle_core::mixing::Trial;

use super::{saved::Recounted, tested::Tested};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// Someone's results, which are shown in place of the user's own.
    pub shared: Vec<Trial>,
    /// The latest is last.
    removals: Vec<Removal>,
    /// The recounts since a deck was last added or removed, the latest last.
    pub recounts: Vec<Vec<Recounted>>,
}

#[derive(Clone, Debug, PartialEq)]
struct Removal {
    decks: Vec<Tested>,
    /// Decks that are removed one after another are put back together.
    is_growing: bool,
}

/// What has been done to the saved decks, or to the view.
#[derive(Clone, Debug)]
pub enum Action {
    Added,
    RemovedLast(Vec<Tested>),
    RemovedAll(Vec<Tested>),
    PutBack,
    Recounted(Vec<Recounted>),
    UndidRecount,
    ShowOwn,
}

impl State {
    pub fn apply(&mut self, action: Action) {
        if matches!(action, Action::Added | Action::RemovedLast(_) | Action::RemovedAll(_)) {
            self.recounts.clear();
        }
        match action {
            Action::Added => self.removals.iter_mut().for_each(|removal| removal.is_growing = false),
            Action::RemovedLast(decks) => match self.removals.last_mut().filter(|removal| removal.is_growing) {
                Some(removal) => _ = removal.decks.splice(..0, decks),
                None => self.removals.push(Removal { decks, is_growing: true }),
            },
            Action::RemovedAll(decks) => self.removals.push(Removal { decks, is_growing: false }),
            Action::PutBack => _ = self.removals.pop(),
            Action::Recounted(decks) => self.recounts.push(decks),
            Action::UndidRecount => _ = self.recounts.pop(),
            Action::ShowOwn => self.shared.clear(),
        }
    }

    /// The decks that "Put decks back" puts back.
    pub fn last_removed(&self) -> &[Tested] {
        self.removals.last().map_or(&[], |removal| &removal.decks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decks(counts: &[u32]) -> Vec<Tested> {
        counts.iter().map(|&rising| Trial::new(52, rising).unwrap().into()).collect()
    }

    #[test]
    fn every_removed_deck_can_be_put_back_in_its_order() {
        let mut state = State::default();
        state.apply(Action::RemovedLast(decks(&[24])));
        state.apply(Action::RemovedLast(decks(&[23])));
        state.apply(Action::RemovedAll(decks(&[21, 22])));
        for expected in [decks(&[21, 22]), decks(&[23, 24]), vec![]] {
            assert_eq!(state.last_removed(), expected);
            state.apply(Action::PutBack);
        }
    }
}
