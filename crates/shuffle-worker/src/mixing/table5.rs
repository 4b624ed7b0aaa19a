use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use shuffle_core::mixing::{Riffles, Tally, published::TABLE_5_GAMES};

use crate::Job;

/// Plays the games of Bayer and Diaconis's Table 5 again, and reports as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table5 {
    /// For each cell.
    pub games: u32,
    pub seed: u32,
}

/// The games after 1 to 10 riffles, without a cut and then with one.
pub type Cells = [[Tally; 10]; 2];

impl Default for Table5 {
    fn default() -> Self {
        Self { games: TABLE_5_GAMES, seed: 1 }
    }
}

impl Job for Table5 {
    const NAME: &'static str = "mixing-table-5";
    type Progress = Cells;
    type Output = Cells;

    fn run(self, report: &mut dyn FnMut(Cells)) -> Cells {
        let mut cells = Cells::default();
        for (column, riffles) in Riffles::all().skip(1).take(cells[0].len()).enumerate() {
            for (row, cut) in [false, true].into_iter().enumerate() {
                // Each cell has its own stream, so that a longer run begins with the games of a shorter one.
                let mut rng = ChaCha8Rng::seed_from_u64(self.seed.into());
                rng.set_stream((2 * column + row) as u64);
                for played in (0..self.games).step_by(TABLE_5_GAMES as usize) {
                    cells[row][column].play(TABLE_5_GAMES.min(self.games - played), riffles, cut, &mut rng);
                    report(cells);
                }
            }
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_played_and_reported_and_the_seed_decides() {
        let mut reports = Vec::new();
        let cells = Table5 { games: 50, seed: 1 }.run(&mut |cells| reports.push(cells));
        assert!(cells.as_flattened().iter().all(|tally| tally.games() == 50));
        assert_eq!((reports.len(), reports.last()), (20, Some(&cells)));
        assert_eq!([1, 2].map(|seed| Table5 { games: 50, seed }.run(&mut drop) == cells), [true, false]);
    }
}
