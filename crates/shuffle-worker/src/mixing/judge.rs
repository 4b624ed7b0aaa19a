use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Judgement, Trial};

use crate::Job;

/// Tests really shuffled decks, pooled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub trials: Vec<Trial>,
}

impl Job for Judge {
    const NAME: &'static str = "mixing-judge";
    type Progress = ();
    type Output = Judgement;

    fn run(self, _: &mut dyn FnMut(())) -> Judgement {
        Judgement::of(&self.trials)
    }
}
