use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Measure, RiffleModel, Riffles};

use crate::Job;

/// The fewest riffles that bring total variation under 1/2, for 2 to 10,000 cards; 0 for any other deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RifflesNeeded {
    pub cards: u32,
}

impl Job for RifflesNeeded {
    const NAME: &'static str = "riffles-needed";
    type Progress = ();
    type Output = u32;

    fn run(self, _: &mut dyn FnMut(())) -> u32 {
        let model = RiffleModel::new(self.cards).ok();
        model.and_then(|model| model.riffles_needed(Measure::TotalVariation, 0.5)).map_or(0, Riffles::count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn riffles_needed_follow_table_3_and_break_no_tie() {
        let needed = [1, 2, 4, 25, 52, 104, 208, 312, 1000].map(|cards| RifflesNeeded { cards }.run(&mut drop));
        assert_eq!(needed, [0, 1, 2, 5, 7, 8, 10, 11, 13]);
    }
}
