//! The layout on offer: its picture, its cost and the alternatives.

use leptos::prelude::*;
use platform::words::{counted, grouped};
use shuffle_core::dealing::{Goal, Layout};
use widgets::Button;

use super::{SetupForm, use_setup};
use crate::{
    offer::{Cost, Offer},
    pictures::{LayoutPicture, Spread},
    state::State,
    words,
};

const CHOICES_SHOWN: usize = 3;

#[component]
pub fn OfferedLayout() -> impl IntoView {
    let setup @ SetupForm { state, offer, .. } = use_setup();
    let offered = move || match &*offer.read() {
        Err(_) => view! { <h2>"No layout yet"</h2> }.into_any(),
        Ok(offer) => view! {
            <h2>{words::layout(offer.layout)}</h2>
            <p>{summary(offer, &state.read())}</p>
            <LayoutPicture spread=Spread::offered(offer) />
        }
        .into_any(),
    };
    let alternatives = move || {
        let offer = offer.get().ok().filter(|offer| offer.choices.len() > 1)?;
        let alternative = |&layout: &Layout| {
            let (label, passes) = (choice(&offer, layout, &state.read()), layout.passes());
            let pressed = Signal::stored(offer.layout.passes() == passes);
            view! { <Button label pressed on_click=move || setup.change(|state| state.passes = Some(passes as u32)) /> }
        };
        Some(offer.choices.iter().take(CHOICES_SHOWN).map(alternative).collect_view())
    };
    view! {
        <section class="felt deal-offer" aria-label="Layout">
            <div class="deal-summary">{offered}</div>
            <div class="deal-choices">{alternatives}</div>
        </section>
    }
}

fn summary(offer: &Offer, state: &State) -> String {
    let (cards, layout) = (offer.request.cards(), offer.layout);
    let about = |cards: usize, piles: usize| format!("Piles about {} high", counted(cards.div_ceil(piles), "card"));
    let (piles, rest) = match *offer.request.goal() {
        _ if state.is_uncounted() => {
            (format!("Deal until the deck runs out. There is room for {}", counted(layout.holds(), "card")), 0)
        }
        Goal::Hands(hands, each) | Goal::Packs(hands, each, _) => {
            (format!("Piles {} high", counted(each, "card")), cards - hands * each)
        }
        Goal::Top(top) | Goal::TopOnly(top) if offer.request.rest(layout).is_some() => {
            (about(top, layout.piles() - 1), cards - top)
        }
        _ => (about(cards, layout.piles()), 0),
    };
    let rest = if rest == 0 { String::new() } else { format!(", and {} for the rest", grouped(rest)) };
    let Cost { moves, seconds } = offer.cost(layout, &state.usual);
    let most = if state.is_uncounted() { "up to " } else { "" };
    format!("{piles}{rest}. {} You move {most}{}.", words::duration(seconds, &state.usual), counted(moves, "card"))
}

/// An alternative layout, on three lines.
fn choice(offer: &Offer, layout: Layout, state: &State) -> String {
    let time = words::time(offer.cost(layout, &state.usual).seconds);
    format!("{}\n{}\n{time}", words::passes(layout.passes()), counted(layout.piles(), "pile"))
}
