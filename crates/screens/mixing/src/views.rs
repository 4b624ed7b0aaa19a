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

/// Each question with the first view that answers it. Those that follow in [`VIEWS`] answer it too.
const QUESTIONS: [(View, &str); 4] = [
    (View::Curves, "How many shuffles?"),
    (View::Lab, "Is my way good enough?"),
    (View::Clump, "What if it is too few?"),
    (View::Papers, "Says who?"),
];

/// Each question with its views.
pub fn questions() -> Vec<(&'static str, Vec<View>)> {
    let begins_a_question = |view| QUESTIONS.iter().any(|&(first, _)| first == view);
    let groups = VIEWS.0.chunk_by(|_, next| !begins_a_question(next.0));
    QUESTIONS
        .iter()
        .zip(groups)
        .map(|(&(_, question), group)| (question, group.iter().map(|it| it.0).collect()))
        .collect()
}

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
        let questions = questions();
        assert_eq!(questions.iter().map(|(_, views)| views.len()).sum::<usize>(), VIEWS.0.len());
        assert!(questions.iter().zip(QUESTIONS).all(|((_, views), (first, _))| views[0] == first));
    }
}
