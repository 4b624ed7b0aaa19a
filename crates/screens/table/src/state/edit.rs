//! Changes anywhere in a list of steps. The other steps stay, and each note goes with its step.

use std::ops::Range;

use platform::words::grouped;
use shuffle_core::table::{Replay, Step};

use super::{MAX_STEPS, Setup, misfit};

/// Steps are counted from 0 here.
#[derive(Debug)]
pub enum Edit {
    /// Puts the steps in place of those in the range, and either may be empty. The first takes over the first's note.
    /// They are made at once unless they come after a step that is still to be made.
    Splice(Range<usize>, Vec<Step>),
    /// Takes out a step and puts it back so that it lies at `to`.
    Move { from: usize, to: usize },
}

impl Edit {
    pub fn insert(at: usize, steps: Vec<Step>) -> Self {
        Self::Splice(at..at, steps)
    }

    pub fn delete(at: usize) -> Self {
        Self::Splice(at..at + 1, Vec::new())
    }

    /// Where the note of the step at `at` goes.
    fn follow(&self, at: usize) -> Option<usize> {
        match *self {
            Self::Splice(ref gone, ref new) if at >= gone.end => Some(at + new.len() - gone.len()),
            Self::Splice(ref gone, ref new) => (at < gone.start + new.len().min(1)).then_some(at),
            Self::Move { from, to } if at == from => Some(to),
            Self::Move { from, to } => {
                let closed_up = at - usize::from(at > from);
                Some(closed_up + usize::from(closed_up >= to))
            }
        }
    }
}

pub fn check_length(steps: usize) -> Result<(), String> {
    if steps > MAX_STEPS {
        let most = grouped(MAX_STEPS);
        return Err(format!("The list holds at most {most} steps. Save this order as a stack, and go on from that."));
    }
    Ok(())
}

impl Setup {
    /// An edit of steps that are not in the list changes nothing.
    pub fn edited(&self, edit: &Edit) -> Result<Self, String> {
        let (mut steps, mut done) = (self.steps.clone(), self.done);
        match *edit {
            Edit::Splice(ref gone, ref new) if steps.get(gone.clone()).is_some() => {
                check_length(steps.len() - gone.len() + new.len())?;
                Replay::new(self.cards(), new).map_err(misfit)?;
                steps = [&steps[..gone.start], new, &steps[gone.end..]].concat();
                done = if done >= gone.end { done + new.len() - gone.len() } else { done.min(gone.start) };
            }
            Edit::Move { from, to } if from.max(to) < steps.len() => {
                let step = steps.remove(from);
                steps.insert(to, step);
            }
            _ => return Ok(self.clone()),
        }
        let mut edited = Self { notes: Vec::new(), ..self.with_steps(steps, done) };
        for (number, note) in &self.notes {
            if let Some(number) = number.checked_sub(1).map_or(Some(0), |at| Some(edit.follow(at)? + 1)) {
                edited.set_note(number, note.clone());
            }
        }
        Ok(edited)
    }
}
