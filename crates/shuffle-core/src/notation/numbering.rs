//! Says which card each number of a free text goes with.

use itertools::Itertools;

use super::{
    headings::Heading,
    listing::{Aside, Claim, Column, Listing, Setting},
    problem::{Fault, Problem},
    row::{Item, Row},
    vocabulary::plain_words,
};
use crate::{Card, Deck};

/// The first three numbers beside a card, then the last that is in its note or on a line of its own.
const CLAIMS: [Claim; 4] = [Claim::Likely, Claim::Possible, Claim::Possible, Claim::Doubtful];
const FIRST: usize = 0;
const LOOSE: usize = 3;

#[derive(Default)]
pub(super) struct Numbering<'a> {
    /// Rows of numbers alone, each with the count of the cards before it.
    apart: Vec<(&'a Row<'a>, usize)>,
    /// The number that leads each row of several cards, if that is its only one.
    labels: Vec<Option<(u32, Aside)>>,
}

impl<'a> Numbering<'a> {
    pub fn apart(&mut self, row: &'a Row<'a>, after: usize) {
        self.apart.push((row, after));
    }

    /// Takes the numbers at `places` in a row, whose cards are the listing's from `first` on.
    pub fn beside(&mut self, row: &Row, places: &[usize], first: usize, listing: &mut Listing) -> Result<(), Problem> {
        let numbers = places.iter().flat_map(|&at| row.items[at].numbers()).take(Deck::MAX_CARDS + 1).collect_vec();
        match &mut listing.entries[first..] {
            [entry] => {
                numbers.iter().take(LOOSE).enumerate().for_each(|(column, &number)| entry.set_number(column, number));
                let noted = row.items.iter().rposition(Item::is_number).filter(|at| !places.contains(at));
                noted
                    .and_then(|at| row.items[at].numbers().next())
                    .into_iter()
                    .for_each(|number| entry.set_number(LOOSE, number));
            }
            entries if numbers.len() == entries.len() => {
                entries.iter_mut().zip(numbers).for_each(|(entry, number)| entry.set_number(FIRST, number));
            }
            entries if 2 * numbers.len() > entries.len() + 1 => return Err(unnumbered(row)),
            _ => {
                let stray = |at: usize| {
                    let is_last = !row.items[at..].iter().any(Item::is_card);
                    Aside {
                        text: row.text(&row.items[at..=at]).into(),
                        line: row.line.number,
                        after: first + row.items[..at].iter().filter(|item| item.is_card()).count(),
                        setting: if is_last && row.is_set_off(at) { Setting::Label } else { Setting::AmongCards },
                    }
                };
                let names_joker = |at: usize| {
                    at > 0
                        && row.items[at - 1].card() == Some(Card::Joker)
                        && matches!(row.text(&row.items[at..=at]), "1" | "2")
                        && !row.gap(at).contains([',', ';'])
                };
                let label = (places == [0] && numbers.len() == 1).then(|| (numbers[0], stray(0)));
                if label.is_none() {
                    listing.asides.extend(
                        places.iter().take(Deck::MAX_CARDS).filter(|&&at| !names_joker(at)).map(|&at| stray(at)),
                    );
                }
                self.labels.push(label);
            }
        }
        Ok(())
    }

    pub fn finish(self, listing: &mut Listing, from_stackview: bool) -> Result<(), Problem> {
        listing.columns = CLAIMS.map(|claim| Column { claim, heading: None }).into();
        listing.columns[FIRST].claim = claim_by_heading(listing);
        if from_stackview {
            listing.columns.iter_mut().for_each(|column| column.claim = Claim::None);
        }
        if !self.labels_count_on() {
            listing.asides.extend(self.labels.iter().flatten().map(|(_, aside)| aside.clone()));
        }
        self.match_rows_apart(listing, from_stackview)?;
        listing.asides.sort_by_cached_key(|aside| (aside.after, aside.line));
        Ok(())
    }

    /// Whether every row has a label, and the labels count the rows or their first cards.
    fn labels_count_on(&self) -> bool {
        let Some(labels) = self.labels.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() else { return false };
        labels.first().is_some_and(|(first, _)| *first <= 1)
            && labels.len() > 1
            && labels.iter().tuple_windows().all(|((number, row), (next, next_row))| {
                *next == 1 || [1, next_row.after - row.after].contains(&(next.wrapping_sub(*number) as usize))
            })
    }

    /// Rows of numbers go with the cards that have none, if there are about as many. Otherwise they are passed over.
    fn match_rows_apart(&self, listing: &mut Listing, from_stackview: bool) -> Result<(), Problem> {
        let mut bare = listing.entries.iter_mut().filter(|entry| entry.number(FIRST).is_none()).collect_vec();
        let is_short = |row: &Row| row.items.iter().all(|item| item.numbers().nth(Deck::MAX_CARDS).is_none());
        let rows = self.apart.iter().filter(|(row, _)| is_short(row)).flat_map(|(row, _)| &row.items);
        let numbers = rows.flat_map(Item::numbers).take(2 * bare.len()).collect_vec();
        if numbers.len() < 2 || 2 * numbers.len() <= bare.len() {
            let aside = |&(row, after): &(&Row, usize)| Aside {
                text: row.line.text.trim().into(),
                line: row.line.number,
                after,
                setting: Setting::Line,
            };
            listing.asides.extend(self.apart.iter().map(aside));
            return Ok(());
        }
        if numbers.len() != bare.len() && !from_stackview {
            let mut pairs = self.apart.iter().tuple_windows();
            let odd = pairs.find(|((row, after), (_, next))| next - after != row.items.len()).map(|(odd, _)| odd);
            return Err(unnumbered(odd.unwrap_or(&self.apart[self.apart.len() - 1]).0));
        }
        // A number and a card on lines in turn is also how StackView writes its stack values.
        let column = if self.apart.len() == numbers.len() { LOOSE } else { FIRST };
        bare.iter_mut().zip(numbers).for_each(|(entry, number)| entry.set_number(column, number));
        Ok(())
    }
}

fn unnumbered(row: &Row) -> Problem {
    Fault::Unnumbered(row.line.text.trim().into()).at(row.line.number)
}

/// A line such as `Card  Value` above the list says what its numbers are.
fn claim_by_heading(listing: &Listing) -> Claim {
    let above = listing.asides.iter().rfind(|aside| aside.after == 0 && aside.setting != Setting::Note);
    let headings = above.iter().flat_map(|aside| plain_words(&aside.text)).map(|word| Heading::of(&word)).collect_vec();
    if !headings.contains(&Heading::Value) || headings.contains(&Heading::Position) {
        Claim::Likely
    } else if headings.iter().all(|heading| matches!(heading, Heading::Card | Heading::Value)) {
        Claim::None
    } else {
        Claim::Doubtful
    }
}
