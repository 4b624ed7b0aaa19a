//! Which deck: one of the player's own, a size that has a name, or any number of cards.

use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::dealing::CARDS;
use widgets::{NumberField, Select};

use super::{SetupForm, use_setup};
use crate::{
    afresh::Afresh,
    state::{State, Wish},
    words::isolated,
};

/// A size that has a name. Its usual deal is a draft's packs if it is a cube, and otherwise a full shuffle.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Size {
    name: &'static str,
    cards: u32,
    is_cube: bool,
}

const SIZES: [Size; 8] = [
    Size { name: "Playing cards 52", cards: 52, is_cube: false },
    Size { name: "Limited 40", cards: 40, is_cube: false },
    Size { name: "Constructed 60", cards: 60, is_cube: false },
    Size { name: "Tarot 78", cards: 78, is_cube: false },
    Size { name: "Commander 99", cards: 99, is_cube: false },
    Size { name: "Four decks 208", cards: 208, is_cube: false },
    Size { name: "Cube 24 × 15", cards: 360, is_cube: true },
    Size { name: "Large cube 540", cards: 540, is_cube: true },
];
const DRAFT: (u32, u32) = (24, 15);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    /// By its place among the saved decks.
    Saved(usize),
    Named(Size),
    Other,
    Uncounted,
}

impl Choice {
    fn of(state: &State) -> Self {
        let is_draft = state.wish == Wish::Packs && (state.packs, state.pack_size) == DRAFT;
        let is_size = |size: &&Size| size.cards as usize == state.size() && (is_draft || !size.is_cube);
        match state.deck().and_then(|chosen| state.decks.list().iter().position(|deck| deck == chosen)) {
            Some(at) => Self::Saved(at),
            None if state.is_uncounted() => Self::Uncounted,
            None => SIZES.iter().find(is_size).map_or(Self::Other, |&size| Self::Named(size)),
        }
    }

    fn all(state: &State) -> Vec<(Self, String)> {
        let saved = state.decks.list().iter().enumerate().rev();
        let saved = saved.map(|(at, deck)| (Self::Saved(at), format!("My deck: {}", isolated(&deck.name))));
        let is_given = !state.asks_size() && Self::of(state) == Self::Other;
        let other = if is_given { counted(state.size(), "card") } else { "Another size".into() };
        let rest = [(Self::Other, other), (Self::Uncounted, "I don’t know how many".into())];
        saved.chain(SIZES.map(|size| (Self::Named(size), size.name.into()))).chain(rest).collect()
    }

    fn apply(self, state: &mut State) {
        state.leave_deck();
        match self {
            Self::Saved(at) => state.decks.clone().list().get(at).into_iter().for_each(|deck| state.set_deck(deck)),
            Self::Named(size) => {
                (state.cards, state.counted, state.sectioned) = (size.cards, true, false);
                state.wish = if size.is_cube { Wish::Packs } else { Wish::All };
                (state.packs, state.pack_size) = DRAFT;
            }
            Self::Other | Self::Uncounted => {
                if !state.asks_size() || self == Self::Uncounted && state.wish != Wish::Together {
                    state.set_wish(Wish::All);
                }
                state.counted = self == Self::Other;
            }
        }
    }
}

#[component]
pub fn WhichDeck() -> impl IntoView {
    let setup @ SetupForm { state, form, .. } = use_setup();
    // A choice builds the field afresh, which clears refused text even if the number stays the same.
    let picks = RwSignal::new(0_usize);
    // The menu stays on "Another size" while the field still has the number of a named one.
    let other_than = RwSignal::new(0_usize);
    let chosen = move || match Choice::of(&state.read()) {
        Choice::Named(size) if size.cards as usize == other_than.get() => Choice::Other,
        choice => choice,
    };
    let choose = move |choice: Choice| {
        setup.change(|state| choice.apply(state));
        other_than.set(if choice == Choice::Other { state.read().size() } else { 0 });
        *picks.write() += 1;
    };
    let key =
        move || state.with(|state| 4 * picks.get() + 2 * usize::from(state.asks_size()) + usize::from(state.counted));
    let field = move || {
        let is_counted = state.read().counted;
        let label = if is_counted { "Number of cards" } else { "Roughly, at most" };
        let on_change = move |cards| setup.change(|state| state.set_size(cards, is_counted));
        state.read().asks_size().then(|| {
            view! {
                <NumberField label limits=CARDS value=move || state.read().size() as u32 on_change form />
            }
        })
    };
    view! {
        <div class="deal-ask deal-count">
            <Select label="Which deck?" options=move || Choice::all(&state.read()) value=chosen on_choose=choose />
            <Afresh key>{field()}</Afresh>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use store::{
        deal_settings::{Mode, Settings},
        decks::{Decks, NamedDeck},
    };

    use super::*;
    use crate::offer::Offer;

    #[test]
    fn from_any_choice_each_other_comes_with_a_deal_that_fits() {
        let link = "#/deal?sections=A:9,B:9&hands=2&each=3&mat=3x1&way=voice".into();
        let mut decks = Decks::default();
        decks.add(NamedDeck { name: "Mine".into(), cards: 18, link }).unwrap();
        let decks = decks.into();
        let fresh = State { decks, ..State::new(Settings::default()) };
        let choices: Vec<_> = Choice::all(&fresh).into_iter().map(|(choice, _)| choice).collect();
        for (&first, &second) in itertools::iproduct!(&choices, &choices).filter(|(_, it)| **it != Choice::Other) {
            let mut state = fresh.clone();
            [first, second].iter().for_each(|choice| state.change(|state| choice.apply(state)));
            let (offer, is_saved) = (Offer::of(&state).unwrap(), second == Choice::Saved(0));
            assert_eq!(Choice::of(&state), second);
            assert_eq!((state.own_mat, state.settings().mode == Mode::Spoken), (is_saved, is_saved));
            if let Choice::Named(size) = second {
                assert_eq!(offer.request.goal().hands(), size.is_cube.then_some(24));
            }
        }
    }
}
