//! How many piles and passes a deal takes. It is fixed before the draw, so that it cannot bias the draw.

use super::{CARDS, DealError, Goal, Mat, Pile, Request, check, plan, request::likely_runs, require};
use crate::Count;

/// A number of passes, on the first so many spaces of a mat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) mat: Mat,
    /// The mat is the player's own, so it cannot be given another row.
    pub(super) own_mat: bool,
    pub(super) piles: usize,
    pub(super) passes: usize,
}

/// The most piles that are offered to a player with no mat.
const WITHIN_REACH: usize = 21;

pub(super) const NO_ROOM_FOR_REST: &str = "The mat needs three spaces: two to shuffle on, and one for the rest.";

impl Layout {
    /// The limits on the number of passes. Two piles can put the largest deck in any order in 14.
    pub const PASSES: Count = Count::new("The number of passes", 1, 14);
    /// The limits on the number of piles.
    pub const PILES: Count = Count::new("The number of piles", 1, Mat::MAX_SPACES as u32);

    /// A layout on the player's own mat, or else on a compact grid.
    pub fn new(passes: usize, piles: usize, mat: Option<Mat>) -> Result<Self, DealError> {
        check(Self::PASSES, passes)?;
        check(Self::PILES, piles)?;
        let layout = Self { mat: mat.unwrap_or_else(|| Mat::compact(piles)), own_mat: mat.is_some(), piles, passes };
        let spaces = layout.mat.spaces();
        require(piles <= spaces, &format!("That takes {piles} piles, and the mat has {spaces} spaces."))?;
        Ok(layout)
    }

    /// The layouts worth offering, of which there is at least one. The first has the fewest passes that the mat
    /// allows, or with no mat that 21 piles allow. Each later one has more passes and fewer piles.
    ///
    /// ```
    /// use shuffle_core::dealing::{Layout, Request};
    ///
    /// let choices = Layout::choices(&Request::shuffle(255)?, Some("5x3".parse()?))?;
    /// let sizes: Vec<_> = choices.iter().map(|layout| (layout.passes(), layout.piles())).collect();
    /// assert_eq!(sizes[..3], [(2, 13), (3, 6), (4, 4)]);
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn choices(request: &Request, mat: Option<Mat>) -> Result<Vec<Self>, DealError> {
        if request.goal.hands().is_some() {
            return Ok(vec![Self::new(1, request.piles_for(1), mat)?]);
        }
        let mut most = mat.map_or(WITHIN_REACH, Mat::spaces);
        let mut choices = Vec::new();
        for passes in 1..=Self::PASSES.max() as usize {
            let piles = request.piles_for(passes);
            if piles <= most {
                choices.push(Self::new(passes, piles, mat)?);
                most = piles - 1;
            }
        }
        require(!choices.is_empty(), NO_ROOM_FOR_REST)?;
        Ok(choices)
    }

    /// The layout to use unless the player asks for another: of the [`choices`](Self::choices) that take about as
    /// long as the first, the one with the fewest piles.
    ///
    /// ```
    /// use shuffle_core::dealing::{Layout, Request};
    ///
    /// // One pass on 16 piles would take two minutes as well.
    /// let layout = Layout::usual(&Request::top_only(99, 20)?, None)?;
    /// assert_eq!((layout.passes(), layout.piles()), (2, 5));
    /// # Ok::<(), shuffle_core::dealing::DealError>(())
    /// ```
    pub fn usual(request: &Request, mat: Option<Mat>) -> Result<Self, DealError> {
        let choices = Self::choices(request, mat)?;
        let is_as_quick = |layout: &&Self| request.time(**layout).is_about_as_short_as(request.time(choices[0]));
        Ok(*choices.iter().rfind(is_as_quick).unwrap_or(&choices[0]))
    }

    /// The grid that the piles lie on.
    pub fn mat(self) -> Mat {
        self.mat
    }

    /// The number of piles in each pass.
    pub fn piles(self) -> usize {
        self.piles
    }

    /// The number of times that the deck is dealt.
    pub fn passes(self) -> usize {
        self.passes
    }

    /// The most cards that it can shuffle, in about 99.99% of draws.
    ///
    /// ```
    /// use shuffle_core::dealing::Layout;
    ///
    /// assert_eq!([10, 15, 21].map(|piles| Layout::new(2, piles, None).unwrap().holds()), [171, 406, 820]);
    /// ```
    pub fn holds(self) -> usize {
        let labels = plan::capacity(self.piles, self.passes);
        (1..=CARDS.max() as usize).take_while(|&cards| likely_runs(cards) as u64 <= labels).count()
    }

    /// The player's own mat, if the piles lie on one.
    pub fn own_mat(self) -> Option<Mat> {
        self.own_mat.then_some(self.mat)
    }

    /// The pile for the cards that `goal` leaves over, if they have one to themselves. Their order does not matter.
    pub fn rest(self, goal: &Goal) -> Option<Pile> {
        let has_one = match *goal {
            Goal::Hands(hands, _) | Goal::Packs(hands, ..) | Goal::Share(hands) => hands < self.piles,
            Goal::Top(_) => self.passes == 1,
            Goal::TopOnly(_) => true,
            Goal::Shuffle | Goal::Uncounted | Goal::Arrange | Goal::Sort | Goal::Board => false,
        };
        has_one.then(|| Pile(self.piles as u8 - 1))
    }

    /// This layout and then ever larger ones: with more piles while there is room, and then with another pass.
    pub(super) fn enlargements(self) -> impl Iterator<Item = Self> {
        let room = match self.own_mat {
            true => self.mat.spaces(),
            false => self.mat.most_spaces().min(WITHIN_REACH.max(self.piles + 2)),
        };
        (self.passes..).flat_map(move |passes| {
            (self.piles..=room).map(move |piles| Self { mat: self.mat.extended(piles), piles, passes, ..self })
        })
    }
}
