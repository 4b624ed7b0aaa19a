//! The view's sentences.

use std::cmp::Ordering;

use charts::numbers::fixed;
use platform::words::counted;
use shuffle_core::{Card, mixing::Game};

use super::state::{Round, Turn};

pub const STRATEGY: &str = "Cross each card off the starting order as it is seen, and guess the first card of the \
    longest run that is left, the topmost on a tie. After a cut, guess the first card at random, and then read the \
    starting order as a ring that begins at the card which turned up. From two riffles on, the strategy is not \
    quite the best.";

pub fn title(turns: &[Turn]) -> String {
    let score = |guess: fn(&Turn) -> Card| turns.iter().filter(|turn| guess(turn) == turn.turned_up).count();
    let (yours, theirs) = (score(|turn| turn.yours), score(|turn| turn.strategy));
    let progress = match (Game::CARDS as usize - turns.len(), yours.cmp(&theirs)) {
        (0, Ordering::Greater) => "You win.".into(),
        (0, Ordering::Equal) => "It is a draw.".into(),
        (0, Ordering::Less) => "McGrath’s strategy wins.".into(),
        (left, _) => format!("{} to go.", counted(left, "card")),
    };
    format!("You {yours}, McGrath {theirs}. {progress}")
}

pub fn lede(round: &Round) -> String {
    format!(
        "The deck began in the order below, and has had {}{}. Pick the card that you think comes next. \
         With a random deck you would get {} right, on average.",
        counted(round.riffles, "riffle"),
        if round.cut { " and a cut" } else { "" },
        fixed(Game::random_score(), 2),
    )
}

pub fn spoken(Turn { turned_up, yours, strategy }: Turn) -> String {
    let verdict = |guess| if guess == turned_up { "rightly" } else { "wrongly" };
    format!(
        "It was the {}. You guessed {}. McGrath guessed the {}, {}.",
        turned_up.name(),
        verdict(yours),
        strategy.name(),
        verdict(strategy),
    )
}
