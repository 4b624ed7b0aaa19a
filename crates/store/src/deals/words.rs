//! A deal and its place, in words.

use platform::words::{counted, grouped};
use shuffle_core::dealing::Goal;

use super::{
    places::Leg,
    progress::{Progress, Task},
};

impl Progress {
    /// Such as "Pass 1 of 2".
    pub fn heading(&self) -> String {
        if let Some(dealt) = self.board() {
            return format!("Board {}", dealt.board.number);
        }
        match (self.task(), self.team().map(|team| team.leg)) {
            (Task::Nothing, _) => "Done".into(),
            (Task::Swap, _) => "Swap".into(),
            (_, Some(Leg::Share)) => "Share out".into(),
            _ => format!("Pass {} of {}", self.deal.passes_done() + 1, self.deal.passes().len()),
        }
    }

    /// Such as "Card 9 of 52".
    pub fn count(&self) -> String {
        let (dealt, calls) = (self.deal.dealt(), self.deal.calls().len());
        match (self.task(), self.team()) {
            (Task::Swap | Task::Nothing, Some(team)) => {
                format!("Player {} of {}", team.player, team.together.players())
            }
            _ if self.is_charting() => format!("{} of {calls} seen", self.seen.len()),
            (Task::Deal, _) if self.deal.is_uncounted() => format!("Card {}", grouped(dealt + 1)),
            (Task::Deal, _) => format!("Card {} of {}", grouped(dealt + 1), grouped(calls)),
            (Task::Count, _) => format!("{} dealt", grouped(dealt)),
            _ => format!("All {} dealt", grouped(calls)),
        }
    }

    pub fn status(&self) -> String {
        format!("{} · {}", self.heading(), self.count())
    }

    /// What each pile of a deal of hands is called.
    pub fn holder(&self) -> &'static str {
        if self.packs || self.deal.sections().is_some() { "pack" } else { "hand" }
    }

    pub(super) fn what(&self) -> String {
        match *self.deal.goal() {
            _ if self.team().is_some() => "together".into(),
            Goal::Share(_) => "together".into(),
            Goal::Shuffle | Goal::Uncounted => "a shuffle".into(),
            Goal::Hands(hands, each) | Goal::Packs(hands, each, _) => {
                format!("{} of {each}", counted(hands, self.holder()))
            }
            Goal::Top(top) | Goal::TopOnly(top) => format!("the top {}", grouped(top)),
            Goal::Arrange => "a chosen order".into(),
            Goal::Sort => "a face-up sort".into(),
            Goal::Board => "a bridge board".into(),
        }
    }
}
