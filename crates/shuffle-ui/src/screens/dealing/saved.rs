//! What Soft Shuffle keeps between visits.

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Count,
    dealing::{CARDS, Deal, Mat},
};

use crate::legacy::saved::{Key, Saved};

/// The latest deal, finished or not.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Current(pub Option<Deal>);

impl Saved for Current {
    const KEY: Key = Key::Deal;
}

/// A way of following the calls.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Step,
    Pages,
    Stream,
    Spoken,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    /// The size of the last deck that was dealt.
    pub cards: u32,
    pub mat: Option<Mat>,
    pub mode: Mode,
    /// Rows of calls on a page.
    pub rows: u32,
    /// The timer's cards a minute.
    pub tempo: u32,
    /// The player's cards a minute, once they have been measured.
    pub pace: Option<u32>,
}

impl Settings {
    pub const TEMPO: Count = Count::new("The tempo", 10, 240);
    pub const USUAL_PACE: u32 = 60;
    /// Calls in a row of a page.
    pub const ROW: usize = 5;

    /// How many cards one tap deals.
    pub fn stride(&self) -> usize {
        if self.mode == Mode::Pages { Self::ROW * self.rows as usize } else { 1 }
    }

    /// Milliseconds for each card.
    pub fn beat(&self) -> u32 {
        60_000 / self.tempo
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { cards: 52, mat: None, mode: Mode::Step, rows: 2, tempo: Self::USUAL_PACE, pace: None }
    }
}

impl Saved for Settings {
    const KEY: Key = Key::DealSettings;

    fn is_sound(&self) -> bool {
        let is_tempo = |tempo| Self::TEMPO.check(tempo).is_ok();
        CARDS.check(self.cards).is_ok()
            && (1..=4).contains(&self.rows)
            && is_tempo(self.tempo)
            && self.pace.is_none_or(is_tempo)
    }
}

/// The player's own decks: a name and a number of cards for each.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Decks(pub Vec<(String, u32)>);

impl Decks {
    /// Adds a deck, or gives a new size to the one that has this name.
    pub fn save(&mut self, name: &str, cards: u32) -> Result<(), &'static str> {
        let name = name.trim();
        if name.is_empty() {
            return Err("Give the deck a name.");
        }
        if name.chars().count() > 40 {
            return Err("A deck’s name can have at most 40 characters.");
        }
        match self.0.iter().position(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Some(at) => self.0[at] = (name.into(), cards),
            None if self.0.len() < 50 => self.0.push((name.into(), cards)),
            None => return Err("There is room for 50 decks. Remove one first."),
        }
        Ok(())
    }
}

impl Saved for Decks {
    const KEY: Key = Key::Decks;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|&(_, cards)| CARDS.check(cards).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use shuffle_core::{
        Permutation,
        dealing::{Layout, Request},
    };

    use super::*;
    use crate::legacy::saved::{decode, encode};

    const SETTINGS: &str = include_str!("../../../../../tests/fixtures/saved/deal-settings-v1.json");
    const DECKS: &str = include_str!("../../../../../tests/fixtures/saved/decks-v1.json");

    #[test]
    fn every_kind_of_deal_is_saved_whole() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let order = Permutation::random(30, rng);
        let requests = [Request::shuffle(30), Request::hands(30, 4, 5), Request::top(30, 8), Request::order(order)];
        let deals = requests.map(|request| {
            let request = request.unwrap();
            Deal::new(&request, Layout::choices(&request, None).unwrap()[0], rng).ok()
        });
        for deal in deals.into_iter().chain([None]) {
            assert_eq!(decode::<Current>(&encode(&Current(deal.clone()))).unwrap().0, deal);
        }
        assert!(decode::<Settings>(&encode(&Settings::default())).is_ok());
    }

    #[test]
    fn numbers_out_of_range_are_damage() {
        for number in ["208", "3,", "75", "66"] {
            let zero = if number.ends_with(',') { "0," } else { "0" };
            assert!(decode::<Settings>(&SETTINGS.replace(&format!(":{number}"), &format!(":{zero}"))).is_err());
        }
        assert!(decode::<Decks>(&DECKS.replace("99", "1")).is_err());
    }

    #[test]
    fn a_name_is_kept_once() {
        let mut decks = Decks::default();
        assert_eq!([decks.save(" cube ", 360), decks.save("Cube", 540)], [Ok(()), Ok(())]);
        assert!(decks.save(" ", 52).is_err() && decks.save(&"x".repeat(41), 52).is_err());
        assert_eq!(decks.0, [("Cube".into(), 540)]);
    }
}
