//! Steps as links write them, and in words.

use std::{fmt, str::FromStr};

use super::{
    Step,
    Weave::{In, Out},
};
use crate::{Position, count::excerpt};

/// Why a step cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The text names no step.
    #[error("“{0}” is not a step")]
    Unknown(String),
    /// A riffle is named without the way that it fell.
    #[error("“riffle” needs its outcome, which the Riffle button adds")]
    NoOutcome,
    /// The step's numbers do not suit the deck.
    #[error("“{step}” does not fit a deck of {cards} cards")]
    Misfit {
        /// The step, as links write it.
        step: String,
        /// The size of the deck.
        cards: usize,
    },
}

/// The steps that take no number: each with its code and its name.
static PLAIN: &[(Step, &str, &str)] = &[
    (Step::Faro(Out), "out", "Out faro"),
    (Step::Faro(In), "in", "In faro"),
    (Step::ReverseFaro(Out), "rev-out", "Reverse out faro"),
    (Step::ReverseFaro(In), "rev-in", "Reverse in faro"),
    (Step::Reverse, "reverse", "Reverse all"),
    (Step::MongeOver, "monge-over", "Monge over"),
    (Step::MongeUnder, "monge-under", "Monge under"),
    (Step::Milk, "milk", "Milk"),
    (Step::DownUnder, "down-under", "Down-under"),
    (Step::UnderDown, "under-down", "Under-down"),
];

/// The most words that one step takes, as in “off centre reverse out faro 3”.
const LONGEST_NAME: usize = 6;

impl Step {
    /// The steps that take no number, which fit a deck of any size.
    pub fn without_numbers() -> impl Iterator<Item = Self> {
        PLAIN.iter().map(|(step, ..)| step.clone())
    }

    /// Reads steps as people type them: codes or [names](Self::name), with commas, semicolons, full stops or
    /// spaces between them. Faros may be letters, as in `IOOI`. Words that can be one step are read as one, so
    /// `reverse out` is a reverse faro and `reverse, out` is two steps.
    ///
    /// ```
    /// use shuffle_core::table::Step;
    ///
    /// let steps = Step::parse_list("IO, Cut 9; reverse out faro 18")?;
    /// assert_eq!(Step::write_list(&steps), "in,out,cut9,rev-out18");
    /// # Ok::<(), shuffle_core::table::StepError>(())
    /// ```
    pub fn parse_list(text: &str) -> Result<Vec<Self>, StepError> {
        let mut steps = Vec::new();
        for part in text.split([',', ';', '.', '\n']) {
            let words: Vec<&str> = part.split_whitespace().collect();
            let mut rest = &words[..];
            while let Some(word) = rest.first() {
                let phrase = |length| Some((read_words(rest.get(..length)?)?, length));
                if let Some((step, length)) = (1..=LONGEST_NAME).rev().find_map(phrase) {
                    steps.push(step);
                    rest = &rest[length..];
                } else if word.bytes().all(|letter| b"ioIO".contains(&letter)) {
                    steps.extend(word.bytes().map(|letter| Self::Faro(if b"iI".contains(&letter) { In } else { Out })));
                    rest = &rest[1..];
                } else if word.eq_ignore_ascii_case("riffle") {
                    return Err(StepError::NoOutcome);
                } else {
                    return Err(StepError::Unknown(excerpt(&rest.join(" "))));
                }
            }
        }
        Ok(steps)
    }

    /// Writes steps with commas between them.
    pub fn write_list(steps: &[Self]) -> String {
        steps.iter().map(Self::to_string).collect::<Vec<_>>().join(",")
    }

    /// The step in a few words, such as “Cut 9”.
    pub fn name(&self) -> String {
        match self {
            Self::OffCentre(Out, count) => format!("Out faro {count}"),
            Self::OffCentre(In, count) => format!("In faro {count}"),
            Self::ReverseOffCentre(Out, count) => format!("Reverse out faro {count}"),
            Self::ReverseOffCentre(In, count) => format!("Reverse in faro {count}"),
            Self::Cut(count) => format!("Cut {count}"),
            Self::Run(count) => format!("Run {count}"),
            Self::ReverseTop(count) => format!("Reverse {count}"),
            Self::Deal(count) => format!("Deal into {count}"),
            Self::Move(from, to) => format!("Move {from} to {to}"),
            Self::Riffle(_) => "Riffle".into(),
            _ => self.plain().1.into(),
        }
    }

