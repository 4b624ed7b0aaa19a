//! How many rounds of a routine it takes before no flaw is found.

use serde::{Deserialize, Serialize};
use shuffle_core::lab::Experiment;

use super::{Judge, Repeat};
use crate::Job;

/// Judges a routine made once, twice and so on, until the final verdict has no bet or the lab's limits are reached.
/// Its progress is the round that is being judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountRounds(pub Judge);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    pub count: u32,
    /// The routine, made that many times.
    pub experiment: Experiment,
    /// Whether a bet was still found.
    pub is_flawed: bool,
}

impl Job for CountRounds {
    const NAME: &'static str = "lab-rounds";
    type Progress = u32;
    type Output = Rounds;

    fn run(self, report: &mut dyn FnMut(u32)) -> Rounds {
        let Judge { experiment: once, seed } = self.0.clone();
        let mut rounds = Rounds { count: 0, experiment: once.clone(), is_flawed: true };
        for experiment in [once].into_iter().chain(Repeat(self.0).experiments()) {
            report(rounds.count + 1);
            // A bet that the first look finds is as sure as any, and saves the final decks.
            let judge = Judge { experiment, seed };
            let is_flawed =
                judge.first_look().verdict.bet.is_some() || judge.last_look(&mut drop).verdict.bet.is_some();
            rounds = Rounds { count: rounds.count + 1, experiment: judge.experiment, is_flawed };
            if !is_flawed {
                break;
            }
        }
        rounds
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tests::judge, *};

    #[test]
    fn the_count_is_the_first_at_which_the_labs_own_verdict_has_no_bet() {
        let Rounds { count, is_flawed, .. } = CountRounds(judge(12, "parts2(riffle*3),cut3")).run(&mut drop);
        let has_bet =
            |rounds| judge(12, &format!("(parts2(riffle*3),cut3)*{rounds}")).run(&mut drop).verdict.bet.is_some();
        assert_eq!([is_flawed, has_bet(count - 1), has_bet(count)], [false, true, false]);
    }

    #[test]
    fn halves_that_never_swap_cards_stay_flawed() {
        let Rounds { count, is_flawed, .. } = CountRounds(judge(12, "parts2(riffle*3)")).run(&mut drop);
        assert_eq!((count, is_flawed), (Repeat::MOST, true));
    }
}
