//! Results as a link, and back. The user's own decks are never in the address.

use itertools::Itertools;
use leptos::prelude::*;
use platform::route::{Link, LinkError, Params};
use shuffle_core::{Count, Deck, mixing::Trial};
use store::shuffle_tests::MOST_POOLED;

use crate::{number_list, settings::USUAL_CARDS, views::View};

const CARDS: Count = Count::new("The number of cards", Deck::MIN_CARDS as u32, Deck::MAX_CARDS as u32);
const RISING: Count = Count::new("The number of rising sequences", 1, CARDS.max());

/// Someone's results, which are shown in place of the user's own. Back leads from those to these.
pub fn shared_results(params: &mut Params) -> RwSignal<Vec<Trial>> {
    params.push_when(|_, _| true);
    params.value(read, |_, trials| to_results(trials))
}

/// The last size stands for any that are not given.
fn read(link: &Link) -> Result<Vec<Trial>, LinkError> {
    let sizes = number_list::read(link, "cards", CARDS, MOST_POOLED)?;
    let counts = number_list::read(link, "rising", RISING, MOST_POOLED)?;
    let size = |deck: usize| sizes.get(deck).or(sizes.last()).copied().unwrap_or(USUAL_CARDS);
    let trials = counts.into_iter().enumerate().map(|(deck, rising)| Trial::new(size(deck), rising)).try_collect();
    trials.or(Err(LinkError::value("rising", "It gives a deck more rising sequences than cards.")))
}

/// A link that shows these results to anyone.
pub fn to_results(trials: &[Trial]) -> Link {
    let list = |number: fn(Trial) -> u32| (!trials.is_empty()).then(|| trials.iter().copied().map(number).join(","));
    View::Test.link().with_some("cards", list(Trial::cards)).with_some("rising", list(Trial::rising_sequences))
}
