//! Bayer and Diaconis's Table 2, played again.

use serde::{Deserialize, Serialize};
use shuffle_core::{
    lab::{Successes, published::TRICK_RIFFLES},
    mixing::Riffles,
};

use super::stream;
use crate::Job;

/// Performs Jordan's trick so many times for each column of the table. Its progress is the columns that are done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PerformTricks {
    pub tricks: u32,
    pub seed: u32,
}

impl Job for PerformTricks {
    const NAME: &'static str = "lab-tricks";
    type Progress = Vec<Successes>;
    type Output = Vec<Successes>;

    fn run(self, report: &mut dyn FnMut(Vec<Successes>)) -> Vec<Successes> {
        let mut columns = Vec::new();
        for (column, riffles) in (0..).zip(TRICK_RIFFLES) {
            let riffles = riffles.map(|count| Riffles::new(count).expect("twelve riffles are within the limit"));
            columns.push(Successes::simulate(riffles, self.tricks, &mut stream(self.seed, column)));
            report(columns.clone());
        }
        columns
    }
}
