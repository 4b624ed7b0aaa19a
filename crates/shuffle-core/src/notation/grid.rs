//! Reads a chart of positions: suits along one edge, ranks along the other.

use itertools::Itertools;

use super::{
    listing::{Claim, Column, Entry, Listing, Setting},
    problem::{Fault, Problem},
    spelling::Meaning,
    words::{Line, Word},
};
use crate::Card;

/// None if the text has no such chart.
pub(super) fn read(lines: &[Line]) -> Option<Result<Listing, Problem>> {
    let starts_chart =
        |(line, next): (&Line, &Line)| head_of(line).is_some_and(|head| head.len() > 1 && cells(&head, next).is_some());
    let top = lines.iter().tuple_windows().position(starts_chart)?;
    let mut head = head_of(&lines[top])?;
    let mut listing = Listing { columns: vec![Column { claim: Claim::Certain, heading: None }], ..Listing::default() };
    for (at, line) in lines.iter().enumerate() {
        if at >= top && lines.get(at + 1).is_some_and(|next| starts_chart((line, next))) {
            head = head_of(line)?;
        } else if let Some(cells) = cells(&head, line).filter(|_| at > top) {
            let entry = |(card, position)| Entry { numbers: vec![Some(position)], ..Entry::new(card, line.number) };
            listing.entries.extend(cells.into_iter().map(entry));
        } else if at > top && line.words.iter().filter(|word| number(word).is_some()).count() >= 3.max(head.len() - 1) {
            return Some(Err(Fault::Unnumbered(line.text.trim().into()).at(line.number)));
        } else {
            listing.set_aside(line.text, line.number, Setting::Line);
        }
        listing.set_aside(line.comment, line.number, Setting::Comment);
    }
    Some(Ok(listing))
}

/// A line of suits or of ranks, which may have a word in its corner.
fn head_of<'a>(line: &Line<'a>) -> Option<Vec<Word<'a>>> {
    let head = line.words.iter().copied().skip_while(|word| word.meaning == Meaning::Other).collect_vec();
    (head.iter().all(|word| word.suit().is_some()) || head.iter().all(|word| word.rank().is_some())).then_some(head)
}

/// The cards and positions of a row that has one position under each head.
fn cells(head: &[Word], line: &Line) -> Option<Vec<(Card, u32)>> {
    let (side, positions) = line.words.split_first().filter(|(_, positions)| positions.len() == head.len())?;
    let card = |rank: &Word, suit: &Word| Some(Card::Playing(rank.rank()?, suit.suit()?));
    head.iter()
        .zip(positions)
        .map(|(head, position)| card(side, head).or(card(head, side)).zip(number(position)))
        .collect()
}

fn number(word: &Word) -> Option<u32> {
    if let Meaning::Number(number) = word.meaning { Some(number) } else { None }
}
