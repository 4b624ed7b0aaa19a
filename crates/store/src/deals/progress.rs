//! A deal, with all that the app knows about the table that it is dealt on.
//!
//! The app cannot see the table. It knows that the cards up to the deal's place are down, and that those past
//! [`Progress::shown`] are not, since their calls have never been given. Any between are in doubt.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
};

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Deck, Position,
    bridge::Board,
    dealing::{Deal, Mat, Move, Pile, Stage, Together},
};

use super::places::{Leg, Mark, Place};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub deal: Deal,
    /// Tells one drawn order from another. It stays the same through every move and repair.
    pub draw: u32,
    /// Stands for all that a [`Place`] does not hold. Whatever changes that calls [`Progress::revise`].
    pub revision: u32,
    /// The furthest call that has been shown or spoken. The first release did not record it.
    pub shown: Option<Mark>,
    /// In a face-up deal, the cards that have been tapped, by their indices in its [`faces`](Progress::faces).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<usize>,
    /// The timer is giving the calls, and takes them up again after a question or a gather.
    pub timed: bool,
    pub occasion: Occasion,
    /// The player calls its hands packs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub packs: bool,
    /// What the last repair replaced, or the draw that this one followed. It is kept until the next gather.
    pub before: Option<Box<Progress>>,
    /// The timer passed the last call, and nobody has said that it got a card. The deck may have run out before it.
    pub unvouched: bool,
    /// The last repair left a card on a wrong pile, and is to be undone once the player has moved that card.
    pub undoing: bool,
    /// Storage refused a later place, so the cards may be anywhere past this one.
    #[serde(skip)]
    pub lost: bool,
}

/// A card on a wrong pile, and how to put it right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stray {
    pub card: Position,
    pub wrong: Pile,
    pub how: Move,
}

/// What the player has to be told besides the calls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Ordinary,
    /// The deal is right only for a deck that starts in the order `from`.
    Arranging {
        from: Deck,
        confirmed: bool,
    },
    /// The deck is what an earlier deal of top cards left unshuffled.
    SomeMore,
    /// The deck is what a deal of hands left over.
    Rest,
    Together(Team),
    /// A shuffled deck is dealt face up into this order.
    Sorting(Deck),
    Board(Box<BoardDeal>),
}

/// A bridge board, and the pack that it is dealt from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardDeal {
    pub board: Board,
    /// The board that the pack holds, if it is neither sorted nor shuffled.
    pub played: Option<Board>,
    /// The pack is shuffled.
    pub face_up: bool,
    pub confirmed: bool,
}

/// One player's part in a shared shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team {
    pub together: Together,
    /// This player's number, from 1.
    pub player: usize,
    pub mat: Option<Mat>,
    pub leg: Leg,
}

/// What the player has to do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Deal,
    Gather,
    /// An uncounted deck has had every call: say whether there are more cards.
    Count,
    Swap,
    Nothing,
}

impl Progress {
    pub fn new(deal: Deal, occasion: Occasion) -> Self {
        let mut hasher = DefaultHasher::new();
        deal.passes().hash(&mut hasher);
        let (draw, shown) = (hasher.finish() as u32, Some(Mark::default()));
        let (seen, timed, packs, before, unvouched, undoing, lost) = Default::default();
        let mut new =
            Self { deal, draw, revision: 0, shown, seen, timed, occasion, packs, before, unvouched, undoing, lost };
        new.revise();
        new
    }

    /// The same, keeping `earlier` so that it can be brought back.
    pub fn replacing(self, earlier: Self) -> Self {
        Self { before: Some(Box::new(Self { before: None, ..earlier })), ..self }
    }

    /// Names the plan as it now is. The same plan has the same revision in any browser's backup.
    pub fn revise(&mut self) {
        let mut hasher = DefaultHasher::new();
        let before = self.before.as_ref().map(|before| (before.revision, before.here(), before.shown));
        let told = serde_json::to_string(&self.occasion).unwrap_or_default();
        (self.draw, self.deal.passes(), self.deal.mat().columns(), self.deal.is_uncounted(), told, before)
            .hash(&mut hasher);
        self.revision = hasher.finish() as u32;
    }

    /// All that following the calls can change.
    pub fn place(&self, id: u32, name: Option<String>) -> Place {
        Place {
            id,
            name,
            mode: None,
            tempo: None,
            cards: (!self.deal.is_uncounted()).then_some(self.deal.cards()),
            what: self.what(),
            status: self.status(),
            finished: self.is_finished(),
            revision: self.revision,
            at: self.here(),
            shown: self.shown,
            seen: self.seen.clone(),
            leg: self.team().map(|team| team.leg),
            confirmed: self.is_confirmed() == Some(true),
            undoable: self.before.is_some(),
            timed: self.timed,
            unvouched: self.unvouched,
            undoing: self.undoing,
            lost: self.lost,
        }
    }

    /// This plan at that place, if it has such a place.
    pub fn at(mut self, place: &Place) -> Option<Self> {
        let Place { shown, timed, unvouched, undoing, lost, .. } = *place;
        if self.is_face_up() {
            self.see(place.seen.clone(), place.cards == Some(place.seen.len()), 0).ok()?;
        }
        self.deal.go_to(place.at.passes, place.at.cards).ok()?;
        self.set_confirmed(place.confirmed);
        if let Occasion::Together(team) = &mut self.occasion {
            team.leg = place.leg?;
        }
        let before = self.before.take().filter(|_| place.undoable);
        Some(Self { shown, timed, unvouched, undoing, lost, before, ..self }).filter(Self::is_sound)
    }

