//! Tells the rows of a list from titles and remarks, which may mention a card too.

use std::collections::HashSet;

use super::{
    census,
    direction::is_end_label,
    row::{Item, Kind, Row, is_wordy},
};
use crate::Card;

/// Takes for a word any card within a label, as in `Cut to 4C: 4C 2H 7D` or `const AS = [...]`.
pub(super) fn quieten_labels(rows: &mut [Row]) {
    for row in rows {
        let Some(end) = (1..row.items.len()).find(|&at| row.gap(at).contains([':', '='])) else { continue };
        let (label, list) = row.items.split_at_mut(end);
        if label[0].is_word()
            && is_wordy(label)
            && !is_wordy(list)
            && list.iter().filter(|item| item.is_card()).count() > 1
        {
            label.iter_mut().filter(|item| item.is_card()).for_each(|item| item.kind = Kind::Word);
        }
    }
}

/// For each row, whether its cards are part of the list.
///
/// A row that only mentions a card is left out if most rows are plainer. Should that card be missing from the rest,
/// the search for slips refuses the text.
pub(super) fn listed(rows: &[Row]) -> Vec<bool> {
    let mentions: Vec<bool> = rows.iter().map(is_mention).collect();
    let of_kind = |mention: bool| rows.iter().zip(&mentions).filter(move |(_, is)| **is == mention).map(|(row, _)| row);
    let plain: Vec<Card> = of_kind(false).flat_map(Row::cards).collect();
    let known: HashSet<Card> = plain.iter().copied().filter(|&card| card != Card::Joker).collect();
    let is_fresh = |row: &Row| row.cards().any(|card| !known.contains(&card));
    let is_wordlike = |row: &Row| row.items.iter().filter(|item| item.is_card()).all(|item| row.is_wordlike(item));
    let fresh = of_kind(true).filter(|row| is_fresh(row)).count();
    let mentions_are_the_list = fresh > plain.len().max(1);
    let in_lower_case = 4 * of_kind(true).filter(|row| is_wordlike(row)).count() > fresh + 4;
    let has_plain_cards = |at: &usize| !mentions[*at] && rows[*at].first_card().is_some();
    let inside =
        (0..rows.len()).find(has_plain_cards).unwrap_or(0)..(0..rows.len()).rfind(has_plain_cards).unwrap_or(0);
    let numbered = 2 * rows.iter().filter(|row| is_numbered(row)).count() > plain.len();
    let is_listed = |(at, row): (usize, &Row)| match mentions[at] {
        false => row.first_card().is_some(),
        true if mentions_are_the_list => in_lower_case || !is_wordlike(row),
        true if !is_fresh(row) => false,
        true => numbered && is_numbered(row) || row.items[0].is_card() && inside.contains(&at) || names_an_end(row),
    };
    rows.iter().enumerate().map(is_listed).collect()
}

/// Takes for words the cards within notes, as in `1. JS - two hearts entwined`, where the list has no need of them.
pub(super) fn quieten_notes(rows: &mut [Row], listed: &[bool]) {
    let note_start = |row: &Row| {
        let first = row.first_card()?;
        let word = first + row.items[first..].iter().position(Item::is_word)?;
        Some(if row.gap(first + 1).contains(['-', '–', '—']) { first + 1 } else { word })
    };
    let list = || rows.iter().zip(listed).filter(|(_, listed)| **listed).map(|(row, _)| row);
    let before_notes = list().flat_map(|row| &row.items[..note_start(row).unwrap_or(row.items.len())]);
    let is_complete = census::is_complete(&before_notes.filter_map(Item::card).collect::<Vec<_>>());
    let in_notes: usize =
        list().filter_map(|row| Some(row.items[note_start(row)?..].iter().filter(|item| item.is_card()).count())).sum();
    // One line with a great many cards in its notes holds a second deck.
    let are_notes = is_complete && (list().count() > 13 || in_notes < 13);
    for row in rows {
        let (Some(first), Some(start)) = (row.first_card(), note_start(row)) else { continue };
        for at in first + 1..row.items.len() {
            let starts_phrase = row.items.get(at + 1).is_some_and(Item::is_word) && row.gap(at + 1) == " ";
            let is_a_word = starts_phrase && row.is_wordlike(&row.items[at]) && (at >= start || row.is_set_off(at));
            if row.items[at].is_card() && (is_a_word || are_notes && at >= start) {
                row.items[at].kind = Kind::Word;
            }
        }
    }
}

/// Whether a row has as many other words as cards, and nothing sets its first card apart from them.
fn is_mention(row: &Row) -> bool {
    let Some(first) = row.first_card() else { return false };
    let (lead, rest) = row.items.split_at(first);
    if lead.iter().any(Item::is_word) {
        let is_labelled = row.is_set_off(first) && rest.iter().filter(|item| item.is_card()).count() > 1;
        return is_wordy(if is_labelled { rest } else { &row.items });
    }
    rest.get(1).is_some_and(Item::is_word)
        && row.gap(first + 1).trim_matches([' ', '\u{a0}']).is_empty()
        && is_wordy(rest)
}

fn is_numbered(row: &Row) -> bool {
    row.items.first().is_some_and(Item::is_number) && row.first_card().is_some()
}

/// As in `Top: AS`.
fn names_an_end(row: &Row) -> bool {
    let words: Vec<&str> = row.items.iter().filter(|item| item.is_word()).map(|item| row.text(&[*item])).collect();
    is_end_label(&words.join(" "))
}
