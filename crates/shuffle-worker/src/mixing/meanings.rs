use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Meaning, RiffleModel, Riffles};

use crate::Job;

/// The riffles that each meaning of "shuffled" takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meanings {
    pub cards: u32,
}

/// What [`Meaning::met`] gives for each of [`Meaning::ALL`].
pub type Met = [Option<(Riffles, f64)>; Meaning::ALL.len()];

impl Job for Meanings {
    const NAME: &'static str = "mixing-meanings";
    type Progress = ();
    type Output = Met;

    fn run(self, _: &mut dyn FnMut(())) -> Met {
        let model = RiffleModel::new(self.cards).ok();
        Meaning::ALL.map(|meaning| meaning.met(model.as_ref()?))
    }
}
