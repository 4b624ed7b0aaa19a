//! What Soft Shuffle keeps between visits, and how a backup is taken in.

use platform::words::{counted, listed, quoted};
use serde::{Deserialize, Serialize};
use shuffle_core::dealing::{CARDS, Deal};
use store::{Key, Saved, content, unmerge_list};

use super::{
    decks::{Decks, NamedDeck},
    settings::Settings,
    sitting::{Leg, Occasion, Sitting},
    words,
};

/// The latest deal, finished or not.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Current(pub Option<Sitting>);

impl Current {
    pub fn unfinished(&self) -> Option<&Sitting> {
        self.0.as_ref().filter(|sitting| !sitting.is_finished())
    }
}

impl Saved for Current {
    const KEY: Key = Key::Deal;
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        let is_sound = |sitting: &Sitting| {
            sitting.team().is_none_or(|team| {
                (1..=team.together.players()).contains(&team.player)
                    && (team.leg == Leg::Swap || (team.leg == Leg::Share) == sitting.is_of_hands())
            })
        };
        self.0.iter().all(|sitting| is_sound(sitting) && sitting.before.as_deref().is_none_or(is_sound))
    }

    fn migrate(_: u32, text: &str) -> Option<Self> {
        let sitting = |deal| Sitting { shown: None, ..Sitting::new(deal, Occasion::Ordinary) };
        Some(Self(content::<Option<Deal>>(text)?.map(sitting)))
    }

    fn holds(&self) -> Option<String> {
        self.unfinished().map(|sitting| format!("a deal in progress ({})", words::summary(sitting)))
    }

    /// Only one deal is kept, so the backup's takes the place of another.
    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let Some(theirs) = backup.unfinished() else { return Ok(None) };
        let warning = match self.unfinished() {
            Some(ours) if ours.id == theirs.id && ours.here() == theirs.here() => return Ok(None),
            Some(ours) if ours.id == theirs.id && ours.here() > theirs.here() => {
                return Ok(Some(format!(
                    "The deal here is the same one, further on, and stays ({}).",
                    words::summary(ours)
                )));
            }
            ours => ours.map(|ours| format!("It replaces the deal in progress here ({}).", words::summary(ours))),
        };
        // The deal that is replaced stays behind the other, where a reload cannot lose it.
        let replaced = self.unfinished().filter(|ours| ours.id != theirs.id).cloned();
        self.0 = Some(if replaced.is_some() { theirs.clone().replacing(replaced) } else { theirs.clone() });
        Ok(warning)
    }

    /// Looking at the restored deal changes it, so the deal that it replaced comes back even then.
    fn unmerge(&mut self, before: &Self, after: &Self) {
        let id = |current: &Self| current.0.as_ref().map(|sitting| sitting.id);
        if id(self) != id(after) && self.0.is_some() || before == after {
            return;
        }
        let here = |current: &Self| current.0.as_ref().map(Sitting::here);
        if here(self) == here(after) || self.0.is_none() {
            self.0.clone_from(&before.0);
        } else if let Some(earlier) = before.unfinished().filter(|_| id(before) != id(after)) {
            self.0 = Some(earlier.clone().replacing(self.0.take()));
        }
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

impl Saved for Decks {
    const KEY: Key = Key::Decks;
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.0.iter().all(|deck| CARDS.check(deck.cards).is_ok())
    }

    fn migrate(_: u32, text: &str) -> Option<Self> {
        let decks: Vec<(String, u32)> = content(text)?;
        Some(Self(decks.into_iter().map(|(name, cards)| NamedDeck { name, cards, sections: None }).collect()))
    }

    fn holds(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| counted(self.0.len(), "named deck"))
    }

    fn merge(&mut self, backup: Self) -> Result<Option<String>, String> {
        let mut renamed = Vec::new();
        for deck in backup.0 {
            renamed.extend(self.take_in(deck).map_err(|why| why.to_string())?.as_deref().map(quoted));
        }
        Ok((!renamed.is_empty()).then(|| format!("Decks whose names are taken are added as {}.", listed(renamed))))
    }

    fn unmerge(&mut self, before: &Self, after: &Self) {
        unmerge_list(&mut self.0, &before.0, &after.0);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use serde_json::Value;

    use super::*;
    use store::{decode, encode};

    fn fixture(path: &str) -> String {
        std::fs::read_to_string(format!("../../../tests/fixtures/{path}.json")).unwrap()
    }

    fn released(name: &str) -> (Current, Value) {
        let file: Value = serde_json::from_str(&fixture(&format!(
            "released/{}/{name}",
            if name == "sections" { "38acadf" } else { "2c60fea" }
        )))
        .unwrap();
        (decode(file["storage"]["dovetail.deal"].as_str().unwrap()).unwrap(), file["expected"].clone())
    }

    fn advanced(name: &str, steps: usize) -> Current {
        let mut current = released(name).0;
        (0..steps).for_each(|_| current.0.as_mut().unwrap().deal.advance());
        current
    }

    #[test]
    fn a_released_deal_keeps_its_card_and_its_plan() {
        for name in ["shuffle", "hands", "top-only", "sections"] {
            let (current, expected) = released(name);
            let deal = &current.0.as_ref().unwrap().deal;
            let calls = deal.passes().iter().map(|pass| pass.iter().map(|&pile| deal.mat().label(pile)).join(" "));
            assert_eq!((&expected["dealt"], &expected["calls"]), (&deal.dealt().into(), &calls.collect()));
            assert_eq!(decode(&encode(&current)), Ok(current));
        }
    }

    #[test]
    fn the_present_versions_read_back_as_they_were_written() {
        let (deal, decks) = (fixture("saved/deal-v2"), fixture("saved/decks-v2"));
        assert_eq!(encode(&decode::<Current>(&deal).unwrap()), deal.trim());
        assert_eq!(encode(&decode::<Decks>(&decks).unwrap()), decks.trim());
    }

    #[test]
    fn a_deal_that_is_finished_or_given_up_is_not_held_and_replaces_nothing() {
        for over in [advanced("shuffle", 99), Current(None)] {
            let mut live = released("hands").0;
            assert_eq!((over.holds(), live.merge(over)), (None, Ok(None)));
            assert_eq!(live, released("hands").0);
        }
        assert_eq!((Settings::default().holds(), Decks::default().holds()), (None, None));
    }

    #[test]
    fn a_replaced_deal_is_named_and_comes_back_even_after_more_dealing() {
        let (before, mut merged) = (released("hands").0, released("hands").0);
        assert!(merged.merge(released("shuffle").0).unwrap().unwrap().contains("card 12 of 40"));
        let mut later = advanced("shuffle", 3);
        later.unmerge(&before, &merged);
        assert_eq!(later.0, before.0.map(|earlier| earlier.replacing(advanced("shuffle", 3).0)));
    }

    #[test]
    fn an_older_copy_of_the_same_deal_does_not_wind_it_back() {
        let mut ours = advanced("shuffle", 3);
        assert!(ours.merge(released("shuffle").0).unwrap().unwrap().contains("stays"));
        assert_eq!(ours, advanced("shuffle", 3));
    }

    #[test]
    fn settings_that_were_chosen_here_stay() {
        let backup: Settings = decode(&fixture("saved/deal-settings-v1")).unwrap();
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
            assert!(decode::<Settings>(&fixture("saved/deal-settings-v1").replace(sound, damaged)).is_err());
        }
        assert!(decode::<Decks>(&fixture("saved/decks-v1").replace("99", "1")).is_err());
    }
}
