//! Results as a link, and back. The user's own decks are never in the address.

use itertools::Itertools;
use platform::route::{History, Link, LinkError, Linked};
use shuffle_core::{Count, Deck, lab::Neatness, mixing::Trial};
use strum::IntoStaticStr;

use super::{saved::MOST_POOLED, state::State};
use crate::{number_list, settings::USUAL_CARDS, views::View};

const CARDS: Count = Count::new("The number of cards", Deck::MIN_CARDS as u32, Deck::MAX_CARDS as u32);
const RISING: Count = Count::new("The number of rising sequences", 1, CARDS.max());
/// The riffles that the lab begins with: the famous seven.
const RIFFLES_TO_TRY: u32 = 7;

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Cards,
    Rising,
    Routine,
}

impl Linked for State {
    fn link(&self) -> Link {
        to_results(&self.shared)
    }

    /// The last size stands for any that are not given.
    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let sizes = number_list::read(link, Param::Cards, CARDS, MOST_POOLED)?;
        let counts = number_list::read(link, Param::Rising, RISING, MOST_POOLED)?;
        let size = |deck: usize| sizes.get(deck).or(sizes.last()).copied().unwrap_or(USUAL_CARDS);
        let trials = counts.into_iter().enumerate().map(|(deck, rising)| Trial::new(size(deck), rising)).try_collect();
        self.shared =
            trials.or(Err(LinkError::value(Param::Rising, "It gives a deck more rising sequences than cards.")))?;
        Ok(())
    }

    /// Back leads from the user's own decks to those that they were sent.
    fn history(&self, _: &Link) -> History {
        History::Push
    }
}

/// A link that shows these results to anyone.
pub fn to_results(trials: &[Trial]) -> Link {
    let list = |number: fn(Trial) -> u32| (!trials.is_empty()).then(|| trials.iter().copied().map(number).join(","));
    View::Test
        .link()
        .with_some(Param::Cards, list(Trial::cards))
        .with_some(Param::Rising, list(Trial::rising_sequences))
}

/// The lab, riffling a deck as neatly as this one was.
pub fn to_lab(cards: u32, neatness: Neatness) -> Link {
    View::Lab.link().with(Param::Cards, cards).with(Param::Routine, neatness.routine(RIFFLES_TO_TRY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_back_from_a_link_unless_they_are_impossible() {
        let mut state = State::default();
        state.open(&Link::parse("#/mixing/test?cards=52,13&rising=22,4,5").unwrap()).unwrap();
        assert!(
            state.open(&Link::parse("#/mixing/test?rising=53").unwrap()).unwrap_err().to_string().contains("“rising”")
        );
        assert_eq!(state.link().to_string(), "#/mixing/test?cards=52,13,13&rising=22,4,5");
    }

    #[test]
    fn no_damage_to_a_link_does_harm() {
        platform::route::fuzz_links(State::default, &["#/mixing/test?cards=52,13&rising=22,4,5"]);
    }
}
