//! The view's sentences.

use charts::numbers::fixed;
use platform::words::counted;
use shuffle_core::lab::{Move, Routine};
use shuffle_worker::lab::{DrawHands, Drawn};

use super::super::lab::spelt_out;

pub fn title(job: &DrawHands, drawn: &Drawn) -> String {
    let mean = drawn.exact_mean.unwrap_or_else(|| drawn.hands.mean());
    format!("{} lands a hand, where {} is fair", fixed(mean, 2), fixed(job.clump.mean_if_random(), 2))
}

pub fn lede(job: &DrawHands, drawn: &Drawn) -> String {
    let exact = drawn.exact_mean.map(|mean| format!(" The exact mean is {}.", fixed(mean, 6))).unwrap_or_default();
    format!(
        "{}, and the hand is the top {} after {}. Over {} the mean was {} ± {}.{exact}",
        start(job),
        job.clump.hand(),
        shuffle(&job.routine),
        counted(drawn.hands.drawn(), "hand"),
        fixed(drawn.hands.mean(), 3),
        fixed(drawn.hands.margin(), 3),
    )
}

pub fn start(job: &DrawHands) -> String {
    format!("A deck of {} starts with its {} on top", job.clump.cards(), counted(job.clump.lands(), "land"))
}

pub fn shuffle(routine: &Routine) -> String {
    match routine.runs() {
        [] => "no shuffling".into(),
        [(one, riffles)] if *one == Move::RIFFLE => counted(*riffles, "riffle"),
        _ => format!("“{}”", spelt_out(routine)),
    }
}
