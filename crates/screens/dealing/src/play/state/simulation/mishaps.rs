//! What goes wrong for the simulated player, and the repairs that it leads to.

use itertools::Itertools;
use rand::{RngExt, seq::IndexedRandom};
use shuffle_core::{Position, dealing::Mat};
use store::deals::Stray;

use super::{Action, Panel, Player, Repair, advice};
use crate::play::{calls, words};

impl Player {
    pub(super) fn has_mishap(&mut self, chance: f64) -> bool {
        let has_one = self.mishaps > 0 && self.rng.random_bool(chance);
        self.mishaps -= usize::from(has_one);
        has_one
    }

    pub(super) fn has_run_out(&self) -> bool {
        let deal = &self.app.progress.deal;
        self.hand.is_empty() && (deal.is_uncounted() || deal.passes_done() == 0 && self.down.len() < deal.cards())
    }

    /// Lets any timer run on for a few calls, and then finds the last card by counting piles.
    pub(super) fn run_out(&mut self) {
        for _ in 0..self.rng.random_range(0..5) {
            if let Some(due) = self.app.due.filter(|_| self.app.progress.deal.dealt() < self.down.len() + 3) {
                self.now = self.now.max(due);
                self.act(Action::Beat);
            }
        }
        self.to_deal.clear();
        if self.app.progress.is_of_hands() {
            return self.act(Action::SharedOut);
        }
        assert!(self.app.progress.deal.is_uncounted() || self.app.can_run_out(), "the repair is on the screen");
        self.act(Action::Open(Some(Panel::LastCard)));
        let last_of = |player: &Self, cards: std::ops::Range<usize>| {
            let deal = &player.app.progress.deal;
            let is_down =
                |&at: &usize| player.holds(&deal.mat().label(deal.calls()[at])) >= calls::height_with(deal, at);
            cards.start + cards.take_while(is_down).count()
        };
        if let Some(asked) = self.app.asked() {
            self.act(Action::DeckEnded(last_of(self, asked)));
        }
        if self.app.panel.is_some() {
            let cards = self.app.last_calls().map_or(self.app.progress.deal.dealt(), |calls| last_of(self, calls));
            self.act(Action::Mend(Repair::EndedAt(cards)));
        }
    }

    /// Deals to a pile other than the one `called`, and then moves the card or leaves it.
    pub(super) fn slip(&mut self, called: &str) {
        let mat = self.app.progress.deal.mat();
        let wrong = *mat.piles().filter(|&pile| mat.label(pile) != called).collect_vec().choose(&mut self.rng).unwrap();
        let card = Position::from_index(self.down.len());
        self.deal_one(mat.label(wrong));
        self.act(Action::Open(Some(Panel::Fix)));
        while let Some(asked) = self.app.asked() {
            self.act(Action::Answer(self.down.len().min(asked.end)));
        }
        let deal = &self.app.progress.deal;
        if deal.goal().orders_every_card() && self.rng.random_bool(0.7) {
            self.mishaps += 1;
            self.act(Action::Mend(Repair::LeaveOn(card, wrong)));
        } else {
            let how = deal.moving(card, wrong, deal.dealt()).unwrap();
            self.move_card(&words::moving(mat, Stray { card, wrong, how }, Mat::label));
            self.act(Action::Open(None));
        }
    }

    pub(super) fn can_undo_repair(&self) -> bool {
        words::undo(&self.app.progress).is_some_and(|label| label.starts_with("Undo the last repair"))
    }

    pub(super) fn undo(&mut self) {
        self.act(Action::Mend(Repair::Undo));
        if self.prompt().contains("Take back any extra card") {
            for label in self.down.split_off(self.app.progress.deal.cards()).iter().rev() {
                self.hand.extend(self.piles.get_mut(label).unwrap().pop());
            }
        }
        self.to_deal.clear();
    }

    /// Deal again, or Give up and begin again, which first says what to gather.
    pub(super) fn begin_again(&mut self) {
        if !self.app.progress.is_finished() {
            let sentence = advice::begin_again(&self.app.progress);
            assert!(self.app.progress.deal.sections().is_none() || !sentence.contains("any order"), "{sentence}");
            self.take_cards(&sentence);
        }
        self.act(Action::Mend(Repair::BeginAgain));
        self.take_cards(&self.prompt());
    }
}