    pub(super) fn is_sound(&self) -> bool {
        let fits = |team: Team| {
            (1..=team.together.players()).contains(&team.player)
                && (team.leg == Leg::Swap || (team.leg == Leg::Share) == self.is_of_hands())
        };
        let has_faces = if self.is_charting() { self.deal.dealt() } else { self.deal.cards() } <= self.seen.len();
        (has_faces || !self.is_face_up())
            && self.team().is_none_or(fits)
            && self.before.as_deref().is_none_or(Self::is_sound)
    }

    /// This same pass, as it was planned before the last repair.
    pub fn before_repair(&self) -> Option<&Deal> {
        let before = self.before.as_deref().filter(|before| before.draw == self.draw)?;
        Some(&before.deal).filter(|deal| deal.passes_done() == self.deal.passes_done())
    }

    /// The card that the last repair left on a wrong pile, once so many cards are `dealt`.
    pub fn stray(&self, dealt: usize) -> Option<Stray> {
        let (before, calls) = (self.before_repair()?, self.deal.calls());
        let at = before.calls().iter().zip(calls).position(|(called, went)| called != went)?;
        let (card, wrong) = (Position::from_index(at), calls[at]);
        Some(Stray { card, wrong, how: before.moving(card, wrong, dealt.min(before.calls().len())).ok()? })
    }

    /// The card that has to be moved before the deal goes on.
    pub fn card_to_move(&self) -> Option<Stray> {
        self.undoing.then(|| self.stray(self.deal.dealt()))?
    }

    /// The pile that a deal of hands leaves unshuffled, if it has cards enough to shuffle.
    pub fn rest_of_hands(&self) -> Option<Pile> {
        self.deal.rest().filter(|_| self.is_of_hands() && self.deal.unshuffled() > 1)
    }

    pub fn task(&self) -> Task {
        match (self.team().map(|team| team.leg), self.deal.stage()) {
            (Some(Leg::Swap), _) => Task::Swap,
            (Some(Leg::Excused), _) => Task::Nothing,
            (_, Stage::Dealing(_)) => Task::Deal,
            _ if self.deal.is_uncounted() => Task::Count,
            (_, Stage::Gathering) => Task::Gather,
            (_, Stage::Done) => Task::Nothing,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.task() == Task::Nothing
    }

    pub fn can_deal_again(&self) -> bool {
        self.is_finished() && matches!(self.occasion, Occasion::Ordinary | Occasion::Sorting(_))
    }

    /// Whether each pile is a result, which is never gathered.
    pub fn is_of_hands(&self) -> bool {
        self.deal.goal().hands().is_some()
    }

    /// Whether the piles of the present pass are on the table.
    pub fn has_piles(&self) -> bool {
        self.task() != Task::Swap && (!self.is_finished() || self.is_of_hands())
    }

    pub fn team(&self) -> Option<Team> {
        if let Occasion::Together(team) = self.occasion { Some(team) } else { None }
    }

    pub fn board(&self) -> Option<&BoardDeal> {
        if let Occasion::Board(board) = &self.occasion { Some(board) } else { None }
    }

    /// Whether the player has vouched for the deck's starting order, if the deal depends on that.
    pub fn is_confirmed(&self) -> Option<bool> {
        match &self.occasion {
            Occasion::Arranging { confirmed, .. } => Some(*confirmed),
            Occasion::Board(board) if !board.face_up => Some(board.confirmed),
            _ => None,
        }
    }

    pub fn set_confirmed(&mut self, is_so: bool) {
        match &mut self.occasion {
            Occasion::Arranging { confirmed, .. } => *confirmed = is_so,
            Occasion::Board(board) if !board.face_up => board.confirmed = is_so,
            _ => {}
        }
    }

    pub fn set_leg(&mut self, leg: Leg) {
        if let Occasion::Together(team) = &mut self.occasion {
            team.leg = leg;
        }
    }

    pub fn here(&self) -> Mark {
        Mark { passes: self.deal.passes_done(), cards: self.deal.dealt() }
    }

    pub fn is_at_start(&self) -> bool {
        self.here() == Mark::default() && self.seen.is_empty()
    }

    /// The calls of this pass, by index, that have been given and are not known to be dealt.
    pub fn doubt(&self) -> Range<usize> {
        let (here, calls) = (self.here(), self.deal.calls().len());
        match self.shown.filter(|&shown| shown > here && self.task() == Task::Deal) {
            Some(shown) if shown.passes > here.passes => here.cards..calls,
            Some(shown) => here.cards..shown.cards.min(calls),
            None => here.cards..here.cards,
        }
    }

    /// Notes that the first `cards` calls of this pass have been given.
    pub fn show(&mut self, cards: usize) {
        self.shown = self.shown.max(Some(Mark { cards, ..self.here() }));
    }

    /// Moves to where so many `cards` of this pass are down. A plan that has no calls for them cannot come back.
    pub fn seek(&mut self, cards: usize) {
        self.deal.seek(cards);
        if self.before_repair().is_some_and(|before| before.calls().len() < self.deal.dealt()) {
            self.before = None;
        }
    }

    /// Takes the player's word that just so many `cards` of this pass are down.
    pub fn settle(&mut self, cards: usize) {
        self.seek(cards);
        self.shown = Some(self.here());
    }
}
