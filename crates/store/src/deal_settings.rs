//! How the player likes to deal.

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Count,
    dealing::{CARDS, Mat, Time},
};

use crate::{Key, Saved};

/// A way of following the calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Step,
    Pages,
    Stream,
    Spoken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub const ROWS: Count = Count::new("The number of rows", 1, 4);
    pub const TEMPO: Count = Count::new("The tempo", 10, 240);
    pub const USUAL_PACE: u32 = Time::USUAL_PACE;
    /// Calls in a row of a page.
    pub const ROW: usize = 5;

    /// How many calls are shown at once.
    pub fn stride(&self) -> usize {
        if self.mode == Mode::Pages { Self::ROW * self.rows as usize } else { 1 }
    }

    /// Whether a new deal begins with the timer running.
    pub fn is_timed(&self) -> bool {
        matches!(self.mode, Mode::Stream | Mode::Spoken)
    }

    /// The cards a minute that a new deal is likely to go at.
    pub fn likely_pace(&self) -> u32 {
        if self.is_timed() { self.tempo } else { self.pace.unwrap_or(Self::USUAL_PACE) }
    }

    /// Milliseconds for each card.
    pub fn beat(&self) -> f64 {
        f64::from(60_000 / self.tempo)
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
            && Self::ROWS.check(self.rows).is_ok()
            && is_tempo(self.tempo)
            && self.pace.is_none_or(is_tempo)
    }

    fn holds(&self) -> Option<String> {
        let what = if self.mat.is_some() { "your mat and Soft Shuffle settings" } else { "your Soft Shuffle settings" };
        (*self != Self::default()).then(|| what.into())
    }

    /// The backup gives only what has not been chosen here.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let kept = self.mat.filter(|&ours| backup.mat.is_some_and(|theirs| theirs != ours));
        self.take_where_like(&Self::default(), &backup);
        Ok(kept.map(|mat| format!("Your {mat} mat stays, in place of the backup’s.")))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        self.take_where_like(after, before);
    }
}

impl Settings {
    /// Takes each setting `from` other settings, if it is now as it is in `like`.
    fn take_where_like(&mut self, like: &Self, from: &Self) {
        fn pick<T: PartialEq>(own: T, like: T, from: T) -> T {
            if own == like { from } else { own }
        }
        *self = Self {
            cards: pick(self.cards, like.cards, from.cards),
            mat: pick(self.mat, like.mat, from.mat),
            mode: pick(self.mode, like.mode, from.mode),
            rows: pick(self.rows, like.rows, from.rows),
            tempo: pick(self.tempo, like.tempo, from.tempo),
            pace: pick(self.pace, like.pace, from.pace),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::decode;

    const SAVED: &str = include_str!("../../../tests/fixtures/saved/deal-settings-v1.json");

    #[test]
    fn settings_that_were_chosen_here_stay() {
        let backup: Settings = decode(SAVED).unwrap();
        let before = Settings { tempo: 90, ..Settings::default() };
        let mut merged = before;
        assert_eq!((merged.merge(backup), merged), (Ok(None), Settings { tempo: 90, ..backup }));
        let mut later = Settings { rows: 1, ..merged };
        later.unmerge(&before, &merged);
        assert_eq!(later, Settings { rows: 1, ..before });
    }

    #[test]
    fn numbers_out_of_range_are_damage() {
        for (sound, damaged) in [(":208", ":0"), (":3,", ":0,"), (":75", ":0"), (":66", ":0")] {
            assert!(decode::<Settings>(&SAVED.replace(sound, damaged)).is_err());
        }
    }

    #[test]
    fn the_usual_settings_are_nothing_to_keep() {
        assert_eq!(Settings::default().holds(), None);
    }
}
