//! The reader's stages, from text to orders.

use itertools::Itertools;

use super::{
    census,
    direction::Direction,
    formats, jokers,
    listing::{Listing, Setting},
    positions::{self, Ordering},
    problem::{Fault, Problem},
    reading::{Basis, Order, Part, Passage, Source},
    several, slips,
    vocabulary::Alphabet,
    words,
};
use crate::{Card, Deck, DeckError};

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 100_000;

pub(super) fn orders(text: &str, source: Source) -> Result<Vec<Order>, Problem> {
    let orders = read(text, source, |listing, alphabet| {
        let decks = several::decks(listing);
        let whole = orders_of(listing, Direction::of(listing), alphabet);
        if decks.is_empty() {
            return whole;
        }
        // What is said of one deck's direction may be meant of all.
        let in_doubt =
            decks.iter().any(|deck| matches!(Direction::of(deck), Direction::BottomFirst | Direction::Unclear));
        let read_deck = |deck| match Direction::of(deck) {
            Direction::Unsaid if in_doubt => orders_of(deck, Direction::Unclear, alphabet),
            direction => orders_of(deck, direction, alphabet),
        };
        let mut orders: Vec<Order> = match decks.iter().map(read_deck).flatten_ok().try_collect() {
            Ok(orders) => orders,
            Err(problem) => return whole.or(Err(problem)),
        };
        let together = |order: Order| Order { basis: Basis { part: Part::Together, ..order.basis }, ..order };
        orders.extend(whole.into_iter().flatten().filter(|_| decks.len() > 1).map(together));
        Ok(orders)
    })?;
    let mut orders = orders.into_iter().unique_by(|order| order.deck.cards().to_vec()).collect_vec();
    if let [only] = &mut orders[..] {
        only.basis.part = Part::Whole;
    }
    Ok(orders.into_iter().flat_map(jokers::readings).collect())
}

pub(super) fn cards(text: &str) -> Result<Vec<Card>, Problem> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let readings = read(text, Source::Typed, |listing, alphabet| {
        let orderings = checked(listing, Direction::of(listing), alphabet)?;
        Ok(orderings.iter().map(|ordering| (ordering.cards(), basis(listing, ordering, alphabet))).collect())
    })?;
    let (mut cards, bases): (Vec<_>, Vec<_>) = readings.into_iter().unique_by(|(cards, _)| cards.clone()).unzip();
    if cards.len() == 1 { Ok(cards.remove(0)) } else { Err(Fault::Ambiguous(bases).into()) }
}

/// What `finish` makes of each way to take the text's words. A way that fails is dropped, unless all do.
fn read<T>(
    text: &str,
    source: Source,
    finish: impl Fn(&Listing, &Alphabet) -> Result<Vec<T>, Problem>,
) -> Result<Vec<T>, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Fault::TooLong.into());
    }
    if text.contains('\0') {
        return Err(Fault::NotText.into());
    }
    let text = words::tidied(text);
    let from_stackview = source == Source::StackView || text.to_ascii_lowercase().contains("backdesign=");
    let (mut found, mut first_problem) = (Vec::new(), None);
    for alphabet in formats::alphabets(&text) {
        for listings in formats::listings(&text, alphabet, from_stackview) {
            let finished = |listings: Vec<Listing>| {
                listings.iter().map(|listing| finish(listing, alphabet)).flatten_ok().try_collect()
            };
            match listings.and_then(finished) {
                Ok::<Vec<T>, _>(readings) => found.extend(readings),
                Err(problem) => _ = first_problem.get_or_insert(problem),
            }
        }
    }
    match first_problem.filter(|_| found.is_empty()) {
        Some(problem) if text.trim_end().contains('\n') => Err(problem),
        Some(problem) => Err(problem.fault().clone().into()),
        None => Ok(found),
    }
}

/// A listing's orderings, once every word of it is accounted for.
fn checked<'a>(listing: &'a Listing, direction: Direction, alphabet: &Alphabet) -> Result<Vec<Ordering<'a>>, Problem> {
    if listing.entries.len() > Deck::MAX_CARDS {
        return Err(Fault::Deck(DeckError::Size(listing.entries.len())).into());
    }
    slips::check(listing, alphabet)?;
    if listing.entries.is_empty() {
        return Err(Fault::NoCards(listing.asides.first().map(|aside| aside.text.clone()).unwrap_or_default()).into());
    }
    positions::orderings(listing, direction)
}

fn orders_of(listing: &Listing, direction: Direction, alphabet: &Alphabet) -> Result<Vec<Order>, Problem> {
    let order = |ordering: Ordering| {
        let cards = ordering.cards();
        census::check(&cards).map_err(|(fault, place)| fault.at(ordering.entries[place.index()].line))?;
        Ok(Order {
            missing: census::missing(&cards),
            deck: cards.try_into().map_err(Fault::Deck)?,
            passed_over: passed_over(listing, &ordering),
            basis: basis(listing, &ordering, alphabet),
        })
    };
    checked(listing, direction, alphabet)?.into_iter().map(order).collect()
}

fn basis(listing: &Listing, ordering: &Ordering, alphabet: &Alphabet) -> Basis {
    Basis {
        part: listing.part.clone(),
        sequence: ordering.sequence.clone(),
        letters: alphabet.language,
        ..Basis::default()
    }
}

fn passed_over(listing: &Listing, ordering: &Ordering) -> Vec<Passage> {
    let unused = listing.columns.iter().enumerate().filter(|&(at, _)| ordering.column != Some(at));
    let columns = unused.filter_map(|(at, column)| {
        let line = listing.entries.iter().find(|entry| entry.number(at).is_some())?.line;
        let numbers = || listing.entries.iter().filter_map(|entry| entry.number(at)).take(3).join(", ") + "…";
        Some(Passage { line, text: column.heading.clone().unwrap_or_else(numbers), is_column: true })
    });
    let asides = listing.asides.iter().filter(|aside| aside.setting != Setting::Filler);
    let asides = asides.map(|aside| Passage {
        line: aside.line,
        text: aside.text.clone(),
        is_column: aside.setting == Setting::Column,
    });
    columns.chain(asides).sorted_by_cached_key(|passage| passage.line).collect()
}
