//! The view's sentences, and the rows of its tables.

use charts::numbers::{brief, fixed, short};
use itertools::{Itertools, izip};
use platform::words::{counted, counted_as, grouped};
use shuffle_core::{
    Card, Deck, Stack,
    mixing::{Finding, Judgement, TrialError},
    notation::Order,
};
use store::shuffle_tests::{MOST_POOLED, Tested};

pub const INVITATION: &str = "Test your shuffle";
pub const HOW: &str = "Put real cards in the starting order that is given below, shuffle them as you usually do, and \
    enter the result from the top down. Too few rising sequences give a weak shuffle away.";
pub const OWN_ORDER: &str = "My own order";
pub const FIT: &str = "How many riffles does it look like?";

/// An order as its runs, such as "ace to king of hearts", if it is all long runs; or else card by card.
pub fn starting_order(order: &Deck) -> String {
    let neighbours = |a: &Card, b: &Card| match (a, b) {
        (Card::Playing(a, suit), Card::Playing(b, other)) => suit == other && a.value().abs_diff(b.value()) == 1,
        _ => false,
    };
    let run = |run: &[Card]| match run {
        [Card::Playing(first, _), _, .., last] => Some(format!("{} to {}", first.name(), last.name())),
        _ => None,
    };
    let runs: Option<Vec<String>> = order.cards().chunk_by(neighbours).map(run).collect();
    let cards = runs.map_or_else(|| order.cards().iter().join(" "), |runs| runs.join(", "));
    format!("Before you shuffle, from the top: {cards}.")
}

pub fn entered(cards: usize, of: usize) -> String {
    match (cards, of) {
        (_, 0) => "Give your starting order, and its cards will be here to tap.".into(),
        (0, _) => "Tap the cards in their shuffled order, top card first.".into(),
        _ => format!("{cards} of {of} entered"),
    }
}

/// Why a deck cannot be counted from `start`.
pub fn refusal(why: &TrialError, start: &Deck, shuffled: &Order) -> String {
    match (why, shuffled.shortfall()) {
        (TrialError::Missing(..), Some(shortfall)) if start.cards().len() == 52 => {
            format!("Shuffled order: {shortfall}")
        }
        _ => format!("The {why}."),
    }
}

pub fn title(judgement: &Judgement) -> String {
    let finding = match judgement.finding {
        Finding::TooFew => "too few",
        Finding::UnusuallyMany => "unusually many",
        Finding::NotCaught => "not caught out",
    };
    format!("{} in {}: {finding}", counted(judgement.total, "rising sequence"), decks(judgement))
}

pub fn lede(judgement: &Judgement) -> String {
    let meaning = match judgement.finding {
        Finding::TooFew => "That is under 5%, so the starting order still shows.",
        Finding::UnusuallyMany => {
            "Neither riffles nor chance often give so many. Were the cards entered from the bottom up?"
        }
        Finding::NotCaught => {
            "That is no evidence against your shuffle, but it does not prove that the cards are random."
        }
    };
    format!(
        "Random cards would have {} rising sequences on average, and {} or fewer with chance p = {}. {meaning}",
        short(judgement.random_total),
        grouped(judgement.total),
        brief(judgement.log10_p_value),
    )
}

pub fn decks(judgement: &Judgement) -> String {
    counted(judgement.log10_p_values_alone.len(), "deck")
}

pub fn fit(judgement: &Judgement) -> String {
    let likeliest = match judgement.best_fit() {
        Some(best) => format!(
            "The best fit is {}, after which this result is {} times as likely as with random cards.",
            counted(best, "riffle"),
            brief(judgement.log10_likelihood_ratios[best as usize]),
        ),
        None => "No number of riffles fits better than perfectly random cards do.".into(),
    };
    likeliest + " The model is of riffles alone: a cut can add one rising sequence, and other shuffles many."
}

pub fn deck_rows(decks: &[Tested], judgement: &Judgement) -> Vec<Vec<String>> {
    let start = |start: &Deck| Stack::all().iter().find(|stack| stack.deck() == *start).map_or(OWN_ORDER, Stack::name);
    let row = |(number, deck, &log10_p): (u32, &Tested, &f64)| {
        let [number, cards, rising] = [number, deck.trial().cards(), deck.trial().rising_sequences()].map(grouped);
        vec![number, cards, rising, brief(log10_p), deck.start().map_or("Not kept", start).into()]
    };
    izip!(1.., decks, &judgement.log10_p_values_alone).map(row).collect()
}

/// What the verdict on these saved decks leaves out, if anything.
pub fn caveat(saved: &[Tested]) -> Option<String> {
    let counts = saved.iter().filter(|deck| deck.start().is_none()).count();
    let sentences = [
        (counts > 0).then(|| {
            let decks = counted_as(counts, "deck was", "decks were");
            format!("{decks} saved as a count alone, which cannot be recounted from another starting order.")
        }),
        (saved.len() > MOST_POOLED)
            .then(|| format!("The latest {MOST_POOLED} of your {} decks are pooled.", saved.len())),
    ];
    Some(sentences.into_iter().flatten().join(" ")).filter(|caveat| !caveat.is_empty())
}

pub fn power(judgement: &Judgement) -> String {
    let Some(critical) = judgement.critical_total else {
        return "With so few cards the test can never fail a shuffle. Add more decks.".into();
    };
    let is_alone = judgement.log10_p_values_alone.len() == 1;
    format!(
        "A shuffle is caught out if {} {} or fewer rising sequences. That happens to random cards {}% of the time. \
         {}The table shows how often a weak shuffle would be caught. More decks, each from the starting order, \
         sharpen the test.",
        if is_alone { "the deck has" } else { "the decks together have" },
        grouped(critical),
        fixed(100.0 * judgement.size, 1),
        if is_alone { "One deck proves little. " } else { "" },
    )
}

pub fn power_rows(judgement: &Judgement) -> Vec<Vec<String>> {
    (3..=10).map(|riffles| vec![grouped(riffles), fixed(100.0 * judgement.powers[riffles], 0) + "%"]).collect()
}
