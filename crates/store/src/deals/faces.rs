//! A deal by the cards' faces. Its plan is the wanted order, and its calls follow from the cards that have been seen.

use shuffle_core::{Card, dealing::DealError};

use super::progress::{Occasion, Progress, Task};

impl Progress {
    pub fn is_face_up(&self) -> bool {
        matches!(self.occasion, Occasion::Sorting(_)) || self.board().is_some_and(|board| board.face_up)
    }

    /// The order that a face-up deal is to end in: for a board, its hands from North.
    pub fn faces(&self) -> Vec<Card> {
        match &self.occasion {
            Occasion::Sorting(order) => order.cards().to_vec(),
            Occasion::Board(dealt) => dealt.board.hands.as_ref().map(|hands| hands.stacked()).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    /// Whether the piles on the table are those of a face-up deal's first pass.
    pub fn has_tapped_piles(&self) -> bool {
        self.is_face_up() && (self.deal.passes_done() == 0 || self.is_of_hands())
    }

    /// Whether that pass is still being dealt. Every card tapped is down, except perhaps the last.
    pub fn is_charting(&self) -> bool {
        self.has_tapped_piles() && self.task() == Task::Deal
    }

    pub fn awaits_faces(&self) -> bool {
        self.is_charting() && self.seen.len() < self.deal.cards()
    }

    /// The place in this pass. In a chart, a tap counts as the card.
    pub fn cards_down(&self) -> usize {
        if self.is_charting() { self.seen.len() } else { self.deal.dealt() }
    }

    /// The card that shows at the index `at` of this pass, if that is known.
    pub fn face(&self, at: usize) -> Option<Card> {
        if self.seen.is_empty() {
            return None;
        }
        let pass = if self.has_tapped_piles() { 0 } else { self.deal.passes_done() };
        self.faces().get(*self.seen.get(*self.deal.order_in_pass(pass).get(at)?)?).copied()
    }

    /// The cards that a face-up deck ran out without.
    pub fn missing(&self) -> Vec<Card> {
        let has_ended = self.seen.len() == self.deal.cards();
        let never_came = |(at, card)| (has_ended && !self.seen.contains(&at)).then_some(card);
        self.faces().into_iter().enumerate().filter_map(never_came).collect()
    }

    /// Goes to the first pass, where these cards have been `seen`, which may be `all`, and so many are `dealt`.
    pub fn see(&mut self, seen: Vec<usize>, all: bool, dealt: usize) -> Result<(), DealError> {
        self.deal.follow_faces(&seen, self.faces().len(), all)?;
        self.deal.seek(dealt);
        self.seen = seen;
        Ok(())
    }
}
