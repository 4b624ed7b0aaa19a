//! The verdict on a routine, and on that routine repeated.

use serde::{Deserialize, Serialize};
use shuffle_core::lab::{Experiment, Findings, Verdict};

use super::stream;
use crate::Job;

/// The first look shuffles one deck for this many of the final one's.
const FIRST_LOOK: u32 = 25;

/// Finds the verdict on a routine: a quick one first, and then the final one from fresh decks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    pub experiment: Experiment,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    pub first_look: Findings,
    /// The share of the final decks that is done.
    pub share: f64,
}

impl Judge {
    pub(super) fn first_look(&self) -> Findings {
        self.experiment.simulate(self.experiment.decks() / FIRST_LOOK, &mut stream(self.seed, 1), &mut drop)
    }

    pub(super) fn last_look(&self, progress: &mut dyn FnMut(f64)) -> Findings {
        self.experiment.simulate(self.experiment.decks(), &mut stream(self.seed, 0), progress)
    }
}

impl Job for Judge {
    const NAME: &'static str = "lab";
    type Progress = Judging;
    type Output = Findings;

    fn run(self, report: &mut dyn FnMut(Judging)) -> Findings {
        let first_look = self.first_look();
        let mut progress = |share| report(Judging { first_look: first_look.clone(), share });
        progress(0.0);
        self.last_look(&mut progress)
    }
}

/// Finds the verdicts on a routine made twice, three times and so on, as far as the lab's limits allow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repeat(pub Judge);

impl Repeat {
    /// The most times that the routine is made.
    pub const MOST: u32 = 12;
    /// Each verdict shuffles one deck for this many of a final one's.
    pub const THINNING: u32 = 5;

    pub fn experiments(&self) -> impl Iterator<Item = Experiment> {
        let once = &self.0.experiment;
        (2..=Self::MOST).map_while(|times| Experiment::new(once.cards(), once.routine().repeated(times)).ok())
    }
}

impl Job for Repeat {
    const NAME: &'static str = "lab-repeats";
    type Progress = Vec<Verdict>;
    type Output = Vec<Verdict>;

    fn run(self, report: &mut dyn FnMut(Vec<Verdict>)) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for (times, experiment) in (2..).zip(self.experiments()) {
            let decks = experiment.decks() / Self::THINNING;
            verdicts.push(experiment.simulate(decks, &mut stream(self.0.seed, times), &mut |_| ()).verdict);
            report(verdicts.clone());
        }
        verdicts
    }
}

#[cfg(test)]
mod tests {
    use shuffle_core::lab::Proof;

    use super::{super::tests::judge, *};

    #[test]
    fn a_first_look_comes_before_the_final_decks() {
        let mut reports = Vec::new();
        let last = judge(8, "riffle*2").run(&mut |judging| reports.push((judging.first_look.decks, judging.share)));
        assert_eq!((reports[0], reports[reports.len() - 1], last.decks), ((4000, 0.0), (4000, 1.0), 100_000));
    }

    /// With a 95% margin, this run found an edge.
    #[test]
    fn twenty_mashes_have_no_edge() {
        assert_eq!(judge(52, "riffle80*20").run(&mut drop).verdict.bet, None);
    }

    #[test]
    fn a_job_survives_its_message() {
        let job = judge(52, "deal6,riffle80*2,shelf10,parts2(riffle*3,cut2)");
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&job).unwrap()), Ok(job));
    }

    #[test]
    fn repeats_start_at_twice_and_stop_at_the_limit() {
        let proofs = Repeat(judge(4, "riffle")).run(&mut drop).into_iter().map(|verdict| verdict.ceiling.proof);
        assert!(proofs.eq((2..=12).map(Proof::Riffles)));
        assert_eq!(Repeat(judge(1000, "riffle*60")).experiments().count(), 2);
    }
}
