//! Reads cards that program code gives as records: objects, dictionaries, tuples, calls, tags or YAML items.
//!
//! The records become the rows of a sheet, with their keys as its headings. So a key is never taken for half a card.

use std::{collections::HashSet, ops::Range};

use itertools::Itertools;

use super::{
    code_fields::{self, Field, Sort, Token},
    items,
    listing::{Aside, Listing, Setting},
    problem::{Fault, Problem},
    row::Kind,
    sheet::{MOST_COLUMNS, Record, Sheet},
    spelling::Meaning,
    vocabulary::Alphabet,
    words::words,
};
use crate::Card;

struct Code<'a> {
    tokens: Vec<Token<'a>>,
    fields: Vec<Field<'a>>,
    alphabet: &'a Alphabet,
}

/// Some tokens that may be one card's record.
struct Span {
    tokens: Range<usize>,
    /// How many brackets are open round it.
    depth: usize,
    has_card: bool,
}

/// What lies between two commas, outside any record.
#[derive(Default)]
struct Stretch<'a> {
    /// The records before it, and those in it.
    records: Range<usize>,
    words: Vec<Token<'a>>,
    numbers: Vec<Token<'a>>,
}

/// None if the text is not mostly such records.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Option<Result<Vec<Listing>, Problem>> {
    if !text.contains(['(', '[', '{', '<', ':', '=']) {
        return None;
    }
    let tokens = code_fields::tokens(text);
    let code = Code { fields: code_fields::fields(&tokens), tokens, alphabet };
    let (bracketed, is_closed) = code.bracketed();
    let spans = if bracketed.iter().any(|span| span.has_card) { bracketed } else { code.unbracketed() };
    let listings = code.listings(&code.records(spans)?)?;
    Some(if is_closed { listings } else { Err(Fault::CutOff.at(text.trim_end().lines().count())) })
}

impl<'a> Code<'a> {
    fn fields_in(&self, tokens: &Range<usize>) -> &[Field<'a>] {
        let [first, last] = [tokens.start, tokens.end].map(|at| self.fields.partition_point(|field| field.end <= at));
        &self.fields[first..last]
    }

    fn is_joker(&self, text: &str) -> bool {
        items::only(text, self.alphabet) == Some(Kind::Card(Card::Joker))
    }

    /// A list of whole cards with no keys needs no reader of its own.
    fn has_card(&self, field: &Field) -> bool {
        match items::only(&field.value, self.alphabet) {
            Some(Kind::Card(card)) => field.key.is_some() || card == Card::Joker,
            _ => {
                matches!(words(&field.value, self.alphabet)[..], [word] if word.suit().is_some())
                    || self.is_joker(self.value(field))
            }
        }
    }

