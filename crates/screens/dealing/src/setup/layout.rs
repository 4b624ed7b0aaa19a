//! The layout on offer: its time, and its mat, which plays the lesson.

use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::dealing::Goal;

use super::{SetupForm, use_setup};
use crate::{
    offer::Offer,
    pictures::{Lesson, Spread},
    state::State,
    words,
};

#[component]
pub fn OfferedLayout() -> impl IntoView {
    let SetupForm { state, offer, .. } = use_setup();
    // What Start would deal, which may be without the player's mat.
    let shown =
        Memo::new(move |_| offer.get().or_else(|why| Offer::of(&Offer::without_mat(&state.read()).ok_or(why)?)));
    let heading = move || shown.read().as_ref().map_or("No layout yet".into(), |offer| words::layout(offer.layout));
    let summary = move || shown.read().as_ref().map(|offer| summary(offer, &state.read())).unwrap_or_default();
    let lesson = move || {
        let offer = shown.get().ok()?;
        let (request, layout) = (&offer.request, offer.layout);
        let (gathered, otherwise) = match request.goal().hands() {
            Some(_) if offer.is_of_packs => (0, "Each pile is a pack: there is no gather."),
            Some(_) => (0, "Each pile is a hand: there is no gather."),
            None => {
                let leaves_rest = layout.passes() > 1 && request.rest(layout).is_some();
                (layout.piles() - usize::from(leaves_rest), "Pick up the pile.")
            }
        };
        Some(view! { <Lesson spread=Spread::offered(&offer) gathered otherwise /> })
    };
    view! {
        <section class="felt deal-offer" aria-label="Layout">
            <h2>{heading}</h2>
            <p>{summary}</p>
            {lesson}
        </section>
    }
}

fn summary(offer: &Offer, state: &State) -> String {
    let (cards, layout) = (offer.request.cards(), offer.layout);
    let about = |cards: usize, piles: usize| format!("Piles of about {}", grouped(cards.div_ceil(piles)));
    let (piles, rest) = match *offer.request.goal() {
        _ if state.is_uncounted() => (format!("There is room for {}", counted(layout.holds(), "card")), 0),
        Goal::Hands(hands, each) => (format!("Piles of {}", grouped(each)), cards - hands * each),
        Goal::Packs(packs, each, ref sections) => {
            (format!("From {}", counted(sections.list().len(), "section")), cards - packs * each)
        }
        Goal::Top(top) | Goal::TopOnly(top) if offer.request.rest(layout).is_some() => {
            (about(top, layout.piles() - 1), cards - top)
        }
        _ => (about(cards, layout.piles()), 0),
    };
    let rest = if rest == 0 { String::new() } else { format!("; {} left over", grouped(rest)) };
    let how = if state.is_uncounted() { "Up to" } else { "About" };
    format!("{how} {}. {piles}{rest}.", words::time(offer.time(layout, &state.settings())))
}
