//! A deck in named sections, such as the colours of a cube, and packs that draw on each evenly.

use std::{cmp::Reverse, fmt, str::FromStr};

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{CARDS, DealError, Goal, Pile, check, require};
use crate::{Count, Permutation, Position, count::excerpt};

/// A named part of a deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Section {
    /// What the player calls it.
    pub name: String,
    /// How many cards it has.
    pub cards: usize,
    /// How many it gives to every pack, if that is fixed.
    pub each: Option<usize>,
}

/// A deck's sections, from the top down.
///
/// They print as `White:50,Rare:30x1`, where `x1` is a fixed number for each pack, and parse as people write them.
///
/// ```
/// use shuffle_core::dealing::Sections;
///
/// let cube: Sections = "White 60\nBlue: 40\nRare: 30 × 1".parse()?;
/// assert_eq!(cube.to_string(), "White:60,Blue:40,Rare:30x1");
/// // Eight packs of ten take eight rares, and share the other 72 places in proportion.
/// assert_eq!(cube.shares(8, 10)?, [43, 29, 8]);
/// # Ok::<(), shuffle_core::dealing::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sections(Vec<Section>);

const SECTIONS: Count = Count::new("The number of sections", 1, 40);
const SIZE: Count = Count::new("The number of cards in it", 1, CARDS.max());
const FIXED: Count = Count::new("The number of its cards in each pack", 1, Goal::EACH.max());
const LONGEST_NAME: usize = 24;
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

impl Sections {
    /// Each section, from the top down.
    pub fn list(&self) -> &[Section] {
        &self.0
    }

    /// The number of cards in all.
    pub fn cards(&self) -> usize {
        self.0.iter().map(|section| section.cards).sum()
    }

    /// The section that a card of the whole deck is in.
    pub fn at(&self, card: Position) -> Option<&Section> {
        let mut passed = 0;
        self.0.iter().find(|section| {
            passed += section.cards;
            card.index() < passed
        })
    }

    /// How many cards each section gives to `packs` packs of `each`: its fixed number for every pack, or else its
    /// share, by largest remainders, of what the packs still need.
    pub fn shares(&self, packs: usize, each: usize) -> Result<Vec<usize>, DealError> {
        check(Goal::HANDS, packs)?;
        check(Goal::EACH, each)?;
        for Section { name, cards, each } in &self.0 {
            let needed = packs * each.unwrap_or(0);
            require(needed <= *cards, &format!("“{name}” has {cards} cards, and the packs need {needed} from it."))?;
        }
        let fixed: usize = self.0.iter().filter_map(|section| section.each).sum();
        require(fixed <= each, &format!("The fixed numbers come to {fixed} cards, and a pack has only {each}."))?;
        let free = |section: &Section| if section.each.is_none() { section.cards } else { 0 };
        let (needed, supply) = (packs * (each - fixed), self.0.iter().map(free).sum::<usize>());
        let which = if fixed > 0 { " with no fixed number" } else { "" };
        require(
            needed <= supply,
            &format!(
                "The packs need {needed} cards from the sections{which}, which have {supply}. \
                 Make fewer or smaller packs, or add cards."
            ),
        )?;
        let quota =
            |section: &Section| (needed * free(section) / supply.max(1), needed * free(section) % supply.max(1));
        let mut shares =
            self.0.iter().map(|section| section.each.map_or(quota(section).0, |n| n * packs)).collect_vec();
        let short = packs * each - shares.iter().sum::<usize>();
        for at in (0..shares.len()).sorted_by_key(|&at| Reverse(quota(&self.0[at]).1)).take(short) {
            shares[at] += 1;
        }
        Ok(shares)
    }

    /// A call for each card. The sections' places go round the packs in a random order, each section going on where
    /// the last stopped, and then each section's calls are shuffled. Cards left over go to the pile after the packs.
    pub(super) fn calls(
        &self,
        packs: usize,
        each: usize,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Vec<Pile>, DealError> {
        let shares = self.shares(packs, each)?;
        let order = Permutation::random(packs, rng);
        let mut round = order.indices().iter().cycle().map(|&pack| Pile(pack as u8));
        let mut calls = Vec::new();
        for (section, share) in self.0.iter().zip(shares) {
            let mut places = round.by_ref().take(share).collect_vec();
            places.resize(section.cards, Pile(packs as u8));
            calls.extend(Permutation::random(section.cards, rng).apply(&places));
        }
        Ok(calls)
    }
}

impl Section {
    fn read(entry: &str) -> Result<Self, DealError> {
        let unclear = || DealError(format!("“{}” is not a name and a number, such as “White: 50”.", excerpt(entry)));
        let first_number = entry.match_indices(' ').find(|(at, _)| entry[at + 1..].starts_with(char::is_numeric));
        let (name, numbers) = (entry.rsplit_once([':', '=', '\t']))
            .or(first_number.map(|(at, _)| entry.split_at(at)))
            .ok_or_else(unclear)?;
        let (cards, each) = numbers.split_once(TIMES).map_or((numbers, None), |(n, k)| (n, Some(k)));
        let is_padding = |c: char| c.is_whitespace() || matches!(c, ':' | '=');
        let (name, cards) = (name.trim_matches(is_padding), cards.trim().trim_end_matches(" cards"));
        if name.is_empty() || cards.contains(' ') {
            return Err(unclear());
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(DealError(format!("The name “{}” is over {LONGEST_NAME} characters.", excerpt(name))));
        }
        let number = |limits: Count, text| {
            limits.parse(text).map(|n| n as usize).map_err(|why| DealError(format!("Section “{name}”: {why}")))
        };
        Ok(Self { name: name.into(), cards: number(SIZE, cards)?, each: each.map(|k| number(FIXED, k)).transpose()? })
    }
}

/// The text of each section. A comma parts two of them, unless it stands between a number's thousands.
fn entries(text: &str) -> Vec<String> {
    let is_thousands = |piece: &str| {
        let digits = piece.split(TIMES).next().unwrap_or(piece).trim_end().trim_end_matches(" cards");
        digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let of_line = |line: &str| {
        let join = |before: String, piece: String| match before.ends_with(char::is_numeric) && is_thousands(&piece) {
            true => Ok(format!("{before},{piece}")),
            false => Err((before, piece)),
        };
        line.split(',').map(String::from).coalesce(join).collect_vec()
    };
    let entries = text.split(['\n', ';']).flat_map(of_line);
    entries.map(|entry| entry.trim().to_owned()).filter(|entry| !entry.is_empty()).collect()
}

impl FromStr for Sections {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let entries = entries(text);
        check(SECTIONS, entries.len())?;
        let sections = Self(entries.iter().map(|entry| Section::read(entry)).try_collect()?);
        if let Some(twice) = sections.0.iter().duplicates_by(|section| section.name.to_lowercase()).next() {
            return Err(DealError(format!("Two sections are called “{}”.", twice.name)));
        }
        check(CARDS, sections.cards())?;
        Ok(sections)
    }
}

impl fmt::Display for Sections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |Section { name, cards, each }: &Section| match each {
            Some(each) => format!("{name}:{cards}x{each}"),
            None => format!("{name}:{cards}"),
        };
        f.write_str(&self.0.iter().map(entry).join(","))
    }
}

impl TryFrom<String> for Sections {
    type Error = DealError;

    fn try_from(text: String) -> Result<Self, DealError> {
        text.parse()
    }
}

impl From<Sections> for String {
    fn from(sections: Sections) -> Self {
        sections.to_string()
    }
}
