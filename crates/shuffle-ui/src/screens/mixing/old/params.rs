//! The screen's views and the parameters of its links.

use shuffle_core::{
    Count, Deck,
    mixing::{Game, RiffleModel, Riffles, TopToRandom},
};
use shuffle_worker::mixing::MEASURE_IDS;
use strum::{IntoStaticStr, VariantArray};

use super::threshold;

pub const MOST_SIZES: usize = 6;
pub const MOST_TRIALS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    #[default]
    #[strum(serialize = "")]
    Curves,
    Rising,
    TopToRandom,
    Meanings,
    Guess,
    Papers,
    Test,
}

impl View {
    pub fn name(self) -> &'static str {
        ["Curves", "Rising sequences", "Top to random", "Meanings", "Guessing game", "The papers", "Your shuffle"]
            [self as usize]
    }

    pub fn params(self) -> &'static [Param] {
        use Param::*;
        match self {
            Self::Curves => &[Cards, Shuffles, Measure, Axis, Threshold, Limit, Information],
            Self::Rising => &[Cards, Shuffles, Seed],
            Self::TopToRandom => &[Cards, Axis],
            Self::Meanings => &[Cards],
            Self::Guess => &[Shuffles, Cut, Deal, Guesses, Games, Seed],
            Self::Papers => &[Games, Seed],
            Self::Test => &[Cards, Rising],
        }
    }
}

/// Each parameter's value is a list of whole numbers, most often of one. A word is held as its index.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Param {
    Cards,
    Shuffles,
    Measure,
    Axis,
    Threshold,
    Limit,
    Information,
    Cut,
    Deal,
    Guesses,
    Games,
    Seed,
    Rising,
}

impl Param {
    pub fn limits(self, view: View) -> Count {
        let cards = |most| Count::new("The number of cards", 2, most);
        match (self, view) {
            (Self::Cards, View::Rising) => cards(104),
            (Self::Cards, View::TopToRandom) => TopToRandom::CARDS,
            (Self::Cards, View::Test) => cards(Deck::MAX_CARDS as u32),
            (Self::Cards, _) => RiffleModel::CARDS,
            (Self::Shuffles, View::Rising) => Riffles::LIMITS,
            (Self::Shuffles, _) => Count::new("The number of riffles", 1, Riffles::LIMITS.max()),
            (Self::Guesses, _) => Count::new("A guess", 1, Game::CARDS),
            (Self::Games, _) => Count::new("The number of games", 1000, 1_000_000),
            (Self::Rising, _) => Count::new("The number of rising sequences", 1, Deck::MAX_CARDS as u32),
            _ => Count::new("The seed", 0, u32::MAX),
        }
    }

    fn words(self) -> &'static [&'static str] {
        match self {
            Self::Measure => &MEASURE_IDS,
            Self::Axis => &["linear", "log"],
            Self::Limit | Self::Information | Self::Cut => &["no", "yes"],
            _ => &[],
        }
    }

    fn most_values(self, view: View) -> usize {
        match (self, view) {
            (Self::Cards, View::Curves) => MOST_SIZES,
            (Self::Guesses, _) => Game::CARDS as usize,
            (_, View::Test) => MOST_TRIALS,
            _ => 1,
        }
    }

    pub fn read(self, view: View, text: &str) -> Result<Vec<u32>, String> {
        let (words, limits, most) = (self.words(), self.limits(view), self.most_values(view));
        if self == Self::Threshold {
            return Ok(vec![threshold::read(text)?]);
        }
        if !words.is_empty() {
            let found = words.iter().position(|word| word.eq_ignore_ascii_case(text.trim()));
            return Ok(vec![found.ok_or_else(|| format!("It must be one of: {}.", words.join(", ")))? as u32]);
        }
        // "1,000" and "10,000" cannot be lists, so their commas mark thousands.
        if most == 1 || text.split(',').skip(1).all(|group| group.starts_with('0')) {
            return Ok(vec![limits.parse(text).map_err(|error| error.to_string())?]);
        }
        let mut values = Vec::new();
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            values.push(limits.parse(part).map_err(|error| error.to_string())?);
        }
        if values.len() > most { Err(format!("It can list at most {most} values.")) } else { Ok(values) }
    }

    pub fn write(self, values: &[u32]) -> String {
        let one = |&value: &u32| match self.words().get(value as usize) {
            Some(&word) => word.into(),
            None if self == Self::Threshold => threshold::write(value),
            None => value.to_string(),
        };
        values.iter().map(one).collect::<Vec<_>>().join(",")
    }
}
