//! The set of bridge boards, with which are done.

use leptos::prelude::*;
use platform::words::counted;
use serde::{Deserialize, Serialize};
use shuffle_core::{
    bridge::{Board, sorted_pack},
    dealing::Deal,
};

use crate::{
    Key, Saved,
    deals::{BoardDeal, Occasion, Progress},
    draft,
};

/// Text that another screen has sent to be read as boards. Whoever reads it empties it.
pub fn handed_over() -> RwSignal<String> {
    draft("deal.boards.handed")
}

/// How the pack lies before a board is dealt from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pack {
    #[default]
    Sorted,
    Played,
    Shuffled,
}

/// A board, and whether it is done.
pub type Entry = (Board, bool);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Boards {
    pub list: Vec<Entry>,
    pub pack: Pack,
    /// The board that was last dealt, or that the player has said the pack holds. It may be of an earlier set.
    pub played: Option<Board>,
}

/// Finds boards in a list that may have tens of thousands.
struct Index<'a>(Vec<&'a Entry>);

impl<'a> Index<'a> {
    fn of(list: &'a [Entry]) -> Self {
        let mut entries = Vec::from_iter(list);
        entries.sort_unstable();
        Self(entries)
    }

    /// None if the list does not have it.
    fn is_done(&self, board: &Board) -> Option<bool> {
        self.0.binary_search_by(|entry| entry.0.cmp(board)).ok().map(|at| self.0[at].1)
    }
}

impl Boards {
    /// Takes another set. A board that was done stays done, so a file can be opened again once it is corrected.
    pub fn replace(&mut self, boards: Vec<Board>) {
        let old = std::mem::take(&mut self.list);
        let old = Index::of(&old);
        self.list = boards.into_iter().map(|board| (board, false)).collect();
        self.list.iter_mut().for_each(|(board, is_done)| *is_done = old.is_done(board) == Some(true));
    }

    pub fn position(&self, board: &Board) -> Option<usize> {
        self.list.iter().position(|entry| entry.0 == *board)
    }

    pub fn set_done(&mut self, board: &Board, is_done: bool) {
        self.position(board).into_iter().for_each(|at| self.list[at].1 = is_done);
    }

    /// The index of the first board that is still to be dealt, going round from the one `after` which to look.
    pub fn next(&self, after: Option<&Board>) -> Option<usize> {
        let first = after.and_then(|board| self.position(board)).map_or(0, |at| at + 1);
        let is_due = |&at: &usize| matches!(&self.list[at], (Board { hands: Ok(_), .. }, false));
        (first..self.list.len()).chain(0..first).find(is_due)
    }

    /// Adds the `others` that are not here. One that is done on either side is done.
    fn take_in(&mut self, others: &[Entry]) {
        let (ours, theirs) = (Index::of(&self.list), Index::of(others));
        let added: Vec<Entry> = others.iter().filter(|(board, _)| ours.is_done(board).is_none()).cloned().collect();
        self.list.iter_mut().for_each(|(board, is_done)| *is_done |= theirs.is_done(board) == Some(true));
        self.list.extend(added);
    }
}

impl Pack {
    /// The deal of `board`. There is none if it is faulty, or if the board that was `played` is needed and not known.
    pub fn deal(self, board: &Board, played: Option<&Board>) -> Option<Progress> {
        let (hands, played) = (board.hands.as_ref().ok()?, played.filter(|_| self == Self::Played));
        let cards = match self {
            Self::Sorted => sorted_pack(),
            Self::Played => played?.hands.as_ref().ok()?.stacked(),
            Self::Shuffled => hands.stacked(),
        };
        let face_up = self == Self::Shuffled;
        let dealt = BoardDeal { board: board.clone(), played: played.cloned(), face_up, confirmed: false };
        Some(Progress::new(Deal::board(hands, &cards), Occasion::Board(Box::new(dealt))))
    }

    pub fn of(dealt: &BoardDeal) -> Self {
        match dealt.played {
            _ if dealt.face_up => Self::Shuffled,
            Some(_) => Self::Played,
            None => Self::Sorted,
        }
    }
}

impl Saved for Boards {
    const KEY: Key = Key::Boards;

    fn holds(&self) -> Option<String> {
        (!self.list.is_empty()).then(|| counted(self.list.len(), "bridge board"))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        if self.list.is_empty() {
            (self.pack, self.played) = (backup.pack, backup.played);
        }
        self.take_in(&backup.list);
        Ok(None)
    }

    /// A board that has been dealt since stays, and stays done.
    fn unmerge(&mut self, before: &Self, after: &Self) {
        let (present, earlier, later) =
            (std::mem::take(&mut self.list), Index::of(&before.list), Index::of(&after.list));
        let now = Index::of(&present);
        let is_wanted_back = |(board, _): &&Entry| later.is_done(board).is_none() || now.is_done(board).is_some();
        self.list = before.list.iter().filter(is_wanted_back).cloned().collect();
        for (board, is_done) in &mut self.list {
            if now.is_done(board) != later.is_done(board) {
                *is_done = now.is_done(board) == Some(true);
            }
        }
        let is_later_work = |(board, is_done): &&Entry| {
            earlier.is_done(board).is_none() && later.is_done(board).is_none_or(|was_done| *is_done && !was_done)
        };
        self.list.extend(present.iter().filter(is_later_work).cloned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode;

    /// Boards with these numbers, of which those with a tick are done.
    fn set(numbers: &str) -> Boards {
        let saved: Boards = decode(include_str!("../../../tests/fixtures/saved/boards-v1.json")).unwrap();
        let entry = |number: &str| (Board { number: number[..1].into(), ..saved.list[0].0.clone() }, number.len() > 1);
        Boards { list: numbers.split(' ').map(entry).collect(), ..Boards::default() }
    }

    #[test]
    fn a_set_that_is_opened_again_keeps_what_is_done() {
        let mut boards = set("1✓ 2 3✓");
        boards.replace(set("3 2 4").list.into_iter().map(|(board, _)| board).collect());
        assert_eq!(boards, set("3✓ 2 4"));
    }

    #[test]
    fn the_next_board_passes_over_those_that_are_done_or_faulty_and_goes_round() {
        let mut boards = set("1 2✓ 3✓ 4 5");
        boards.list[3].0.hands = Err("Line 1".into());
        assert_eq!([1, 4].map(|at| boards.next(Some(&boards.list[at].0))), [Some(4), Some(0)]);
        assert_eq!(set("1✓").next(None), None);
    }

    #[test]
    fn a_restore_adds_boards_and_ticks_and_is_taken_back_round_later_work() {
        let (before, mut after) = (set("1 2 3✓"), set("1 2 3✓"));
        after.merge(set("2✓ 3 4 5")).unwrap();
        assert_eq!(after, set("1 2✓ 3✓ 4 5"));
        let mut later = set("1✓ 2✓ 3✓ 4 5✓");
        later.unmerge(&before, &after);
        assert_eq!(later, set("1✓ 2 3✓ 5✓"));
    }

    #[test]
    fn a_replaced_set_comes_back_with_its_ticks() {
        let mut later = set("7✓ 8");
        later.unmerge(&set("1✓ 2"), &set("7 8"));
        assert_eq!(later, set("1✓ 2 7✓"));
    }
}
