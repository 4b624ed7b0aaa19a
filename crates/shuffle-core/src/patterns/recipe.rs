//! What a fractal is made from: four transformations and a start.

use std::{fmt, str::FromStr};

use super::PatternError;
use crate::{Count, count::excerpt};

/// One of the eight symmetries of a square, numbered 0 to 7, or the same with its colours inverted, 8 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Transformation(#[serde(deserialize_with = "checked_number")] u8);

fn checked_number<'de, D: serde::Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    let number: u8 = serde::Deserialize::deserialize(source)?;
    Transformation::NUMBER.check(number.into()).map(|_| number).map_err(serde::de::Error::custom)
}

impl Transformation {
    const NUMBER: Count = Count::new("A recipe’s entry", 0, 15);

    /// All sixteen, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// Its number in a recipe.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether it inverts the colours.
    pub fn inverts(self) -> bool {
        self.0 >= 8
    }

    /// What it does to the square, leaving colours aside.
    pub fn symmetry(self) -> &'static str {
        [
            "unchanged",
            "flipped top to bottom",
            "turned half round",
            "flipped left to right",
            "transposed",
            "turned left",
            "anti-transposed",
            "turned right",
        ][usize::from(self.0 % 8)]
    }
}

/// The transformations of a fractal's four copies, in reading order.
///
/// ```
/// use shuffle_core::patterns::Recipe;
///
/// let recipe: Recipe = "[0, 0, 7, 15]".parse()?;
/// assert_eq!((recipe.to_string(), recipe.code()), ("0,0,7,15".into(), 0x007f));
/// # Ok::<(), shuffle_core::patterns::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Recipe(pub [Transformation; 4]);

impl Recipe {
    /// The recipe whose entries are the four hexadecimal digits of `code`.
    pub fn from_code(code: u16) -> Self {
        Self([12, 8, 4, 0].map(|shift| Transformation((code >> shift & 15) as u8)))
    }

    /// The inverse of [`Recipe::from_code`].
    pub fn code(self) -> u16 {
        self.0.iter().fold(0, |code, entry| code << 4 | u16::from(entry.0))
    }
}

impl FromStr for Recipe {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let (mut code, mut entries) = (0, 0);
        for entry in text.split(is_separator).filter(|entry| !entry.is_empty()) {
            code = code << 4 | Transformation::NUMBER.parse(entry)? as u16;
            entries += 1;
        }
        if entries == 4 { Ok(Self::from_code(code)) } else { Err(PatternError::RecipeLength(entries)) }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.0.map(Transformation::number);
        write!(f, "{a},{b},{c},{d}")
    }
}

/// The 2 × 2 picture that a fractal grows from: whether each cell is white, in reading order. It is written `10/00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Start(pub [bool; 4]);

impl Start {
    /// The start whose cells are the last four binary digits of `code`.
    pub fn from_code(code: u8) -> Self {
        Self([8, 4, 2, 1].map(|bit| code & bit != 0))
    }

    /// The inverse of [`Start::from_code`].
    pub fn code(self) -> u8 {
        self.0.iter().fold(0, |code, &white| code << 1 | u8::from(white))
    }
}

impl FromStr for Start {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let digits: String = text.split(is_separator).collect();
        if digits.len() != 4 || !digits.bytes().all(|digit| matches!(digit, b'0' | b'1')) {
            return Err(PatternError::Start(excerpt(text)));
        }
        Ok(Self(std::array::from_fn(|at| digits.as_bytes()[at] == b'1')))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.0.map(u8::from);
        write!(f, "{a}{b}/{c}{d}")
    }
}

fn is_separator(mark: char) -> bool {
    matches!(mark, ',' | ';' | '/' | '[' | ']' | '(' | ')') || mark.is_whitespace()
}
