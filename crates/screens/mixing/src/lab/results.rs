//! What the worker has found for each routine.

use leptos::prelude::*;
use platform::work::{Status, Work, use_work};
use shuffle_core::lab::{Findings, Verdict};
use shuffle_worker::lab::Judge;

use super::state::{Slot, State};

#[derive(Clone, Copy)]
pub struct Results([Trial; 2]);

/// One routine's run.
#[derive(Clone, Copy)]
pub struct Trial {
    pub work: Work<Judge>,
    /// The final findings, or else the first look.
    pub findings: Memo<Option<Findings>>,
    has_moves: Memo<bool>,
}

/// How far a routine has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    NoMoves,
    Refused,
    Waiting,
    Stopped,
    Judged(Verdict),
}

pub fn use_results(state: RwSignal<State>) -> Results {
    Results(Slot::BOTH.map(|slot| {
        let work = use_work(move || job(&state.read(), slot));
        let findings = Memo::new(move |_| work.output().or_else(|| Some(work.progress()?.first_look)));
        Trial { work, findings, has_moves: Memo::new(move |_| state.read().experiment(slot).is_some()) }
    }))
}

pub fn job(state: &State, slot: Slot) -> Option<Judge> {
    Some(Judge { experiment: state.experiment(slot)?.ok()?, seed: state.seed })
}

impl Results {
    pub fn of(self, slot: Slot) -> Trial {
        self.0[slot as usize]
    }

    pub fn status(self) -> Status {
        either_running(self.0.map(|trial| trial.work.status()))
    }
}

/// The status of two jobs as one, for what waits until neither is running.
pub fn either_running([first, second]: [Status; 2]) -> Status {
    if second == Status::Running { second } else { first }
}

impl Trial {
    pub fn verdict(self) -> Option<Verdict> {
        self.findings.read().as_ref().map(|findings| findings.verdict)
    }

    pub fn is_final(self) -> bool {
        self.work.status() == Status::Done
    }

    pub fn standing(self) -> Standing {
        match (self.verdict(), self.work.status()) {
            (Some(verdict), _) => Standing::Judged(verdict),
            (None, Status::Idle) if self.has_moves.get() => Standing::Refused,
            (None, Status::Idle) => Standing::NoMoves,
            (None, Status::Running | Status::Done) => Standing::Waiting,
            (None, Status::Stopped | Status::Failed) => Standing::Stopped,
        }
    }
}
