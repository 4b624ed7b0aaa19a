//! The work on the Table. Each state of the table is written as its link, so it holds whatever a link can.

use serde::{Deserialize, Serialize};

use super::{
    format::{Key, Saved, unmerge_list},
    per_tab::PerTab,
};

const MOST_OTHERS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableWork {
    pub link: String,
    /// What Undo and Redo bring back, beyond going along the list of steps. The nearest is last.
    pub earlier: Vec<Stop>,
    pub later: Vec<Stop>,
    /// The tables of other tabs and of backups, the latest last. A new visit has them at the far end of Undo.
    #[serde(default)]
    pub others: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    pub link: String,
    /// Whether the change was to the steps alone. Marks and questions outlast the undoing of such a change.
    pub steps_only: bool,
    /// It is restored once at least and at most so many of the present steps are done.
    pub due: (usize, usize),
}

impl TableWork {
    fn keep_other(&mut self, link: String) {
        if link != self.link && !self.others.contains(&link) {
            self.others.push(link);
        }
    }
}

impl PerTab for TableWork {
    fn displace(&mut self, stored: Self, own: &Self) {
        self.others = stored.others;
        if stored.link != own.link {
            self.keep_other(stored.link);
            self.others.drain(..self.others.len().saturating_sub(MOST_OTHERS));
        }
    }
}

impl Saved for TableWork {
    const KEY: Key = Key::Table;

    fn holds(&self) -> Option<String> {
        (!self.link.is_empty()).then(|| Self::KEY.what().into())
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        match self.link.is_empty() {
            true => *self = backup,
            false => self.keep_other(backup.link),
        }
        Ok(None)
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        unmerge_list(&mut self.others, &before.others, &after.others);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(link: &str, others: &[&str]) -> TableWork {
        TableWork {
            link: link.into(),
            others: others.iter().map(|&other| other.into()).collect(),
            ..TableWork::default()
        }
    }

    #[test]
    fn a_tab_writes_over_its_own_table_and_keeps_another_tabs() {
        let mut first = work("a2", &[]);
        first.displace(work("b", &[]), &work("a1", &[]));
        let mut second = work("a3", &[]);
        second.displace(first, &work("a2", &[]));
        assert_eq!(second, work("a3", &["b"]));
    }

    #[test]
    fn a_backups_table_goes_under_the_one_that_is_here_and_can_be_taken_out() {
        let (before, mut after) = (work("here", &[]), work("here", &[]));
        (0..2).for_each(|_| assert_eq!(after.merge(work("backup", &[])), Ok(None)));
        assert_eq!(after, work("here", &["backup"]));
        let mut since = work("moved on", &["backup", "tab"]);
        since.unmerge(&before, &after);
        assert_eq!(since, work("moved on", &["tab"]));
    }
}
