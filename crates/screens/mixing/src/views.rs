//! The screen's views, grouped by the question that they answer.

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

/// In the order of the navigation.
pub const VIEWS: Choices<View> = Choices(&[
    (View::Curves, "", "Curves"),
    (View::Meanings, "meanings", "Meanings"),
    (View::Rising, "rising", "Rising sequences"),
    (View::TopToRandom, "top-to-random", "Top to random"),
    (View::Lab, "lab", "Shuffle lab"),
    (View::Test, "test", "Your shuffle"),
    (View::Shelves, "shelves", "Shelf machines"),
    (View::Clump, "clump", "Clump of lands"),
    (View::Guess, "guess", "Guessing game"),
    (View::Jordan, "jordan", "Jordan’s trick"),
    (View::Papers, "papers", "The papers"),
]);

/// Each question with the views that answer it.
pub const QUESTIONS: [(&str, &[View]); 4] = [
    ("How many shuffles?", &[View::Curves, View::Meanings, View::Rising, View::TopToRandom]),
    ("Is my way good enough?", &[View::Lab, View::Test, View::Shelves]),
    ("What if it is too few?", &[View::Clump, View::Guess, View::Jordan]),
    ("Says who?", &[View::Papers]),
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
    fn every_view_answers_one_question() {
        let asked: Vec<View> = QUESTIONS.iter().flat_map(|(_, views)| views.iter().copied()).collect();
        assert_eq!(asked, VIEWS.0.iter().map(|&(view, ..)| view).collect::<Vec<_>>());
    }
}
