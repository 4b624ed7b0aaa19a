//! What Undo and Redo hold beyond the link, as text that outlasts a reload.

use platform::route::{Link, Linked};
use serde::{Deserialize, Serialize};

use super::{
    Setup, Table,
    history::{Stop, Trail},
};

/// How many changes are kept each way.
const MOST_KEPT: usize = 50;

/// Each setup is written as its link.
#[derive(Serialize, Deserialize)]
struct Kept {
    /// The table that the trails lead from. More steps may have been made on it since.
    present: String,
    earlier: Vec<Stop<String>>,
    later: Vec<Stop<String>>,
}

impl Table {
    /// Differs whenever the trails have changed, and is cheap to ask after every move.
    pub fn trail_lengths(&self) -> [usize; 2] {
        [self.earlier.0.len(), self.later.0.len()]
    }

    pub fn write_trails(&self) -> String {
        let kept = Kept { present: self.link().to_string(), earlier: write(&self.earlier), later: write(&self.later) };
        serde_json::to_string(&kept).expect("texts and numbers are JSON")
    }

    /// Takes up the trails that were written, if they lead from this table and it has none of its own.
    pub fn restore_trails(&mut self, text: &str) {
        let Ok(Kept { present, earlier, later }) = serde_json::from_str(text) else { return };
        let leads_here = |then: Setup| then.start == self.setup.start && self.setup.steps.starts_with(&then.steps);
        if self.trail_lengths() == [0, 0]
            && read_setup(&present).is_some_and(leads_here)
            && let Some(trails) = read(earlier).zip(read(later))
        {
            (self.earlier, self.later) = trails;
        }
    }
}

fn write(Trail(stops): &Trail) -> Vec<Stop<String>> {
    let written = |Stop { setup, extent, due }: &Stop<Setup>| Stop {
        setup: Table::new(setup.clone()).link().to_string(),
        extent: *extent,
        due: due.clone(),
    };
    stops[stops.len().saturating_sub(MOST_KEPT)..].iter().map(written).collect()
}

fn read(stops: Vec<Stop<String>>) -> Option<Trail> {
    let stop = |Stop { setup, extent, due }: Stop<String>| Some(Stop { setup: read_setup(&setup)?, extent, due });
    stops.into_iter().map(stop).collect::<Option<_>>().map(Trail)
}

fn read_setup(link: &str) -> Option<Setup> {
    let mut table = Table::new(Setup::default());
    table.open(&Link::parse(link).ok()?).ok()?;
    Some(table.setup)
}
