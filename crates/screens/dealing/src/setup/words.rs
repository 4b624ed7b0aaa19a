//! The set-up's sentences.

use platform::words::{Choices, counted, grouped};
use shuffle_core::dealing::{Goal, Layout};

use crate::{
    offer::{Cost, Obstacle, Offer},
    state::{State, Wish},
    words,
};

pub const WISHES: Choices<Wish> = Choices(&[
    (Wish::All, "all", "Shuffle all"),
    (Wish::Top, "top", "Only the top"),
    (Wish::Hands, "hands", "Hands or packs"),
    (Wish::Together, "together", "Together"),
    (Wish::Arrange, "arrange", "Arrange in a chosen order"),
]);

pub fn lede(wish: Wish) -> &'static str {
    match wish {
        Wish::All => "Deal a real deck to a few piles as called, and gather them. It ends perfectly random.",
        Wish::Top => "The top cards end perfectly random. The rest are dealt once, and can be shuffled later.",
        Wish::Hands => "One pass and no gather: each pile is a hand or pack of randomly chosen cards.",
        Wish::Together => "Share one deck out, with a phone each. It ends perfectly random, far sooner.",
        Wish::Arrange => "Deal a real deck to a few piles as called, and gather them. It ends in your chosen order.",
    }
}

/// The cards moved and the time, in a few words.
pub fn cost(state: &State) -> String {
    let offer = match Offer::of(state) {
        Ok(offer) => offer,
        Err(Obstacle::Uncounted) => return "Needs a count".into(),
        Err(_) => return "Does not fit".into(),
    };
    let Cost { moves, seconds } = offer.cost(offer.layout, &state.usual);
    let time = words::time(seconds).replace("minutes", "min").replace("minute", "min").replace("seconds", "s");
    let (most, each) =
        (if state.is_uncounted() { "≤ " } else { "" }, if offer.together.is_some() { " each" } else { "" });
    format!("{most}{} moved{each} · {time}", grouped(moves))
}

pub fn summary(offer: &Offer, state: &State) -> String {
    let (cards, layout) = (offer.request.cards(), offer.layout);
    let about = |cards: usize, piles: usize| format!("Piles about {} high", counted(cards.div_ceil(piles), "card"));
    let (piles, rest) = match offer.request.goal() {
        _ if state.is_uncounted() => {
            (format!("Deal until the deck runs out. There is room for {}", counted(layout.holds(), "card")), 0)
        }
        Goal::Hands(hands, each) => (format!("Piles {} high", counted(each, "card")), cards - hands * each),
        Goal::Top(top) if offer.request.rest(layout).is_some() => (about(top, layout.piles() - 1), cards - top),
        _ => (about(cards, layout.piles()), 0),
    };
    let rest = if rest == 0 { String::new() } else { format!(", and {} for the rest", grouped(rest)) };
    let Cost { moves, seconds } = offer.cost(layout, &state.usual);
    let most = if state.is_uncounted() { "up to " } else { "" };
    format!("{piles}{rest}. {} You move {most}{}.", words::duration(seconds, &state.usual), counted(moves, "card"))
}

/// An alternative layout, on three lines.
pub fn choice(offer: &Offer, layout: Layout, state: &State) -> String {
    let time = words::time(offer.cost(layout, &state.usual).seconds);
    format!("{}\n{}\n{time}", words::passes(layout.passes()), counted(layout.piles(), "pile"))
}
