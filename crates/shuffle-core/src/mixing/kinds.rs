//! A deck in which some cards count as alike, and its counts as people type them.

use std::{fmt, iter::repeat_n, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Count, CountError, count::excerpt};

const OF_A_KIND: Count = Count::new("The number of cards of a kind", 1, Kinds::CARDS.max());

/// How many cards there are of each kind, where only a card's kind matters.
///
/// It prints as links write it. It parses that, or counts with names, where `9 × 4` is nine kinds of four cards.
///
/// ```
/// use shuffle_core::mixing::Kinds;
///
/// let kinds: Kinds = "24 lands, 9 × 4".parse().unwrap();
/// assert_eq!((kinds.cards(), kinds.counts().len()), (60, 10));
/// assert_eq!(kinds.to_string(), "24,9x4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u32>")]
pub struct Kinds(Vec<u32>);

/// Why there are no such [`Kinds`], as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum KindsError {
    /// A number is outside its limits.
    #[error(transparent)]
    Count(#[from] CountError),
    /// Fewer than two kinds are given.
    #[error("Give the count of every kind in the deck, and at least two, as in “24 lands, 36 spells”.")]
    TooFew,
    /// An entry is not one count, nor kinds times cards.
    #[error(
        "“{0}” is not one count. Write it like “24 lands”, or “9 × 4” for nine kinds of four, with commas between."
    )]
    Unreadable(String),
    /// An entry seems to give the size of the deck, which would be counted as another kind.
    #[error("“{0}” seems to count the whole deck. Give only the count of each kind, as in “24 lands, 36 spells”.")]
    WholeDeck(String),
}

impl Kinds {
    /// The limits on the size of the deck.
    pub const CARDS: Count = Count::new("The number of cards", 2, 1000);
    /// The limits on the number of kinds.
    pub const KINDS: Count = Count::new("The number of kinds", 2, 250);

    /// Checks the counts against the limits.
    pub fn new(counts: Vec<u32>) -> Result<Self, KindsError> {
        counts.iter().try_for_each(|&count| OF_A_KIND.check(count).map(drop))?;
        if counts.len() < 2 {
            return Err(KindsError::TooFew);
        }
        Self::KINDS.check(counts.len().try_into().unwrap_or(u32::MAX))?;
        Self::CARDS.check(counts.iter().sum())?;
        Ok(Self(counts))
    }

    /// The cards of each kind, from the top of the stacked deck down.
    pub fn counts(&self) -> &[u32] {
        &self.0
    }

    /// The size of the deck.
    pub fn cards(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Each run of equal counts: how many kinds, and the cards of each.
    pub fn runs(&self) -> impl Iterator<Item = (usize, u32)> {
        self.0.iter().copied().dedup_with_count()
    }
}

/// What matters about a card in a well-known game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Its value, with tens and courts alike.
    Blackjack,
    /// Its suit.
    Suits,
    /// Whether it is red or black.
    Colours,
    /// Whether it is a land, as two cards in five are.
    Lands,
}

impl Grouping {
    /// The kinds in a deck of so many cards or, if the game has no such deck, in its usual one.
    ///
    /// ```
    /// use shuffle_core::mixing::Grouping;
    ///
    /// assert_eq!([312, 60].map(|cards| Grouping::Blackjack.kinds(cards).to_string()), ["9x24,96", "9x4,16"]);
    /// assert_eq!([40, 52].map(|cards| Grouping::Lands.kinds(cards).to_string()), ["16,24", "24,36"]);
    /// ```
    pub fn kinds(self, cards: u32) -> Kinds {
        let fits = Kinds::CARDS.check(cards).is_ok();
        let is_standard = cards.is_multiple_of(52);
        let packs = if fits && is_standard { cards / 52 } else { 1 };
        Kinds(match self {
            Self::Blackjack => repeat_n(4 * packs, 9).chain([16 * packs]).collect(),
            Self::Suits => vec![13 * packs; 4],
            Self::Colours => vec![26 * packs; 2],
            Self::Lands => {
                let cards = if fits && !is_standard { cards } else { 60 };
                let lands = (2 * cards + 2) / 5;
                vec![lands, cards - lands]
            }
        })
    }
}

impl TryFrom<Vec<u32>> for Kinds {
    type Error = KindsError;

    fn try_from(counts: Vec<u32>) -> Result<Self, KindsError> {
        Self::new(counts)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write = |(kinds, cards): (usize, u32)| match kinds {
            1 => cards.to_string(),
            2 => format!("{cards},{cards}"),
            _ => format!("{kinds}x{cards}"),
        };
        f.write_str(&self.runs().map(write).join(","))
    }
}

impl FromStr for Kinds {
    type Err = KindsError;

    fn from_str(text: &str) -> Result<Self, KindsError> {
        // No count begins with a nought, so that comma marks thousands.
        let text = text.replace(",00", "00").replace(" and ", ",");
        let mut counts = Vec::new();
        for entry in text.split([',', ';', '+', '&', '/', '\n']).map(str::trim).filter(|entry| !entry.is_empty()) {
            read_entry(entry, &mut counts)?;
        }
        Self::new(counts)
    }
}

/// Adds the counts of what lies between two commas. Names count for nothing.
fn read_entry(entry: &str, counts: &mut Vec<u32>) -> Result<(), KindsError> {
    let unreadable = || KindsError::Unreadable(excerpt(entry));
    let words = words(entry);
    let is_number = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let is_times = |word: &&str| is_among(word, "x × * of times");
    let places: Vec<usize> = words.iter().copied().positions(is_number).collect();
    let mut rest = &places[..];
    if rest.is_empty() || entry.contains('%') {
        return Err(unreadable());
    }
    while let [first, after @ ..] = rest {
        rest = after;
        let name = &words[first + 1..after.first().map_or(words.len(), |&next| next)];
        if names_the_deck(name, !after.is_empty()) {
            return Err(KindsError::WholeDeck(excerpt(entry)));
        }
        match after {
            [second, after @ ..] if name.iter().any(is_times) => {
                // “4x Bolt 20 Mountain” and “2 × 3 × 4” are no kinds times cards.
                let goes_on = after.first().is_some_and(|third| words[*second..*third].iter().any(is_times));
                if goes_on || !is_times(&words[second - 1]) {
                    return Err(unreadable());
                }
                let kinds = Count::new("The number of kinds", 1, Kinds::KINDS.max()).parse(words[*first])?;
                counts.extend(repeat_n(OF_A_KIND.parse(words[*second])?, kinds as usize));
                rest = after;
            }
            _ => counts.push(OF_A_KIND.parse(words[*first])?),
        }
    }
    Ok(())
}

/// Whether the words after a number show that it, or the one that follows, is the size of the deck.
fn names_the_deck(name: &[&str], has_next: bool) -> bool {
    match name {
        [only] if is_among(only, "cards") => true,
        [lands, of] if has_next && is_among(lands, "lands") && is_among(of, "of") => true,
        _ => name.iter().any(|word| is_among(word, "deck total") || has_next && is_among(word, "in out with from")),
    }
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word.trim_end_matches([':', ')'])))
}

/// An entry's numbers and words. A number keeps its sign and its point, so that it can be refused for them.
fn words(entry: &str) -> Vec<&str> {
    let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | '-' | '−');
    let mut words = Vec::new();
    for mut rest in entry.split_whitespace() {
        while let Some(first) = rest.chars().next() {
            let (word, after) = rest.split_at(rest.find(|c| is_numeric(c) != is_numeric(first)).unwrap_or(rest.len()));
            words.push(word);
            rest = after;
        }
    }
    words
}
