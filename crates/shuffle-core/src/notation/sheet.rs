//! Reads rows under headings: a spreadsheet's, or the objects of a JSON array.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    headings::Heading,
    items,
    listing::{Claim, Column, Entry, Listing, Setting},
    numbered,
    problem::{Fault, Problem},
    reading::Part,
    row::Kind,
    spelling::Meaning,
    vocabulary::{Alphabet, Half, is_in, plain_words},
    words::{Word, words},
};
use crate::Card;

/// A wider sheet is read as free text.
pub(super) const MOST_COLUMNS: usize = 64;

#[derive(Clone)]
pub(super) struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

pub(super) struct Sheet<'a> {
    /// What comes before the headings, such as a title.
    pub preamble: &'a [Record],
    pub head: &'a Record,
    pub rows: &'a [Record],
    pub alphabet: &'a Alphabet,
}

/// The cards of one column, or of a rank's column and a suit's, row by row.
struct Cards {
    columns: Vec<usize>,
    cards: Vec<Option<Card>>,
}

impl Record {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn text(&self) -> String {
        self.cells.iter().filter(|cell| !cell.is_empty()).join(", ")
    }
}

impl Sheet<'_> {
    /// A listing for each column of cards. None if there is no such column, or if several hold one deck between them.
    pub fn read(&self) -> Option<Result<Vec<Listing>, Problem>> {
        let mut decks = self.whole_cards();
        if decks.is_empty() {
            match self.ranks_and_suits() {
                Some(Err(problem)) => return Some(Err(problem)),
                halves => decks.extend(halves.and_then(Result::ok).or_else(|| self.numbered_cards())),
            }
        }
        let Some(first) = decks.first() else {
            let is_empty = |&column: &usize| self.rows.iter().all(|row| row.cell(column).is_empty());
            let column = self.headed(Heading::Card).find(is_empty)?;
            return Some(Err(Fault::EmptyColumn(self.head.cell(column).into()).at(self.head.line)));
        };
        let known: HashSet<Card> = first.cards.iter().flatten().copied().collect();
        let repeats = |deck: &Cards| {
            let again = deck.cards.iter().flatten().filter(|card| known.contains(card)).count();
            4 * again > 3 * deck.cards.iter().flatten().count()
        };
        let listings = (0..decks.len()).map(|nth| self.listing(&decks, nth));
        (decks.iter().all(repeats) && !self.has_cards_elsewhere(first)).then(|| Ok(listings.collect()))
    }

    /// The fault of a sheet that has positions and nothing like cards. Its numbers must not pass for a numbered deck.
    pub fn cardless(&self) -> Option<Problem> {
        let has_positions = self.columns().any(|column| {
            matches!(self.heading(column), Heading::Position | Heading::Number)
                && self.mostly(column, |cell| self.number(cell).is_some())
                || self.counts_rows(column)
        });
        let is_headed = self.headed(Heading::Card).chain(self.headed(Heading::Suit)).next().is_some();
        let cells = self.preamble.iter().chain([self.head]).chain(self.rows).flat_map(|row| &row.cells);
        let cards = cells.flat_map(|cell| words(cell, self.alphabet));
        let cards = cards.filter(|word| matches!(word.meaning, Meaning::Card(_)) || word.suit().is_some()).count();
        (has_positions && !is_headed && 2 * cards < self.rows.len()).then(|| Fault::NoCardColumn.at(self.head.line))
    }

    /// Whether a column counts the rows, from 0 or from 1.
    fn counts_rows(&self, column: usize) -> bool {
        let counts_from =
            |first| self.rows.iter().zip(first..).all(|(row, at)| self.number(row.cell(column)) == Some(at));
        self.rows.len() > 1 && (counts_from(0) || counts_from(1))
    }

    fn heading(&self, column: usize) -> Heading {
        Heading::of(self.head.cell(column))
    }

    fn columns(&self) -> std::ops::Range<usize> {
        0..self.head.cells.len()
    }

    fn headed(&self, heading: Heading) -> impl Iterator<Item = usize> {
        self.columns().filter(move |&column| self.heading(column) == heading)
    }

    /// Whether most of a column's cells that have anything in them pass a test.
    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let cells = || self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        2 * cells().filter(|cell| test(cell)).count() > cells().count()
    }

    fn card(&self, text: &str) -> Option<Card> {
        if let Kind::Card(card) = items::only(text, self.alphabet)? { Some(card) } else { None }
    }

    fn number(&self, text: &str) -> Option<u32> {
        let whole = text.strip_suffix(",00").or(text.strip_suffix(",0")).unwrap_or(text);
        if let Kind::Number(number) = items::only(whole, self.alphabet)? { Some(number) } else { None }
    }

    fn cards(&self, columns: Vec<usize>, card: impl Fn(&Record) -> Option<Card>) -> Cards {
        Cards { columns, cards: self.rows.iter().map(card).collect() }
    }

    fn whole_cards(&self) -> Vec<Cards> {
        let mut columns =
            self.columns().filter(|&column| self.mostly(column, |cell| self.card(cell).is_some())).collect_vec();
        columns.retain(|&column| !self.mostly(column, |cell| self.card(cell) == Some(Card::Joker)));
        columns.retain(|&column| self.heading(column) == Heading::Card || !self.is_contradicted(column));
        if columns.iter().any(|&column| self.heading(column) != Heading::Neighbour) {
            columns.retain(|&column| self.heading(column) != Heading::Neighbour);
        }
        columns.into_iter().map(|column| self.cards(vec![column], |row| self.card(row.cell(column)))).collect()
    }

    /// Whether other cells often name another suit or rank than a column's cards have.
    fn is_contradicted(&self, column: usize) -> bool {
        let contradicts = |row: &&Record| {
            let Some(Card::Playing(rank, suit)) = self.card(row.cell(column)) else { return false };
            row.cells.iter().filter(|cell| cell.len() > 1).any(|cell| match words(cell, self.alphabet)[..] {
                [Word { meaning: Meaning::Half(half), .. }] => half != Half::Rank(rank) && half != Half::Suit(suit),
                _ => false,
            })
        };
        8 * self.rows.iter().filter(contradicts).count() > self.rows.len()
    }

    fn ranks_and_suits(&self) -> Option<Result<Cards, Problem>> {
        // Columns that agree, as a suit's name and its symbol do, count as one.
        let columns_of = |name: fn(&str) -> String| {
            let cards = |&column: &usize| self.rows.iter().map(|row| self.card(&name(row.cell(column)))).collect_vec();
            let makes_card = |&column: &usize| self.mostly(column, |cell| self.card(&name(cell)).is_some());
            self.columns().filter(makes_card).map(|column| (column, cards(&column))).collect_vec()
        };
        let suits = columns_of(|suit| format!("2 of {suit}"));
        let suit = suits.first().filter(|_| suits.iter().map(|(_, suits)| suits).all_equal())?.0;
        let mut ranks = columns_of(|rank| format!("{rank} of ♠"));
        ranks.retain(|&(column, _)| column != suit && self.heading(column) != Heading::Position);
        let rivals = ranks.iter().filter(|&&(column, _)| !self.counts_rows(column)).count();
        let ranks = ranks.into_iter().max_set_by_key(|&(column, _)| {
            let has_letters = self.rows.iter().any(|row| row.cell(column).starts_with(char::is_alphabetic));
            let heading =
                [Heading::Value, Heading::Card, Heading::Rank].iter().position(|&of| of == self.heading(column));
            let may_be_positions = self.heading(column) == Heading::Number || self.counts_rows(column);
            (has_letters, heading, !may_be_positions, column.abs_diff(suit) == 1)
        });
        // The same letter in every row may be a key that nothing marks as one.
        let may_be_key =
            |(column, ranks): &(usize, Vec<_>)| self.heading(*column) == Heading::Blank && ranks.iter().all_equal();
        if !ranks.iter().map(|(_, ranks)| ranks).all_equal() || rivals > 1 && ranks.iter().any(may_be_key) {
            return Some(Err(Fault::TwoRankColumns.at(self.head.line)));
        }
        let rank = ranks.first()?.0;
        Some(Ok(self.cards(vec![rank, suit], |row| {
            let joker = |cell: &str| self.card(cell).filter(|&card| card == Card::Joker);
            (joker(row.cell(rank)).or_else(|| joker(row.cell(suit))))
                .or_else(|| self.card(&format!("{} of {}", row.cell(rank), row.cell(suit))))
                .or_else(|| row.cells.iter().find_map(|cell| joker(cell)))
        })))
    }

    /// Beside a column of suits, numbers are ranks that could not be read.
    fn numbered_cards(&self) -> Option<Cards> {
        let is_card_number = |&column: &usize| {
            plain_words(self.head.cell(column)).iter().any(|word| is_in("card deck", word))
                && self.heading(column) == Heading::Unknown
                || self.heading(column) == Heading::Number
                    && self.headed(Heading::Position).next().is_some()
                    && !self.counts_rows(column)
        };
        let mut columns = self.headed(Heading::Card).chain(self.columns().filter(is_card_number));
        let column = columns.find(|&column| self.mostly(column, |cell| self.number(cell).is_some()))?;
        let cards = self.cards(vec![column], |row| numbered::card(self.number(row.cell(column))?));
        self.headed(Heading::Suit).next().is_none().then_some(cards)
    }

    /// Whether the rows that give no card have a list of their own.
    fn has_cards_elsewhere(&self, deck: &Cards) -> bool {
        let unread = self.rows.iter().zip(&deck.cards).filter(|(_, card)| card.is_none()).map(|(row, _)| row);
        let cells = self.preamble.iter().chain(unread).flat_map(|row| &row.cells);
        let is_card_or_half = |meaning| matches!(meaning, Meaning::Card(_) | Meaning::Half(_));
        let elsewhere =
            cells.flat_map(|cell| words(cell, self.alphabet)).filter(|word| is_card_or_half(word.meaning)).count();
        elsewhere > 12
    }

    fn listing(&self, decks: &[Cards], nth: usize) -> Listing {
        let deck = &decks[nth];
        let others = self.columns().filter(|column| !decks.iter().any(|deck| deck.columns.contains(column)));
        let (mut numeric, unused): (Vec<usize>, Vec<usize>) = others.partition(|&column| {
            self.heading(column) == Heading::Position
                && self.rows.iter().any(|row| self.number(row.cell(column)).is_some())
                || self.mostly(column, |cell| self.number(cell).is_some())
        });
        // Decks side by side may each have positions of their own.
        if decks.len() > 1
            && numeric.len() == decks.len()
            && numeric.iter().map(|&column| self.head.cell(column)).all_equal()
        {
            numeric = vec![numeric[nth]];
        }
        let mut listing =
            Listing { columns: numeric.iter().map(|&column| self.column(column)).collect(), ..Listing::default() };
        if decks.len() > 1 {
            let headings = || decks.iter().map(|deck| self.head.cell(deck.columns[0]));
            let is_named = headings().all_unique() && headings().all(|heading| !heading.is_empty());
            listing.part =
                if is_named { Part::Headed(self.head.cell(deck.columns[0]).into()) } else { Part::Nth(nth + 1) };
        }
        self.preamble.iter().chain([self.head]).for_each(|row| listing.set_aside(&row.text(), row.line, Setting::Line));
        unused.iter().for_each(|&column| listing.set_aside(self.head.cell(column), self.head.line, Setting::Column));
        for (row, card) in self.rows.iter().zip(&deck.cards) {
            let numbers = numeric.iter().map(|&column| self.number(row.cell(column))).collect_vec();
            let own = deck.columns.iter().map(|&column| row.cell(column)).join(" ");
            let is_numbered = numbers.iter().any(Option::is_some);
            match *card {
                Some(card) => listing.entries.push(Entry { numbers, ..Entry::new(card, row.line) }),
                None if own.trim().is_empty() && decks.len() > 1 => continue,
                None if is_numbered && !own.trim().is_empty() => listing.set_aside(&own, row.line, Setting::AmongCards),
                None if is_numbered => listing.set_aside(&row.text(), row.line, Setting::AmongCards),
                None => listing.set_aside(&row.text(), row.line, Setting::Line),
            }
            // A lost line break, or a stray quotation mark, puts later rows into this one.
            let is_spilt = |&(column, cell): &(usize, &String)| column >= self.head.cells.len() || cell.contains('\n');
            let spilt = row.cells.iter().enumerate().filter(is_spilt).map(|(_, cell)| cell).join(" ");
            listing.set_aside(&spilt, row.line, Setting::Label);
        }
        listing
    }

    fn column(&self, column: usize) -> Column {
        let claim = match self.heading(column) {
            Heading::Position => Claim::Certain,
            Heading::Number | Heading::Blank => Claim::Likely,
            Heading::Value | Heading::Suit | Heading::Neighbour => Claim::None,
            Heading::Card | Heading::Rank | Heading::Unknown => Claim::Doubtful,
        };
        Column { claim, heading: Some(self.head.cell(column).to_owned()).filter(|heading| !heading.is_empty()) }
    }
}
