//! The value that a distance must fall below.

use std::{fmt, str::FromStr};

/// Held in billionths, so that it passes through a link exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub struct Threshold(u32);

const ONE: u32 = 1_000_000_000;
/// The slider's first steps are 1, 2 and 5 times each power of ten. From 0.01 it goes by hundredths.
const SMALL_STEPS: u32 = 21;

impl Threshold {
    pub const HALF: Self = Self(ONE / 2);
    pub const ONE_PER_CENT: Self = Self(ONE / 100);
    pub const LAST_STEP: u32 = SMALL_STEPS + 98;

    pub fn at_step(step: u32) -> Self {
        Self(match step.checked_sub(SMALL_STEPS) {
            Some(past) => (past + 1) * (ONE / 100),
            None => [1, 2, 5][step as usize % 3] * 10u32.pow(step / 3),
        })
    }

    pub fn step(self) -> u32 {
        (0..Self::LAST_STEP).filter(|&step| Self::at_step(step) < self).count() as u32
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / f64::from(ONE)
    }
}

impl FromStr for Threshold {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let places =
            text.trim().trim_start_matches('0').strip_prefix(['.', ',']).map(|places| places.trim_end_matches('0'));
        let places = places.filter(|places| places.len() <= 9 && places.bytes().all(|byte| byte.is_ascii_digit()));
        let read = |places: &str| Some(Self(places.parse::<u32>().ok()? * 10u32.pow(9 - places.len() as u32)));
        places.and_then(read).ok_or("The threshold must be a decimal from 0.000000001 to 0.999999999.")
    }
}

impl fmt::Display for Threshold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("0.{:09}", self.0).trim_end_matches('0'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_survives_a_link() {
        let written = |step| Threshold::at_step(step).to_string();
        for step in 0..=Threshold::LAST_STEP {
            assert_eq!(written(step).parse().map(Threshold::step), Ok(step));
        }
        assert_eq!([0, 20, 21, Threshold::LAST_STEP].map(written), ["0.000000001", "0.005", "0.01", "0.99"]);
    }

    #[test]
    fn only_decimals_between_0_and_1_are_read() {
        for text in ["0.25", ".25", "0,25", " 0.2500000000000 "] {
            assert_eq!(text.parse().map(Threshold::value), Ok(0.25), "{text}");
        }
        for text in ["", "0", "0.0", "1", "1.5", "-0.5", "0.+5", "0.0000000001", "half"] {
            assert!(text.parse::<Threshold>().is_err(), "{text}");
        }
    }
}
