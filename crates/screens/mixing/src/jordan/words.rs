//! The view's sentences.

use platform::words::{counted, counted_as, listed};
use shuffle_core::Card;

use super::state::{GUESSES, State, Tally};

pub fn title(state: &State) -> String {
    match state.guesses().len() {
        _ if state.is_found() => format!("Yes: the {}", state.moved().name()),
        _ if state.is_over() => format!("It was the {}", state.moved().name()),
        0 => "Which card was moved?".into(),
        made => format!("Not that one: {} left", guesses(GUESSES - made)),
    }
}

pub fn lede(state: &State) -> String {
    if state.is_over() {
        let [before, after] = state.old_neighbours().map(Card::name);
        let method = match state.trick().guesses_needed() {
            1 => "Jordan’s method finds it at the first guess".into(),
            needed => format!("Jordan’s method needs {}", guesses(needed as usize)),
        };
        return format!("It began between the {before} and the {after}, which are left bright. {method}.");
    }
    format!(
        "The deck began in order, and had {} and a cut. Its top card went into the middle, and it was cut again. \
         Tap the card that has lost its place.",
        counted(state.deal().riffles, "riffle")
    )
}

pub fn starting_order() -> String {
    let suits = Card::standard().filter_map(|card| match card {
        Card::Playing(rank, suit) if rank.value() == 1 => Some(suit.name()),
        _ => None,
    });
    format!("The order was ace to king of {}.", listed(suits))
}

pub fn tally(Tally { played, player, method }: Tally) -> String {
    format!("Found within {}: {player} of {played} by you, and {method} by the method.", guesses(GUESSES))
}

pub fn guesses(count: usize) -> String {
    counted_as(count, "guess", "guesses")
}

/// A column of Table 2.
pub fn column(riffles: Option<u32>) -> String {
    riffles.map_or("a random deck".into(), |riffles| counted(riffles, "riffle"))
}
