//! A deal, with all that the app knows about the table that it is dealt on.
//!
//! The app cannot see the table. It knows that the cards up to the deal's place are down, and that those past
//! [`Sitting::shown`] are not, since their calls have never been given. Any between are in doubt.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::{Not, Range},
};

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Deck, Position,
    dealing::{Deal, Goal, Mat, Move, Pile, Stage, Together},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    #[serde(flatten)]
    pub deal: Deal,
    /// Tells one deal from another. It stays the same through every move and repair.
    pub id: u32,
    /// The furthest call that has been shown or spoken. The first release did not record it.
    pub shown: Option<Mark>,
    /// The timer is giving the calls, and takes them up again after a question or a gather.
    pub timed: bool,
    pub occasion: Occasion,
    /// What the last repair replaced, or the deal that this one did. It is kept until the next gather.
    pub before: Option<Box<Sitting>>,
    /// The timer passed the last call, and nobody has said that it got a card. The deck may have run out before it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unvouched: bool,
    /// The last repair left a card on a wrong pile, and is to be undone once the player has moved that card.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub undoing: bool,
}

/// A card on a wrong pile, and how to put it right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stray {
    pub card: Position,
    pub wrong: Pile,
    pub how: Move,
}

/// A point in a deal: so many passes done, and so many cards into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark {
    pub passes: usize,
    pub cards: usize,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Leg {
    Share,
    Swap,
    Shuffle,
    /// The player's pile had too few cards to shuffle.
    Excused,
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

impl Sitting {
    pub fn new(deal: Deal, occasion: Occasion) -> Self {
        let mut hasher = DefaultHasher::new();
        deal.passes().hash(&mut hasher);
        let (id, shown) = (hasher.finish() as u32, Some(Mark::default()));
        Self { deal, id, shown, timed: false, occasion, before: None, unvouched: false, undoing: false }
    }

    /// The same, keeping `earlier` so that it can be brought back.
    pub fn replacing(self, earlier: Option<Self>) -> Self {
        Self { before: earlier.map(|earlier| Box::new(Self { before: None, ..earlier })), ..self }
    }

    /// This same pass, as it was planned before the last repair.
    pub fn before_repair(&self) -> Option<&Deal> {
        let before = self.before.as_deref().filter(|before| before.id == self.id)?;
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
        self.is_finished() && self.occasion == Occasion::Ordinary
    }

    /// Whether each pile is a result, which is never gathered.
    pub fn is_of_hands(&self) -> bool {
        matches!(self.deal.goal(), Goal::Hands(..))
    }

    /// Whether the piles of the present pass are on the table.
    pub fn has_piles(&self) -> bool {
        self.task() != Task::Swap && (!self.is_finished() || self.is_of_hands())
    }

    pub fn team(&self) -> Option<Team> {
        if let Occasion::Together(team) = self.occasion { Some(team) } else { None }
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
        self.here() == Mark::default()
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
