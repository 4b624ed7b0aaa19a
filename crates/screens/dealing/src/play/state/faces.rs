//! The first pass of a face-up deal, where the player taps each card as it shows and is given its pile.
//!
//! A tap on another card says that the one before is down, since it could not show otherwise.

use shuffle_core::{
    Card,
    dealing::{DealError, Pile},
};

use super::{Attention, Scene, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The wanted order has no such card.
    Stranger(Card),
    /// Every copy of it has been seen.
    Again(Card),
    /// Its tap has been taken back, and it may be lying on this pile.
    TakenBack(Card, Pile),
}

impl Remark {
    pub(super) fn is_of_a_tap(self) -> bool {
        !matches!(self, Self::TakenBack(..))
    }
}

impl State {
    pub fn tap(&mut self, card: Card) {
        if self.scene() != Scene::Chart {
            return;
        }
        let (faces, mut seen) = (self.progress.faces(), self.progress.seen.clone());
        let is_last = seen.last().is_some_and(|&at| faces[at] == card);
        // Copies of a face take its places in turn.
        let place = (0..faces.len()).find(|at| faces[*at] == card && !seen.contains(at));
        // Nothing says whether this is the last card once more, or its twin.
        let is_unclear = is_last && place.is_some() && (self.asked().is_some() || self.remark.is_some());
        self.stop();
        (self.news, self.attention) = (None, if is_unclear { Attention::Interrupted } else { Attention::Following });
        match place {
            _ if is_unclear => {}
            Some(place) => seen.push(place),
            None if is_last => self.same_card = true,
            None => {
                self.remark = Some(if faces.contains(&card) { Remark::Again(card) } else { Remark::Stranger(card) });
                return;
            }
        }
        let dealt = seen.len() - 1;
        _ = self.retap(seen, dealt);
    }

    pub(super) fn take_tap_back(&mut self) -> Result<(), DealError> {
        let was_remark = self.remark.is_some_and(Remark::is_of_a_tap);
        self.stop();
        (self.news, self.attention) = (None, Attention::Retracing);
        if let Some((_, seen)) = self.progress.seen.split_last().filter(|_| !was_remark) {
            let (at, pile) = (seen.len(), self.progress.deal.calls()[seen.len()]);
            self.remark = self.progress.face(at).map(|card| Remark::TakenBack(card, pile));
            self.retap(seen.to_vec(), at)?;
        }
        Ok(())
    }

    /// The card at this index of the first pass is not on its pile, so its tap was a slip.
    pub fn strike_out(&mut self, at: usize) {
        let (mut seen, dealt) = (self.progress.seen.clone(), self.progress.deal.dealt());
        if self.progress.has_tapped_piles() && at < seen.len() {
            seen.remove(at);
            _ = self.retap(seen, dealt - usize::from(at < dealt));
        }
    }

    pub(super) fn end_faces(&mut self, now: f64) -> Result<(), DealError> {
        let seen = self.progress.seen.clone();
        self.progress.see(seen, true, usize::MAX)?;
        self.start_afresh(now);
        self.gather_from = Some(now);
        Ok(())
    }

    /// With other cards the later passes are others too, so none of their calls has been given.
    fn retap(&mut self, seen: Vec<usize>, dealt: usize) -> Result<(), DealError> {
        self.progress.see(seen, false, dealt)?;
        self.progress.settle(dealt);
        self.call();
        Ok(())
    }
}
