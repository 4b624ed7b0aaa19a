//! Puts a listing's cards in order: as written, or by the numbers beside them.

use itertools::Itertools;

use super::{
    direction::Direction,
    listing::{Claim, Entry, Listing},
    problem::{Fault, Problem},
    reading::Sequence,
};
use crate::{Card, Position};

/// One way to order the cards.
#[derive(Clone)]
pub(super) struct Ordering<'a> {
    pub entries: Vec<&'a Entry>,
    pub sequence: Sequence,
    /// The column that was taken for positions.
    pub column: Option<usize>,
}

/// Every ordering that the text may mean.
pub(super) fn orderings(listing: &Listing, direction: Direction) -> Result<Vec<Ordering<'_>>, Problem> {
    let claim = |column: usize| listing.columns[column].claim;
    let mut columns = Vec::new();
    for column in 0..listing.columns.len() {
        columns.extend(counts_places(listing, column)?.then_some(column));
    }
    let columns = columns.into_iter().max_set_by_key(|&column| match claim(column) {
        Claim::Possible => Claim::Likely,
        claim => claim,
    });
    let mut orderings: Vec<Ordering> = columns.iter().map(|&column| by_position(listing, column)).try_collect()?;
    let written = Ordering { entries: listing.entries.iter().collect(), sequence: Sequence::Written, column: None };
    // Numbers that only sort the pack may be each card's value.
    let is_in_doubt = |ordering: &Ordering| match ordering.column.map(claim) {
        Some(Claim::Certain) => false,
        Some(Claim::Doubtful) => true,
        _ => ordering.is_sorted_pack() && !written.is_sorted_pack(),
    };
    if orderings.iter().all(is_in_doubt) {
        orderings.push(written.clone());
    }
    let backwards = written.clone().reversed().cards();
    let directed = orderings.into_iter().flat_map(|ordering| match direction {
        Direction::Unsaid | Direction::TopFirst => vec![ordering],
        Direction::BottomFirst if ordering.column.is_none() => vec![ordering.reversed()],
        Direction::BottomFirst if ordering.cards() == backwards => vec![ordering],
        Direction::BottomFirst | Direction::Unclear => vec![ordering.clone(), ordering.reversed()],
    });
    let mut orderings = directed.unique_by(Ordering::cards).collect_vec();
    if let [only] = &mut orderings[..]
        && only.cards() == written.cards()
    {
        only.sequence = Sequence::Written;
    }
    Ok(orderings)
}

impl Ordering<'_> {
    pub fn cards(&self) -> Vec<Card> {
        self.entries.iter().map(|entry| entry.card).collect()
    }

    fn reversed(mut self) -> Self {
        self.entries.reverse();
        match &mut self.sequence {
            Sequence::Numbered { from_bottom, .. } => *from_bottom = true,
            sequence => *sequence = Sequence::Reversed,
        }
        self
    }

    /// Whether it is a whole pack in runs of a suit, or in fours of a rank.
    fn is_sorted_pack(&self) -> bool {
        let follows = |(one, next): &(Card, Card)| match (one, next) {
            (Card::Playing(rank, suit), Card::Playing(next_rank, next_suit)) => {
                rank.value().abs_diff(next_rank.value()) == u8::from(suit == next_suit)
            }
            _ => false,
        };
        self.cards().into_iter().tuple_windows().filter(follows).count() >= 39
    }
}

/// Whether a column is meant as positions. If it is, a fault in it refuses the text, and is never passed over.
fn counts_places(listing: &Listing, column: usize) -> Result<bool, Problem> {
    let cards = listing.entries.len();
    let numbers = listing.entries.iter().filter_map(|entry| entry.number(column)).collect_vec();
    Ok(match listing.columns[column].claim {
        Claim::None => false,
        Claim::Certain => !numbers.is_empty(),
        Claim::Likely if 2 * numbers.len() > cards => 2 * numbers.into_iter().unique().count() >= cards,
        Claim::Likely => return refuse_strays(listing, column).map(|()| false),
        Claim::Possible | Claim::Doubtful => {
            4 * numbers.into_iter().filter(|&number| number as usize <= cards).unique().count() > 3 * cards
        }
    })
}

/// Where few cards have a number, it must be their place, or tell one joker from another.
fn refuse_strays(listing: &Listing, column: usize) -> Result<(), Problem> {
    let stray = listing.entries.iter().enumerate().find_map(|(at, entry)| {
        let number = entry.number(column).filter(|&number| number as usize != at + 1 && entry.card != Card::Joker)?;
        Some(Fault::NotACard { text: number.to_string(), place: Position::from_index(at), likely: None }.at(entry.line))
    });
    stray.map_or(Ok(()), Err)
}

fn by_position(listing: &Listing, column: usize) -> Result<Ordering<'_>, Problem> {
    let numbered = listing.entries.iter().map(|entry| {
        entry.number(column).map(|number| (number, entry)).ok_or_else(|| Fault::NoPosition(entry.card).at(entry.line))
    });
    let mut numbered: Vec<(u32, &Entry)> = numbered.try_collect()?;
    let written = numbered.iter().map(|&(number, _)| number).collect_vec();
    numbered.sort_by_cached_key(|&(number, _)| number);
    if let Some(((position, one), (_, other))) = numbered.iter().tuple_windows().find(|(one, next)| one.0 == next.0) {
        return Err(Fault::PositionTwice { position: *position, cards: [one.card, other.card] }.at(other.line));
    }
    // Programs count from 0, and a part of a stack may keep its positions. But a slip in the first or last position
    // must not move that card to the other end.
    let top = match (numbered[0].0, &written[..]) {
        (0, [1, .., 0]) => 1,
        (lowest, _) if lowest == 0 || written.is_sorted() => lowest,
        _ => 1,
    };
    let taken = |position: &u32| numbered.binary_search_by_key(position, |&(number, _)| number).is_ok();
    if let Some(gap) = (top..=u32::MAX).take(numbered.len()).find(|position| !taken(position)) {
        let near = numbered.iter().find(|&&(number, _)| number > gap).unwrap_or(&numbered[0]);
        return Err(Fault::NoCardAt(gap).at(near.1.line));
    }
    let sequence = Sequence::Numbered { column: listing.columns[column].heading.clone(), from_bottom: false };
    Ok(Ordering { entries: numbered.into_iter().map(|(_, entry)| entry).collect(), sequence, column: Some(column) })
}
