//! A deck in named sections, such as the colours of a cube.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{CARDS, DealError, check, section_text};
use crate::Position;

/// A named part of a deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
/// assert_eq!(cube.shares(8, 10)?, [43..=44, 28..=29, 8..=8]);
/// # Ok::<(), shuffle_core::dealing::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sections(Vec<Section>);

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
}

impl FromStr for Sections {
    type Err = DealError;

    fn from_str(text: &str) -> Result<Self, DealError> {
        let sections = Self(section_text::read(text)?);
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
