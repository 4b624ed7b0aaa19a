use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Curve, Moved, RiffleModel, TopToRandom};

use crate::Job;

/// The top-to-random shuffle of a deck, and the riffle to compare it with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveTopCards {
    pub cards: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// The distances after 0, 1, 2, … moves, until all are under 1%.
    pub after: Vec<Moved>,
    /// n ln n.
    pub cutoff: f64,
    /// The fewest moves that bring total variation, separation and the bottom-card bound under 1/2.
    pub needed: [u32; 3],
    pub riffles: Curve,
}

impl Job for MoveTopCards {
    const NAME: &'static str = "mixing-top-to-random";
    type Progress = ();
    type Output = Option<Moves>;

    fn run(self, _: &mut dyn FnMut(())) -> Option<Moves> {
        let shuffle = TopToRandom::new(self.cards).ok()?;
        let cutoff = shuffle.cutoff();
        // By n ln n + 5n even the bound is under 1%.
        let after: Vec<Moved> = shuffle.take(cutoff as usize + 5 * self.cards as usize + 1).collect();
        let needed =
            [0, 1, 2].map(|which| after.iter().take_while(|moved| !moved.are_below(0.5)[which]).count() as u32);
        Some(Moves { after, cutoff, needed, riffles: Curve::of(&RiffleModel::new(self.cards).ok()?) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_reach_past_every_answer() {
        let moves = |cards| MoveTopCards { cards }.run(&mut drop).unwrap();
        assert_eq!(moves(52).needed, [151, 179, 225]);
        assert!(
            [2, 3, 52, 200].into_iter().all(|cards| moves(cards).after.last().unwrap().are_below(0.01) == [true; 3])
        );
    }
}
