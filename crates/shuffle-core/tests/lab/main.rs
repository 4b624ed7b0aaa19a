//! The lab, against the reference values and against every way that a small deck can fall.

mod brute_force;
mod clump;
mod exact;
mod jordan;
mod reading;
mod verdicts;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde_json::Value;
use shuffle_core::lab::Experiment;

fn reference(name: &str) -> Value {
    serde_json::from_str::<Value>(include_str!("../reference/lab.json")).unwrap()[name].take()
}

fn cases(name: &str) -> Vec<Value> {
    serde_json::from_value(reference(name)).unwrap()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn experiment(cards: usize, routine: &str) -> Experiment {
    Experiment::new(cards as u32, routine.parse().unwrap()).unwrap()
}

#[track_caller]
fn assert_near(ours: f64, theirs: f64, within: f64, what: impl std::fmt::Display) {
    assert!((ours - theirs).abs() <= within, "{what}: {ours} is not within {within} of {theirs}");
}
