//! Several people shuffling one deck, with devices that never talk to each other.

use serde::{Deserialize, Serialize};

use super::{CARDS, DealError, Goal, Layout, Request, check, require};
use crate::{Count, Permutation};

/// A shuffle that is shared out, in three steps.
///
/// 1. Each player takes any part of the deck, and deals it by [`share`](Self::share) to a pile for each player.
/// 2. Each collects the piles that are theirs, and shuffles them by [`pile`](Self::pile).
/// 3. The shuffled piles are stacked in the players' order.
///
/// Every card goes to an independent, uniformly random player, so the result is exactly uniform.
///
/// ```
/// use shuffle_core::dealing::{Layout, Together};
///
/// let four = Together::new(4, 450)?;
/// assert_eq!(Layout::choices(&four.share(), None)?[0].piles(), 4);
/// let layout = Layout::choices(&four.pile(), None)?[0];
/// assert_eq!(four.moves_each(layout), 338);
/// # Ok::<(), shuffle_core::dealing::DealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct Together {
    players: usize,
    cards: usize,
}

impl Together {
    /// The limits on the number of players.
    pub const PLAYERS: Count = Count::new("The number of players", 2, 20);

    /// A shuffle of about so many `cards`. Nobody has to count: the number only chooses the layouts.
    pub fn new(players: usize, cards: usize) -> Result<Self, DealError> {
        check(Self::PLAYERS, players)?;
        check(CARDS, cards)?;
        let crowded = format!("There are more players than cards: {players} and {cards}. Choose fewer players.");
        require(players <= cards, &crowded)?;
        Ok(Self { players, cards })
    }

    /// How many people share the work.
    pub fn players(self) -> usize {
        self.players
    }

    /// One player's first deal. It is uncounted, has a pile for each player, and is not gathered.
    pub fn share(self) -> Request {
        Request { goal: Goal::Share(self.players), order: Permutation::identity(self.cards) }
    }

    /// One player's second deal: an uncounted shuffle, laid out for four standard deviations over the mean pile.
    pub fn pile(self) -> Request {
        let mean = self.cards as f64 / self.players as f64;
        let most = (mean + 4.0 * (mean * (1.0 - 1.0 / self.players as f64)).sqrt()).ceil() as usize;
        Request { goal: Goal::Uncounted, order: Permutation::identity(most.min(self.cards)) }
    }

    /// How many cards a player moves on average, if the second deal has this `layout`.
    pub fn moves_each(self, layout: Layout) -> usize {
        (self.cards * (1 + layout.passes())).div_ceil(self.players)
    }
}

impl TryFrom<(usize, usize)> for Together {
    type Error = DealError;

    fn try_from((players, cards): (usize, usize)) -> Result<Self, DealError> {
        Self::new(players, cards)
    }
}

impl From<Together> for (usize, usize) {
    fn from(together: Together) -> Self {
        (together.players, together.cards)
    }
}
