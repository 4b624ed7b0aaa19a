//! Opening hands from a deck whose lands began in a clump.

use serde::{Deserialize, Serialize};
use shuffle_core::lab::{Clump, Hands, Move, Routine};

use super::stream;
use crate::Job;

/// There is no result if the routine does not suit the deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawHands {
    pub clump: Clump,
    pub routine: Routine,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    pub hands: Hands,
    /// The exact mean number of lands, if the routine is plain riffles alone.
    pub exact_mean: Option<f64>,
}

impl Job for DrawHands {
    const NAME: &'static str = "lab-clump";
    type Progress = ();
    type Output = Option<Drawn>;

    fn run(self, _: &mut dyn FnMut(())) -> Option<Drawn> {
        let riffles = self.routine.moves();
        let is_plain = self.routine == Routine::of(Move::RIFFLE, riffles);
        let hands = self.clump.simulate(self.routine, &mut stream(self.seed, 0)).ok()?;
        let exact_mean = is_plain.then(|| self.clump.means_after_riffles().nth(riffles as usize)).flatten();
        Some(Drawn { hands, exact_mean })
    }
}