    fn plain(&self) -> (&'static str, &'static str) {
        PLAIN.iter().find(|(step, ..)| step == self).map_or(("", ""), |&(_, code, name)| (code, name))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (code, count) = match self {
            Self::OffCentre(Out, count) => ("out", count),
            Self::OffCentre(In, count) => ("in", count),
            Self::ReverseOffCentre(Out, count) => ("rev-out", count),
            Self::ReverseOffCentre(In, count) => ("rev-in", count),
            Self::Cut(count) => ("cut", count),
            Self::Run(count) => ("run", count),
            Self::ReverseTop(count) => ("reverse", count),
            Self::Deal(count) => ("deal", count),
            Self::Move(from, to) => return write!(f, "move{from}-{to}"),
            Self::Riffle(from_top) => {
                let digit = |four: &[bool]| four.iter().zip([8, 4, 2, 1]).map(|(&top, bit)| u32::from(top) * bit).sum();
                let digits: String = from_top.chunks(4).flat_map(|four| char::from_digit(digit(four), 16)).collect();
                return write!(f, "riffle:{digits}");
            }
            _ => return f.write_str(self.plain().0),
        };
        write!(f, "{code}{count}")
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, StepError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "riffle" => Err(StepError::NoOutcome),
            code => read(code).ok_or_else(|| StepError::Unknown(excerpt(text))),
        }
    }
}

/// The one step that these words name. `reverse out3` is a list of two codes, and so names none.
fn read_words(words: &[&str]) -> Option<Step> {
    let is_two_codes = matches!(words, [first, second]
        if first.eq_ignore_ascii_case("reverse") && matches!(second.parse(), Ok(Step::OffCentre(..))));
    read(&code_of(words)).filter(|_| !is_two_codes)
}

/// The code that these words would have if they were a step's name.
fn code_of(words: &[&str]) -> String {
    const SHORTENINGS: [(&str, &str); 9] = [
        ("off-centre-", ""),
        ("off-center-", ""),
        ("out-faro", "out"),
        ("in-faro", "in"),
        ("reverse-out", "rev-out"),
        ("reverse-in", "rev-in"),
        ("reverse-all", "reverse"),
        ("deal-into", "deal"),
        ("-to-", "-"),
    ];
    let name = words.join("-").to_ascii_lowercase();
    let mut code = SHORTENINGS.iter().fold(name, |code, (long, short)| code.replace(long, short));
    // A count may stand apart, but a dash that was typed before it could be a minus sign.
    let count = code.find(|c: char| c.is_ascii_digit()).filter(|&at| code[..at].ends_with('-'));
    let stands_apart = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    if let Some(at) = count.filter(|_| words.iter().any(stands_apart)) {
        code.remove(at - 1);
    }
    code
}

fn read(code: &str) -> Option<Step> {
    if let Some((step, ..)) = PLAIN.iter().find(|&&(_, plain, _)| plain == code) {
        return Some(step.clone());
    }
    if let Some(digits) = code.strip_prefix("riffle:") {
        let mut from_top = Vec::new();
        for digit in digits.chars() {
            let digit = digit.to_digit(16)?;
            from_top.extend([8, 4, 2, 1].map(|bit| digit & bit != 0));
        }
        return Some(Step::Riffle(from_top));
    }
    let (name, number) = code.split_at(code.find(|c: char| c.is_ascii_digit())?);
    if name == "move" {
        let position = |text: &str| Position::from_number(text.parse().ok()?);
        let (from, to) = number.split_once('-')?;
        return Some(Step::Move(position(from)?, position(to)?));
    }
    let count = number.parse().ok()?;
    Some(match name {
        "out" => Step::OffCentre(Out, count),
        "in" => Step::OffCentre(In, count),
        "rev-out" => Step::ReverseOffCentre(Out, count),
        "rev-in" => Step::ReverseOffCentre(In, count),
        "cut" => Step::Cut(count),
        "run" => Step::Run(count),
        "reverse" => Step::ReverseTop(count),
        "deal" => Step::Deal(count),
        _ => return None,
    })
}
