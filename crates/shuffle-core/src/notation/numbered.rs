//! Decks of numbered cards: a text that lists no playing card lists these.

use std::num::NonZeroU16;

use itertools::Itertools;

use super::{
    headings::Heading,
    problem::{Fault, Problem},
    row::{Item, Kind, Row},
};
use crate::{Card, Deck};

const HIGHEST: u32 = 999;

pub(super) fn card(number: u32) -> Option<Card> {
    NonZeroU16::new(u16::try_from(number).ok().filter(|_| number <= HIGHEST)?).map(Card::Numbered)
}

/// Turns the rows' numbers into cards, but for a column of positions. Everything else becomes a word.
pub(super) fn take_numbers_as_cards(rows: &mut [Row]) -> Result<(), Problem> {
    refuse_bare_positions(rows)?;
    let positions = position_column(rows)?;
    let mut spanned = 0;
    for row in rows {
        let (mut items, is_prose) = (Vec::new(), row.items.first().is_some_and(Item::is_word));
        for (at, &item) in row.items.iter().enumerate() {
            let as_card = |number| Item { kind: card(number).map_or(Kind::Word, Kind::Card), ..item };
            match item.kind {
                Kind::Number(_) if positions == Some(at) && pair(row).is_some() => items.push(item),
                Kind::Number(number) => items.push(as_card(number)),
                Kind::Span(from, to) if !(row.gap(at + 1).contains(':') || is_prose && from.max(to) > HIGHEST) => {
                    let length = from.abs_diff(to) as usize;
                    spanned += length.min(Deck::MAX_CARDS);
                    // A text may hold several decks, but a few bytes of ranges must not make millions of cards.
                    if length >= Deck::MAX_CARDS || spanned > 50 * Deck::MAX_CARDS {
                        return Err(Fault::RangeTooLong(row.text(&[item]).into()).at(row.line.number));
                    }
                    items.extend(item.numbers().map(as_card));
                }
                _ => items.push(Item { kind: Kind::Word, ..item }),
            }
        }
        row.items = items;
    }
    Ok(())
}

/// Refuses numbers that only count the rows, under headings which call them positions and name no cards.
fn refuse_bare_positions(rows: &[Row]) -> Result<(), Problem> {
    let Some(top) = rows.iter().position(|row| row.items.first().is_some_and(Item::is_number)) else { return Ok(()) };
    let Some(head) = rows[..top].last() else { return Ok(()) };
    let has = |heading| head.line.words.iter().any(|word| Heading::of(word.text) == heading);
    let leads = rows[top..].iter().filter_map(|row| row.items.first()?.numbers().next()).collect_vec();
    let counts_rows =
        leads.len() > 1 && leads.iter().tuple_windows().all(|(one, next)| one.checked_add(1) == Some(*next));
    let is_heading = head.line.words.len() == rows[top].items.len() && has(Heading::Position);
    match counts_rows && is_heading && !has(Heading::Card) && !has(Heading::Number) {
        true => Err(Fault::NoCardColumn.at(head.line.number)),
        false => Ok(()),
    }
}

fn pair(row: &Row) -> Option<[u32; 2]> {
    match row.items[..] {
        [Item { kind: Kind::Number(left), .. }, Item { kind: Kind::Number(right), .. }] => Some([left, right]),
        _ => None,
    }
}

/// Two columns of numbers are all cards, unless a number repeats: then one column must count the positions.
fn position_column(rows: &[Row]) -> Result<Option<usize>, Problem> {
    let listed = rows.iter().filter(|row| !row.items.is_empty() && row.items.iter().all(Item::is_number)).collect_vec();
    let pairs = listed.iter().filter_map(|row| pair(row)).collect_vec();
    if pairs.len() < 2 || 2 * pairs.len() <= listed.len() || pairs.iter().flatten().copied().all_unique() {
        return Ok(None);
    }
    let counts_up = |&side: &usize| pairs.iter().map(|pair| pair[side]).eq(1..=listed.len() as u32);
    (0..2).find(counts_up).map(Some).ok_or_else(|| Fault::TwoColumns.at(listed[0].line.number))
}
