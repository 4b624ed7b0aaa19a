//! What the worker has found for each routine.

use leptos::prelude::*;
use platform::work::{Status, Work, use_work};
use shuffle_core::lab::{Findings, Verdict};
use shuffle_worker::lab::Judge;

use super::{
    state::{Slot, State},
    verdict::Answer,
};

/// The results of the routine in one slot.
#[derive(Clone, Copy)]
pub struct Results {
    pub state: RwSignal<State>,
    pub slot: Slot,
    pub work: Work<Judge>,
    /// The final findings, or else the first look.
    pub findings: Memo<Option<Findings>>,
}

impl Results {
    pub fn start(state: RwSignal<State>, slot: Slot) -> Self {
        let work = use_work(move || state.read().job(slot));
        let findings = Memo::new(move |_| work.output().or_else(|| Some(work.progress()?.first_look)));
        Self { state, slot, work, findings }
    }

    /// Whether the slot holds a routine.
    pub fn is_shown(&self) -> bool {
        self.state.read().routine(self.slot).is_some()
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.findings.read().as_ref().map(|findings| findings.verdict)
    }

    pub fn is_final(self) -> bool {
        self.work.status() == Status::Done
    }

    /// The verdict in words, or why there is none.
    pub fn answer(self) -> Answer {
        let has_moves = || self.state.read().experiment(self.slot).is_some();
        let (title, sentence) = match (self.verdict(), self.work.status()) {
            (Some(verdict), _) => return Answer::of(&verdict),
            (None, Status::Idle) if has_moves() => {
                ("That cannot be tried", "Change the routine or the number of cards.")
            }
            (None, Status::Idle) => ("How do you shuffle?", "Tap the moves that you make, in order, or type them."),
            (None, Status::Running | Status::Done) => ("Shuffling…", ""),
            (None, Status::Stopped | Status::Failed) => ("No verdict yet", "The shuffling ended before it had one."),
        };
        Answer::new(title, sentence)
    }
}

/// The status of two jobs as one, for what waits until neither is running.
pub fn either_running([first, second]: [Status; 2]) -> Status {
    if second == Status::Running { second } else { first }
}
