//! Reads free text: rows of cards, with positions, labels and notes.

use super::{
    census,
    listing::{Entry, Listing, Setting},
    numbered,
    numbering::Numbering,
    problem::Problem,
    prose, rivals,
    row::{Item, Kind, Row},
    spelling::Meaning,
    vocabulary::ENGLISH,
    words::{Word, words},
};
use crate::Card;

/// In a StackView file the numbers are stack values, which have no part in the order.
pub(super) fn read(mut rows: Vec<Row>, from_stackview: bool) -> Result<Listing, Problem> {
    prose::quieten_labels(&mut rows);
    let mut listed = prose::listed(&rows);
    if !listed.contains(&true) {
        numbered::take_numbers_as_cards(&mut rows)?;
        prose::quieten_labels(&mut rows);
        listed = prose::listed(&rows);
    }
    prose::quieten_notes(&mut rows, &listed);
    let list = || rows.iter().zip(&listed).filter(|(_, listed)| **listed).map(|(row, _)| row);
    // A whole pack has proved that the right words were taken.
    if !census::is_complete(&list().flat_map(Row::cards).collect::<Vec<_>>()) {
        list().try_for_each(rivals::check)?;
    }
    let noted = list().filter(|row| row.cards().count() == 1 && row.items.iter().any(Item::is_word)).count();
    let has_notes = noted > 1 && 2 * noted > list().flat_map(Row::cards).count();

    let (mut listing, mut numbering) = (Listing::default(), Numbering::default());
    for (row, &is_listed) in rows.iter().zip(&listed) {
        if is_listed {
            let first = listing.entries.len();
            let numbers = read_row(row, has_notes, &mut listing);
            listing.entries[first].after_blank = row.line.after_blank;
            numbering.beside(row, &numbers, first, &mut listing)?;
        } else if !row.items.is_empty() && row.items.iter().all(Item::is_number) {
            numbering.apart(row, listing.entries.len());
        } else {
            listing.set_aside(row.line.text, row.line.number, Setting::Line);
        }
        let setting = if is_listed && holds_only_cards(row) { Setting::AmongCards } else { Setting::Comment };
        listing.set_aside(row.line.comment, row.line.number, setting);
    }
    numbering.finish(&mut listing, from_stackview)?;
    Ok(listing)
}

/// Adds a row's cards and words to the listing, and gives the places in the row of the numbers that are in no note.
fn read_row(row: &Row, has_notes: bool, listing: &mut Listing) -> Vec<usize> {
    let (items, line, cards) = (&row.items, row.line.number, row.cards().count());
    let after_first = items.iter().skip_while(|item| !item.is_card());
    let numbers_lead = cards > 1 && after_first.filter(|item| item.is_number()).count() + 1 == cards;
    let (mut numbers, mut at) = (Vec::new(), 0);
    while let Some(item) = items.get(at) {
        let mut end = at + 1;
        match item.kind {
            Kind::Card(card) => listing.entries.push(Entry::new(card, line)),
            Kind::Number(_) | Kind::Span(..) => numbers.push(at),
            Kind::Filler => listing.set_aside(row.text(&[*item]), line, Setting::Filler),
            _ => {
                let next_card = items[at..].iter().position(Item::is_card).map(|ahead| at + ahead);
                end = next_card
                    .map_or(items.len(), |card| card - usize::from(numbers_lead && items[card - 1].is_number()));
                let setting = match (items[..at].iter().any(Item::is_card), next_card) {
                    _ if cards == 1 && has_notes => Setting::Note,
                    (false, Some(card)) if row.is_set_off(end) || row.is_set_off(card) => Setting::Label,
                    (true, None) if cards == 1 || row.is_set_off(at) => Setting::Label,
                    (true, Some(_)) if row.gap(end).contains(':') => Setting::Label,
                    _ => Setting::AmongCards,
                };
                listing.set_aside(row.text(&items[at..end]), line, setting);
            }
        }
        at = end;
    }
    numbers
}

/// Whether a row's comment is just more of its list, as when a `#` was typed for a 3.
fn holds_only_cards(row: &Row) -> bool {
    let is_numbered = matches!(row.cards().next(), Some(Card::Numbered(_)));
    let words = words(row.line.comment.trim_start_matches(['#', '/']), ENGLISH);
    let is_card = |word: &Word| match word.meaning {
        Meaning::Number(_) => is_numbered,
        meaning => matches!(meaning, Meaning::Card(_)),
    };
    row.cards().count() > 1 && words.iter().all(is_card)
}
