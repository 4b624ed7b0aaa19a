//! Changes to the list of steps, and going along it.

use platform::words::counted;
use shuffle_core::table::Step;

use super::{Edit, Latest, Outcome, Setup, Table, edit::check_length, history::Extent, misfit};

impl Table {
    /// Makes steps, which go into the list after those that are made.
    pub fn make(&mut self, steps: Vec<Step>) -> Outcome {
        // Someone who follows the moves of an ending by hand keeps the ending.
        if self.setup.ending.is_some() && self.setup.to_come().starts_with(&steps) {
            return self.seek(self.setup.done + steps.len());
        }
        self.queue(steps).map_or_else(Outcome::Refused, |end| self.go_to(end))
    }

    /// Lines up steps after any that are made or being played, and starts to play them.
    pub fn play(&mut self, steps: Vec<Step>) -> Outcome {
        if let Some(route) = &self.playing {
            self.go_to(route.end);
        }
        self.queue(steps).map_or_else(Outcome::Refused, |end| self.play_to(end))
    }

    /// Starts to play the list until so many steps are done.
    pub fn play_to(&mut self, end: usize) -> Outcome {
        self.playing = Some(self.setup.done..end.min(self.setup.steps.len())).filter(|route| !route.is_empty());
        Outcome::Silent
    }

    /// Makes the next step of those that are being played, or stops after the last.
    pub fn advance(&mut self) -> Outcome {
        self.playing.take_if(|route| self.setup.done >= route.end);
        self.latest = Latest::Other;
        if self.playing.is_some() { self.go_to(self.setup.done + 1) } else { Outcome::Silent }
    }

    /// Stops any route, and ends whatever was last being done to the list.
    pub fn stop(&mut self) {
        (self.playing, self.latest) = (None, Latest::Other);
    }

    /// Goes back or forward until so many steps are done.
    pub fn seek(&mut self, to: usize) -> Outcome {
        self.stop();
        self.go_to(to)
    }

    pub fn edit(&mut self, edit: &Edit) -> Outcome {
        self.stop();
        self.setup.edited(edit).map_or_else(Outcome::Refused, |edited| {
            self.revise(edited);
            Outcome::Changed(self.with_top_card(&format!("The list has {}", counted(self.setup.steps.len(), "step"))))
        })
    }

    /// Sets the note of the step with this number, or of the whole for 0. All the typing in it is one change to Undo.
    pub fn write_note(&mut self, number: usize, note: String) {
        if number > self.setup.steps.len() || note == self.setup.note(number) {
            return;
        }
        let mut noted = self.setup.clone();
        noted.set_note(number, note);
        if self.latest == Latest::Noted(number) {
            self.setup = noted
        } else {
            self.revise(noted)
        }
        self.latest = Latest::Noted(number);
    }

    pub fn undo(&mut self) -> Outcome {
        self.playing = None;
        self.latest = if self.latest == Latest::Added { Latest::UndidMistake } else { Latest::Other };
        let Some(setup) = self.earlier.take(&self.setup, self.setup.done == 0, &mut self.later) else {
            return self.go_to(self.setup.done.saturating_sub(1));
        };
        self.swap(setup);
        Outcome::Moved(self.with_top_card("Undone"))
    }

    pub fn redo(&mut self) -> Outcome {
        self.stop();
        let Some(setup) = self.later.take(&self.setup, self.setup.to_come().is_empty(), &mut self.earlier) else {
            return self.go_to(self.setup.done + 1);
        };
        self.swap(setup);
        Outcome::Moved(self.with_top_card("Redone"))
    }

    /// Returns to the start, where an ending keeps its moves. The riffle is used if the stack is “riffled once”.
    pub fn reset(&mut self, riffle: Step) -> Outcome {
        let steps = Vec::from_iter(self.setup.riffled.then_some(riffle));
        let fresh = match self.setup.ending {
            Some(_) => Setup { done: 0, ..self.setup.clone() },
            None => Setup { name: String::new(), notes: Vec::new(), steps, ..self.setup.clone() }.all_made(),
        };
        let extent = if fresh.name == self.setup.name { Extent::Steps } else { Extent::Everything };
        self.stop();
        self.replace((fresh.done, fresh.done), fresh, extent);
        Outcome::Moved(self.with_top_card("Reset"))
    }

    /// Starts afresh.
    pub fn lay(&mut self, setup: Setup) -> Outcome {
        self.stop();
        self.replace((setup.done, setup.done), setup, Extent::Everything);
        Outcome::Changed(self.with_top_card(&format!("{} laid out", counted(self.cards(), "card"))))
    }

    /// Puts steps after those that are made, and gives how many will then be made. Only a mistake gives way to them.
    fn queue(&mut self, steps: Vec<Step>) -> Result<usize, String> {
        let (done, end, latest) = (self.setup.done, self.setup.done + steps.len(), self.latest);
        self.stop();
        if done < self.setup.steps.len() && latest != Latest::UndidMistake {
            self.revise(Setup { done, ..self.setup.edited(&Edit::insert(done, steps))? });
            return Ok(end);
        }
        check_length(end)?;
        self.arrangement.expect(done, &steps).map_err(misfit)?;
        let queued = self.setup.with_steps([self.setup.made(), &steps].concat(), done);
        let before = std::mem::replace(&mut self.setup, queued);
        self.earlier.forget_mistake();
        if done < before.steps.len() || before.ending != self.setup.ending {
            // Undoing the first of the new steps brings back the mistake or the ending that they displaced.
            let extent = if before.ending.is_some() { Extent::Steps } else { Extent::Mistake };
            self.earlier.push(before, extent, (done, done + 1));
        }
        self.later = Default::default();
        self.latest = if end == done + 1 { Latest::Added } else { Latest::Other };
        Ok(end)
    }

    fn go_to(&mut self, to: usize) -> Outcome {
        let to = to.min(self.setup.steps.len());
        let from = std::mem::replace(&mut self.setup.done, to);
        self.arrangement.follow(&self.setup, from);
        Outcome::Moved(self.with_top_card(&match from.abs_diff(to) {
            1 if to > from => self.setup.steps[from].name(),
            1 => format!("Undid {}", self.setup.steps[to].name()),
            _ => format!("Step {to} of {}", self.setup.steps.len()),
        }))
    }

    /// Changes the list. Undo takes that back wherever in the list the cards have been taken since.
    fn revise(&mut self, setup: Setup) {
        self.replace((0, setup.steps.len()), setup, Extent::Steps);
    }

    /// Lays out another setup, and keeps the old one for when its Undo is `due`.
    fn replace(&mut self, due: (usize, usize), setup: Setup, extent: Extent) {
        if setup != self.setup {
            let before = self.swap(setup);
            self.earlier.push(before, extent, due);
            self.later = Default::default();
        }
    }

    /// Lays out another setup, and gives back the old one.
    fn swap(&mut self, setup: Setup) -> Setup {
        if setup.start != self.setup.start {
            self.face_up.iter_mut().for_each(Vec::clear);
        }
        self.arrangement.switch(&self.setup, &setup);
        let before = std::mem::replace(&mut self.setup, setup);
        self.follow_players(before.questions.aim.players());
        before
    }
}
