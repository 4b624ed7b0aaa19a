//! Finds the decks of a text that holds several: one under another, or side by side.

use std::{collections::HashSet, ops::Range};

use itertools::Itertools;

use super::{
    census,
    headings::Heading,
    listing::{Aside, Entry, Listing, Setting},
    reading::Part,
};
use crate::Card;

const MOST_DECKS: usize = 50;
/// Beside a whole deck, a list of up to this many of its cards is a remark on it.
const MOST_REMARKED: usize = 13;

/// The separate decks, or none if the cards do not fall apart into decks.
pub(super) fn decks(listing: &Listing) -> Vec<Listing> {
    let stretches = stretches(listing);
    if !(2..=MOST_DECKS).contains(&stretches.len()) {
        return side_by_side(listing);
    }
    let decks = stretches.into_iter().zip(1..).map(|(stretch, nth)| part(listing, stretch, nth)).collect_vec();
    if !decks.iter().any(|deck| census::is_complete(&deck.cards())) {
        return decks;
    }
    let (mut decks, remarks): (Vec<_>, Vec<_>) = decks.into_iter().partition(|deck| deck.entries.len() > MOST_REMARKED);
    let as_aside = |remark: &Listing| {
        let words = remark.asides.iter().map(|aside| aside.text.clone());
        let text = words.chain(remark.cards().iter().map(Card::to_string)).join(" ");
        Aside { text, line: remark.entries[0].line, after: 1, setting: Setting::Comment }
    };
    decks.iter_mut().for_each(|deck| deck.asides.extend(remarks.iter().map(as_aside)));
    if let [only] = &mut decks[..] {
        only.part = listing.part.clone();
    }
    decks
}

/// A deck ends at a heading, or at a blank line once it is whole, if the cards that come next are its own again.
fn stretches(listing: &Listing) -> Vec<Range<usize>> {
    let entries = &listing.entries;
    let heads = |aside: &&Aside| !matches!(aside.setting, Setting::Note | Setting::Filler) && !listing.trails(aside);
    let headed: HashSet<usize> = listing.asides.iter().filter(heads).map(|aside| aside.after).collect();
    let is_headed = |at: usize| headed.contains(&at) || entries[at].number(0) == Some(1);
    let breaks = (0..entries.len()).filter(|&at| at == 0 || is_headed(at) || entries[at].after_blank);
    let repeats = |entries: &[Entry], seen: &HashSet<Card>| {
        let cards = || entries.iter().map(|entry| entry.card).filter(|&card| card != Card::Joker);
        2 * cards().filter(|card| seen.contains(card)).count() > cards().count()
    };
    let (mut starts, mut seen) = (vec![0], HashSet::new());
    for (start, end) in breaks.chain([entries.len()]).tuple_windows() {
        if (is_headed(start) || seen.len() >= 52) && repeats(&entries[start..end], &seen) {
            starts.push(start);
            seen.clear();
        }
        seen.extend(entries[start..end].iter().map(|entry| entry.card));
    }
    let stretches =
        starts.into_iter().chain([entries.len()]).tuple_windows().map(|(start, end)| start..end).collect_vec();
    let cards = |stretch: &Range<usize>| entries[stretch.clone()].iter().map(|entry| entry.card).collect();
    // One card typed twice does not make two decks.
    let are_alike = |(one, next): (&Range<usize>, &Range<usize>)| {
        repeats(&entries[next.clone()], &cards(one)) || repeats(&entries[one.clone()], &cards(next))
    };
    if stretches.iter().tuple_windows().all(are_alike) { stretches } else { Vec::new() }
}

fn part(listing: &Listing, stretch: Range<usize>, nth: usize) -> Listing {
    let is_within = |aside: &&Aside| {
        let belongs_before = listing.trails(aside) || aside.after == listing.entries.len();
        stretch.contains(&(aside.after - usize::from(belongs_before)))
    };
    let moved = |aside: &Aside| Aside { after: aside.after - stretch.start, ..aside.clone() };
    let asides = listing.asides.iter().filter(is_within).map(moved).collect_vec();
    let names = |aside: &&Aside| {
        let is_column_heading = aside
            .text
            .split([',', ' ', '\t'])
            .filter(|word| !word.is_empty())
            .all(|word| Heading::of(word) != Heading::Unknown);
        aside.after == 0 && aside.setting != Setting::Column && !is_column_heading
    };
    let heading =
        asides.iter().rfind(names).map(|aside| aside.text.trim_matches(['#', '/', '*', '=', ':', ' ']).to_owned());
    let part = heading.map_or(Part::Nth(nth), Part::Headed);
    Listing { entries: listing.entries[stretch].to_vec(), columns: listing.columns.clone(), asides, part }
}

/// Rows of two or more cards, in which each column is a whole deck.
fn side_by_side(listing: &Listing) -> Vec<Listing> {
    let rows = listing.entries.chunk_by(|one, next| one.line == next.line).collect_vec();
    let Ok(width @ 2..=MOST_DECKS) = rows.iter().map(|row| row.len()).all_equal_value() else { return Vec::new() };
    let column = |across: usize| Listing {
        entries: rows.iter().map(|row| row[across].clone()).collect(),
        columns: listing.columns.clone(),
        asides: listing.asides.iter().map(|aside| Aside { after: aside.after / width, ..aside.clone() }).collect(),
        part: Part::Nth(across + 1),
    };
    let mut decks = (0..width).map(column).collect_vec();
    if !decks.iter().all(|deck| census::is_complete(&deck.cards())) {
        decks.clear();
    } else if decks.iter().map(Listing::cards).all_equal() {
        // Each card is written twice, by its code and by its name.
        decks.truncate(1);
        decks[0].part = listing.part.clone();
    }
    decks
}
