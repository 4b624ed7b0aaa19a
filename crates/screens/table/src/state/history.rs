//! What Undo and Redo restore, beyond going along the list of steps, and how the table is saved with it.

use std::sync::OnceLock;

use store::table::{Stop, TableWork};

use super::{Setup, Table};

/// How many changes are saved each way, and how much text they may take beyond the nearest.
const MOST_SAVED: usize = 50;
const MOST_BYTES: usize = 200_000;

/// How much of a setup a change replaced. Marks, questions and the name outlast the undoing of a change to the steps.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Steps,
    /// Only a move that had been undone at once.
    Mistake,
    Everything,
}

/// The setups that lie one way in time, the nearest last.
#[derive(Default)]
pub struct Snapshots(Vec<Snapshot>);

/// It has a setup or that setup's link. Either is dear to make from the other, so that waits until it is needed.
struct Snapshot {
    setup: Option<Setup>,
    link: OnceLock<String>,
    extent: Extent,
    /// It is restored once at least and at most so many of the present steps are done.
    due: (usize, usize),
}

impl Snapshots {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn push(&mut self, setup: Setup, extent: Extent, due: (usize, usize)) {
        self.0.push(Snapshot { setup: Some(setup), link: OnceLock::new(), extent, due });
    }

    /// Once the list has gone on, bringing back a mistake would take the newer steps away.
    pub fn forget_mistake(&mut self) {
        self.0.pop_if(|snapshot| snapshot.extent == Extent::Mistake);
    }

    /// The nearest setup, if it is due or the list has no step left this way. `present` goes to the `other` side.
    pub fn take(&mut self, present: &Setup, is_at_end: bool, other: &mut Self) -> Option<Setup> {
        // Steps that were added since are newer than the change, so it is due only where they begin.
        let is_due = |(first, last): (usize, usize)| {
            (if present.steps.len() > last { last } else { first }..=last).contains(&present.done)
        };
        let snapshot = self.0.pop_if(|snapshot| is_at_end || is_due(snapshot.due))?;
        let mut setup = snapshot.setup.or_else(|| Setup::from_link(snapshot.link.get()?))?;
        if snapshot.extent != Extent::Everything && setup.start == present.start {
            (setup.marks, setup.questions) = (present.marks.clone(), present.questions.clone());
            setup.name.clone_from(&present.name);
        }
        other.push(present.clone(), snapshot.extent, (setup.done, setup.done));
        Some(setup)
    }

    fn from_saved(stops: impl Iterator<Item = Stop>) -> Self {
        let snapshot = |Stop { link, steps_only, due }| {
            let extent = if steps_only { Extent::Steps } else { Extent::Everything };
            Snapshot { setup: None, link: link.into(), extent, due }
        };
        Self(stops.map(snapshot).collect())
    }

    fn to_saved(&self) -> Vec<Stop> {
        let (mut stops, mut bytes) = (Vec::new(), 0);
        for Snapshot { setup, link, extent, due } in self.0.iter().rev().take(MOST_SAVED) {
            if bytes > MOST_BYTES {
                break;
            }
            let link =
                link.get_or_init(|| setup.iter().map(|setup| setup.saved_link(setup.replay().order())).collect());
            bytes += link.len();
            stops.insert(0, Stop { link: link.clone(), steps_only: *extent != Extent::Everything, due: *due });
        }
        stops
    }
}

impl Table {
    pub fn to_saved(&self) -> TableWork {
        let (earlier, later) = (self.earlier.to_saved(), self.later.to_saved());
        TableWork { link: self.setup.saved_link(self.order()), earlier, later, others: Vec::new() }
    }

    pub fn from_saved(TableWork { link, earlier, later, mut others }: TableWork) -> Option<Self> {
        others.retain(|other| *other != link && earlier.iter().chain(&later).all(|stop| stop.link != *other));
        let others = others.into_iter().map(|link| Stop { link, steps_only: false, due: (0, 0) });
        let (earlier, later) = (Snapshots::from_saved(others.chain(earlier)), Snapshots::from_saved(later.into_iter()));
        Some(Self { earlier, later, ..Self::new(Setup::from_link(&link)?) })
    }
}