    /// `joker: true` is a joker.
    fn value<'f>(&self, field: &'f Field) -> &'f str {
        field.key.filter(|key| field.value.eq_ignore_ascii_case("true") && self.is_joker(key)).unwrap_or(&field.value)
    }

    /// The widest brackets that hold no more than one card each, and whether every bracket is closed.
    fn bracketed(&self) -> (Vec<Span>, bool) {
        // Each open bracket, with whether it holds a card directly, and how many brackets within it do.
        let (mut open, mut spans) = (Vec::<(usize, bool, usize)>::new(), Vec::<Span>::new());
        for (at, token) in self.tokens.iter().enumerate() {
            match (token.sort, open.last_mut()) {
                (Sort::Open, _) => open.push((at, false, 0)),
                (Sort::Value, Some((_, holds @ false, _))) => {
                    *holds = self.fields_in(&(at..at + 1)).iter().any(|field| self.has_card(field));
                }
                (Sort::Close, Some(&mut (start, holds, within))) => {
                    open.pop();
                    let cards = usize::from(holds) + within;
                    open.last_mut().into_iter().for_each(|(.., within)| *within += cards);
                    if cards <= 1 {
                        spans.truncate(spans.partition_point(|span| span.tokens.start < start));
                        spans.push(Span { tokens: start..at + 1, depth: open.len(), has_card: cards == 1 });
                    }
                }
                _ => {}
            }
        }
        (spans, open.is_empty())
    }

    /// Runs of keys and values. A run ends where an item starts, or where a key comes again.
    fn unbracketed(&self) -> Vec<Span> {
        let (mut spans, mut keys) = (Vec::<Span>::new(), HashSet::new());
        for field in self.fields.iter().filter(|field| field.key.is_some()) {
            let joins = |span: &&mut Span| {
                let between = &self.tokens[span.tokens.end..field.start];
                !keys.contains(&field.key)
                    && between.iter().all(|token| matches!(token.sort, Sort::Comma | Sort::Comment))
            };
            if let Some(span) = spans.last_mut().filter(joins) {
                span.tokens.end = field.end;
                span.has_card |= self.has_card(field);
            } else {
                spans.push(Span { tokens: field.start..field.end, depth: 0, has_card: self.has_card(field) });
                keys.clear();
            }
            keys.insert(field.key);
        }
        spans
    }

    /// The spans that hold a card, and those of the same shape, whose card is mistyped.
    fn records(&self, mut spans: Vec<Span>) -> Option<Vec<Range<usize>>> {
        let keys = |span: &Span| self.fields_in(&span.tokens).iter().map(|field| field.key).collect_vec();
        let shape = |span: &Span| (span.depth, keys(span));
        let usual = spans.iter().filter(|span| span.has_card).map(shape).find(|(_, keys)| keys.len() > 1)?;
        spans.retain(|span| span.has_card || shape(span) == usual);
        let fewest = if usual.1.iter().all(Option::is_some) { 1 } else { 2 };
        let full = spans.iter().filter(|span| keys(span).len() > 1).count();
        (full >= fewest && 2 * full >= spans.len()).then(|| spans.into_iter().map(|span| span.tokens).collect())
    }

    fn stretches(&self, records: &[Range<usize>]) -> Vec<Stretch<'a>> {
        let (mut stretches, mut stretch, mut at) = (Vec::new(), Stretch::default(), 0);
        while let Some(&token) = self.tokens.get(at) {
            let done = stretch.records.end;
            if let Some(record) = records.get(done).filter(|record| record.start == at) {
                (stretch.records.end, at) = (done + 1, record.end);
                continue;
            }
            at += 1;
            match token.sort {
                Sort::Value if matches!(items::only(token.text, self.alphabet), Some(Kind::Number(_))) => {
                    stretch.numbers.push(token);
                }
                Sort::Value | Sort::Key => stretch.words.push(token),
                Sort::Comma | Sort::Item => {
                    stretches.push(stretch);
                    stretch = Stretch { records: done..done, ..Stretch::default() };
                }
                Sort::Open | Sort::Close | Sort::Comment => {}
            }
        }
        stretches.push(stretch);
        stretches
    }

    /// The records as rows under their keys. Values with no key go by their order, under no heading.
    fn table(&self, records: &[Range<usize>], positions: &[Option<&str>]) -> Option<(Record, Vec<Record>)> {
        let (mut columns, mut rows) = (Vec::<(&str, usize)>::new(), Vec::new());
        for (record, position) in records.iter().zip(positions) {
            let cells = self
                .fields_in(record)
                .iter()
                .zip(1..)
                .map(|(field, nth)| (field.key.map_or(("", nth), |key| (key, 0)), self.value(field)));
            let mut row = Record { line: self.tokens[record.start].line, cells: Vec::new() };
            for (name, value) in position.map(|position| (("", 0), position)).into_iter().chain(cells) {
                let column = columns.iter().position(|&known| known == name).unwrap_or(columns.len());
                columns.extend((column == columns.len()).then_some(name));
                row.cells.resize(row.cells.len().max(column + 1), String::new());
                *row.cells.get_mut(column).filter(|cell| cell.is_empty() && column < MOST_COLUMNS)? = value.into();
            }
            rows.push(row);
        }
        Some((Record { line: rows.first()?.line, cells: columns.iter().map(|&(key, _)| key.into()).collect() }, rows))
    }

    fn listings(&self, records: &[Range<usize>]) -> Option<Result<Vec<Listing>, Problem>> {
        let stretches = self.stretches(records);
        let mut positions = vec![None; records.len()];
        let numbered = |stretch: &&Stretch| stretch.records.len() == 1 && stretch.numbers.len() == 1;
        if 2 * stretches.iter().filter(numbered).count() > records.len() {
            for stretch in stretches.iter().filter(numbered) {
                positions[stretch.records.start] = Some(stretch.numbers[0].text);
            }
        }
        let asides = self.asides(&stretches, records);
        // Many cards or numbers outside the records make this a list with something in brackets.
        let outside = asides.iter().filter(|aside| aside.setting == Setting::Label);
        let outside = outside.flat_map(|aside| words(&aside.text, self.alphabet)).filter(|word| {
            matches!(word.meaning, Meaning::Card(_)) && !word.is_in("as")
                || word.suit().is_some() && word.text.len() > 1
        });
        let numbers = stretches.iter().map(|stretch| stretch.numbers.len()).sum::<usize>();
        if 2 * outside.count() >= records.len()
            || numbers - positions.iter().flatten().count() > records.len().div_ceil(2)
        {
            return None;
        }
        let (head, rows) = self.table(records, &positions)?;
        let listings = Sheet { preamble: &[], head: &head, rows: &rows, alphabet: self.alphabet }.read()?;
        let finish = |mut listing: Listing| {
            listing.asides.retain(|aside| aside.setting != Setting::Line || aside.text != head.text());
            let unread = listing.asides.iter_mut().filter(|aside| aside.setting == Setting::Line);
            unread.for_each(|aside| aside.setting = Setting::AmongCards);
            let cards = listing.entries.len();
            listing.asides.extend(asides.iter().map(|aside| Aside { after: aside.after.min(cards), ..aside.clone() }));
            listing.asides.sort_by_cached_key(|aside| aside.after);
            listing
        };
        Some(listings.map(|listings| listings.into_iter().map(finish).collect()))
    }

    /// The comments, and the words outside the records. Those that most records have, as `new Card`, are only syntax.
    fn asides(&self, stretches: &[Stretch], records: &[Range<usize>]) -> Vec<Aside> {
        let holding = || stretches.iter().filter(|stretch| !stretch.records.is_empty());
        let beside = holding().flat_map(|stretch| &stretch.words).map(|token| token.text).counts();
        let is_syntax = |token: &Token| beside.get(token.text).is_some_and(|&times| 2 * times > records.len().max(2));
        let labels = stretches.iter().filter_map(|stretch| {
            let words = stretch.words.iter().filter(|token| !is_syntax(token) && token.text != "as").collect_vec();
            let (line, text) = (words.first()?.line, words.iter().map(|token| code_fields::bare(token.text)).join(" "));
            Some(Aside { text, line, after: stretch.records.start, setting: Setting::Label })
        });
        let comments = self.tokens.iter().enumerate().filter(|(_, token)| token.sort == Sort::Comment);
        let comments = comments.map(|(at, token)| Aside {
            text: token.text.trim().into(),
            line: token.line,
            after: records.partition_point(|record| record.start < at),
            setting: Setting::Comment,
        });
        labels.unique_by(|aside| aside.text.clone()).chain(comments).collect()
    }
}
