//! The state as a link, and back.

use platform::route::{Link, LinkError, Linked};
use shuffle_core::lab::{Experiment, Routine};

use super::{
    presets::poker_room,
    state::{Slot, State},
};
use crate::{
    settings::{SEEDS, USUAL_CARDS, USUAL_SEED},
    views::View,
};

/// The lab, trying one routine.
pub fn to_routine(cards: u32, routine: &Routine) -> Link {
    View::Lab.link().with("cards", cards).with("routine", routine)
}

impl Linked for State {
    fn link(&self) -> Link {
        let link = View::Lab.link().with("cards", self.cards).with_some("routine", self.routine(Slot::A));
        link.with_some("versus", self.routine(Slot::B)).with("seed", self.seed)
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let cards = link.number("cards", Experiment::CARDS)?.unwrap_or(USUAL_CARDS);
        let seed = link.number("seed", SEEDS)?.unwrap_or(USUAL_SEED);
        let routine =
            |param| link.read(param, |text| Experiment::new(cards, text.parse()?).map(|it| it.routine().clone()));
        let (first, second) = (routine("routine")?.unwrap_or_else(poker_room), routine("versus")?);
        (self.cards, self.seed) = (cards, seed);
        self.set_routines(first, second);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_written_as_it_was_read() {
        for text in [
            "#/mixing/lab?cards=99&routine=deal7,riffle80*6&seed=1",
            "#/mixing/lab?cards=52&routine=&versus=shelf10*2&seed=4294967295",
        ] {
            let mut state = State::default();
            state.open(&Link::parse(text).unwrap()).unwrap();
            assert_eq!(state.link().to_string(), text);
        }
    }

    #[test]
    fn a_bad_link_names_its_fault_and_changes_nothing() {
        for (query, fault) in [
            ("cards=60&routine=rifle", "“rifle”"),
            ("cards=8&versus=cut9", "“cut9” does not fit"),
            ("cards=1000&routine=riffle*999", "at most 200,000"),
            ("cards=1001", "too many"),
            ("routine=riffle&seed=x", "not a number"),
        ] {
            let mut state = State::default();
            let refusal = state.open(&Link::parse(&format!("#/mixing/lab?{query}")).unwrap()).unwrap_err();
            assert!(refusal.to_string().contains(fault), "{refusal}");
            assert_eq!(state, State::default());
        }
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(
            State::default,
            &["#/mixing/lab?cards=52&routine=riffle80*2,box4,move2-9,out18,cut-middle&versus=shelf10*2&seed=1"],
        );
    }
}
