//! The table as it is saved, and back.

use store::table::{Stop, TableWork};

use super::{Setup, Table, history::Trail};

impl Table {
    pub fn to_saved(&self) -> TableWork {
        let (earlier, later) = (self.earlier.to_saved(), self.later.to_saved());
        TableWork { link: self.setup.link(self.order()), earlier, later, others: Vec::new() }
    }

    pub fn from_saved(TableWork { link, earlier, later, mut others }: TableWork) -> Option<Self> {
        others.retain(|other| *other != link && earlier.iter().chain(&later).all(|stop| stop.link != *other));
        let others = others.into_iter().map(|link| Stop { link, steps_only: false, due: (0, 0) });
        let (earlier, later) = (Trail::from_saved(others.chain(earlier)), Trail::from_saved(later.into_iter()));
        Some(Self { earlier, later, ..Self::new(Setup::from_link(&link)?) })
    }
}
