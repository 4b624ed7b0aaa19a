//! Ranges such as `A-KH`, `KS to AS` and `1-26`.

use itertools::Itertools;

use super::{
    row::{Item, Kind, Row, between},
    vocabulary::rank_of,
};
use crate::{Card, Rank};

/// The rows with each range of cards written out, and no dashes left.
pub(super) fn expanded(mut rows: Vec<Row>) -> Vec<Row> {
    let dashes_are_ranges = !dashes_separate(&rows);
    for row in &mut rows {
        let (mut items, mut rest) = (Vec::new(), &row.items[..]);
        while let [first, after @ ..] = rest {
            rest = after;
            if let [mark, last, after @ ..] = rest
                && (mark.kind == Kind::To || mark.kind == Kind::Dash && dashes_are_ranges)
                && (last.is_card() || !starts_note(first, after))
                && let Some(kinds) = range(first.kind, last.kind)
            {
                items.extend(kinds.into_iter().map(|kind| Item { kind, start: first.start, end: last.end }));
                rest = after;
                continue;
            }
            match first.kind {
                Kind::Dash => {}
                Kind::Rank(_) | Kind::To => items.push(Item { kind: Kind::Word, ..*first }),
                _ => items.push(*first),
            }
        }
        row.items = items;
    }
    rows
}

/// In `7C - a peg word` the “a” is no ace.
fn starts_note(first: &Item, after: &[Item]) -> bool {
    first.is_card() && after.first().is_some_and(|next| next.is_word())
}

fn range(first: Kind, last: Kind) -> Option<Vec<Kind>> {
    let suit = match (first, last) {
        (Kind::Number(from), Kind::Number(to)) => return Some(vec![Kind::Span(from, to)]),
        (Kind::Card(Card::Playing(_, suit)), Kind::Card(Card::Playing(_, other))) if suit != other => return None,
        (Kind::Card(Card::Playing(_, suit)), _) | (_, Kind::Card(Card::Playing(_, suit))) => suit,
        _ => return None,
    };
    let ranks = between(rank(first)?.value().into(), rank(last)?.value().into()).filter_map(rank_of);
    Some(ranks.map(|rank| Kind::Card(Card::Playing(rank, suit))).collect())
}

fn rank(kind: Kind) -> Option<Rank> {
    match kind {
        Kind::Card(Card::Playing(rank, _)) | Kind::Rank(rank) => Some(rank),
        Kind::Number(number @ 1..=13) => rank_of(number),
        _ => None,
    }
}

/// Dashes also separate cards (`AH-2H-7C`), and positions from cards (`1-4C`).
/// One dash that must be a separator makes all of them so.
fn dashes_separate(rows: &[Row]) -> bool {
    use Kind::{Dash, Number};
    let has_cards = rows.iter().any(|row| row.cards().count() > row.items.iter().filter(|item| item.is_word()).count());
    let has_note = |row: &&Row| {
        row.items.iter().tuple_windows().any(|(card, dash, word)| card.is_card() && dash.kind == Dash && word.is_word())
    };
    if 2 * rows.iter().filter(has_note).count() > rows.len().max(2) {
        return true;
    }
    let mut beside_cards = Vec::new();
    for row in rows {
        // Titles and notes have dashes of their own.
        let label = (0..row.items.len()).find(|&at| row.gap(at).contains(':')).unwrap_or(0);
        let kinds =
            row.items[label..].iter().map(|item| item.kind).take_while(|&kind| kind != Kind::Word).collect_vec();
        for at in 0..kinds.len() {
            match kinds[at..] {
                // Among cards this is a date.
                [Number(_), Dash, Number(_), Dash, ..] if has_cards => {}
                [Kind::Card(_) | Number(_), Dash, Kind::Card(_) | Number(_), Dash, _, ..] => return true,
                [from @ Kind::Card(_), Dash, to @ Kind::Card(_), ..] if from == to || range(from, to).is_none() => {
                    return true;
                }
                [Number(number), Dash, Kind::Card(_), ..] | [Kind::Card(_), Dash, Number(number), ..] => {
                    beside_cards.push(number);
                }
                _ => {}
            }
        }
    }
    let count = beside_cards.len() as u32;
    beside_cards.iter().any(|number| !(1..=13).contains(number))
        || count > 1 && (1..=count).all(|number| beside_cards.contains(&number))
}
