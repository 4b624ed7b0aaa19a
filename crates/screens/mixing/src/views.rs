//! The screen's views, under their tabs.

use platform::{
    route::{Link, Screen},
    words::Choices,
};
use shuffle_core::{
    Count,
    mixing::{RiffleModel, TopToRandom},
};

use super::settings::RISING_CARDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Story,
    Curves,
    Meanings,
    Rising,
    TopToRandom,
    Lab,
    Test,
    Shelves,
    Clump,
    Guess,
    Jordan,
    Papers,
}

/// The curves come first, since `#/mixing` names no view.
pub const VIEWS: Choices<View> = Choices(&[
    (View::Curves, "", "Curves"),
    (View::Story, "why", "The story"),
    (View::Rising, "rising", "Rising sequences"),
    (View::Meanings, "meanings", "Meanings"),
    (View::Lab, "lab", "The lab"),
    (View::Test, "test", "A real deck"),
    (View::Shelves, "shelves", "Shelf machines"),
    (View::Clump, "clump", "Clump of lands"),
    (View::Guess, "guess", "Guessing game"),
    (View::Jordan, "jordan", "Jordan’s trick"),
    (View::Papers, "papers", "The papers"),
    (View::TopToRandom, "top-to-random", "Top to random"),
]);

/// Each tab with its views. It opens on the first.
pub const TABS: [(&str, &[View]); 4] = [
    ("Why seven", &[View::Story, View::Curves, View::Rising, View::Meanings]),
    ("Test my shuffle", &[View::Lab, View::Test, View::Shelves, View::Clump]),
    ("Games", &[View::Guess, View::Jordan]),
    ("Sources", &[View::Papers, View::TopToRandom]),
];

impl View {
    /// The view with no settings.
    pub fn link(self) -> Link {
        Link::to(Screen::Mixing).at(VIEWS.name(self))
    }

    /// Its name, which also heads it until it has an answer.
    pub fn label(self) -> String {
        VIEWS.label(self).into()
    }

    /// The deck sizes of a view that hands its `cards` on to the next one visited, and takes them from the last.
    pub fn shared_cards(self) -> Option<Count> {
        match self {
            Self::Curves | Self::Meanings => Some(RiffleModel::CARDS),
            Self::Rising => Some(RISING_CARDS),
            Self::TopToRandom => Some(TopToRandom::CARDS),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_view_is_under_one_tab() {
        for (view, ..) in VIEWS.0 {
            assert_eq!(TABS.iter().filter(|(_, views)| views.contains(view)).count(), 1, "{view:?}");
        }
    }
}
