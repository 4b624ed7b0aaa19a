//! Where a deal's piles lie, and what each is for.

use shuffle_core::dealing::{Layout, Mat, Pile};
use store::deals::{Progress, Team};

use crate::{offer::Offer, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub mat: Mat,
    /// One for each space that is used, which is empty for an ordinary pile.
    roles: Vec<String>,
}

impl Spread {
    pub fn offered(offer: &Offer) -> Self {
        let (mat, goal, rest) = (offer.layout.mat(), offer.request.goal(), offer.request.rest(offer.layout));
        let holder = if offer.request.sections().is_some() { "Pack" } else { "Hand" };
        let roles = mat.piles().take(offer.layout.piles()).map(|pile| words::role(pile, goal, rest, holder));
        Self { mat, roles: roles.collect() }
    }

    /// The present pass. Empty rows, which would make a deep mat's picture small, are left out: no label changes.
    pub fn in_use(progress: &Progress) -> Self {
        let (deal, mat) = (&progress.deal, progress.deal.mat());
        // A card that was left on a wrong pile may add some spaces.
        let used = deal.calls().iter().max().map_or(0, |last| last.index() + 1).max(deal.layout().piles());
        let holder = match deal.sections() {
            _ if progress.team().is_some() => "Player",
            Some(_) => "Pack",
            None => "Hand",
        };
        Self {
            mat: Mat::new(mat.columns(), used.div_ceil(mat.columns()).max(3).min(mat.rows())).unwrap_or(mat),
            roles: mat.piles().take(used).map(|pile| words::role(pile, deal.goal(), deal.rest(), holder)).collect(),
        }
    }

    /// The pile of each player in shared work.
    pub fn shared_out(team: Team) -> Option<Self> {
        let request = team.together.share();
        let layout = *Layout::choices(&request, team.mat).ok()?.first()?;
        let roles =
            layout.mat().piles().take(layout.piles()).map(|pile| words::role(pile, request.goal(), None, "Player"));
        Some(Self { mat: layout.mat(), roles: roles.collect() })
    }

    /// None for a space that is not used.
    pub fn role(&self, pile: Pile) -> Option<&str> {
        self.roles.get(pile.index()).map(String::as_str)
    }
}
