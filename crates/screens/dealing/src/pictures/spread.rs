//! Where a deal's piles lie, and what each is for.

use shuffle_core::dealing::{Goal, Layout, Mat, Pile};
use store::deals::{Progress, Team};

use crate::offer::Offer;

#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub mat: Mat,
    /// One for each space that is used, which is empty for an ordinary pile.
    roles: Vec<String>,
}

impl Spread {
    /// The first so many `piles` of the mat. Each hand is called a `holder`.
    fn new(mat: Mat, piles: usize, goal: &Goal, rest: Option<Pile>, holder: &str) -> Self {
        let role = |pile: Pile| match goal.hands() {
            _ if mat == Mat::COMPASS => mat.spoken(pile),
            Some(hands) if pile.index() < hands => format!("{holder} {}", pile.index() + 1),
            _ if rest == Some(pile) => "Rest".into(),
            _ => String::new(),
        };
        Self { mat, roles: mat.piles().take(piles).map(role).collect() }
    }

    pub fn offered(offer: &Offer) -> Self {
        let (request, layout) = (&offer.request, offer.layout);
        let holder = if offer.is_of_packs { "Pack" } else { "Hand" };
        Self::new(layout.mat(), layout.piles(), request.goal(), request.rest(layout), holder)
    }

    /// The present pass. Empty rows, which would make a deep mat's picture small, are left out: no label changes.
    pub fn in_use(progress: &Progress) -> Self {
        let (deal, mat) = (&progress.deal, progress.deal.mat());
        // A card that was left on a wrong pile may add some spaces.
        let used = deal.calls().iter().max().map_or(0, |last| last.index() + 1).max(deal.layout().piles());
        let holder = match progress.holder() {
            _ if progress.team().is_some() => "Player",
            "pack" => "Pack",
            _ => "Hand",
        };
        let trimmed = Mat::new(mat.columns(), used.div_ceil(mat.columns()).max(3).min(mat.rows())).unwrap_or(mat);
        Self {
            mat: if mat == Mat::COMPASS { mat } else { trimmed },
            ..Self::new(mat, used, deal.goal(), deal.rest(), holder)
        }
    }

    /// The pile of each player in shared work.
    pub fn shared_out(team: Team) -> Option<Self> {
        let request = team.together.share();
        let layout = *Layout::choices(&request, team.mat).ok()?.first()?;
        Some(Self::new(layout.mat(), layout.piles(), request.goal(), None, "Player"))
    }

    /// None for a space that is not used.
    pub fn role(&self, pile: Pile) -> Option<&str> {
        self.roles.get(pile.index()).map(String::as_str)
    }
}
