//! The layout on offer: its picture, its cost and the alternatives.

use leptos::prelude::*;
use shuffle_core::dealing::{Goal, Layout};

use super::state::{Action, Number, Offer};
use crate::legacy::widgets::{Button, When};
use crate::screens::dealing::{Desk, picture, saved::Settings, words};

const CHOICES_SHOWN: usize = 3;
const SECONDS_TO_GATHER_A_PILE: usize = 1;

fn time(cards: usize, layout: Layout, settings: &Settings) -> String {
    let pace = settings.pace.unwrap_or(Settings::USUAL_PACE) as usize;
    match layout.passes() * (cards * 60 / pace + layout.piles() * SECONDS_TO_GATHER_A_PILE) {
        seconds @ ..55 => words::count(seconds.next_multiple_of(5), "second"),
        seconds @ ..7200 => words::count((seconds + 30) / 60, "minute"),
        seconds => words::count((seconds + 1800) / 3600, "hour"),
    }
}

/// A sentence on how long a deal takes, and at what pace.
pub fn duration(cards: usize, layout: Layout, settings: &Settings) -> String {
    let whose = if settings.pace.is_some() { "your own pace of " } else { "" };
    let pace = settings.pace.unwrap_or(Settings::USUAL_PACE);
    format!("About {} at {whose}{pace} cards a minute.", time(cards, layout, settings))
}

fn heights(offer: &Offer) -> String {
    let (cards, layout) = (offer.request.cards(), offer.layout);
    let about =
        |cards: usize, piles: usize| format!("Piles about {} high", words::count(cards.div_ceil(piles), "card"));
    let (piles, rest) = match offer.request.goal() {
        Goal::Hands(hands, each) => (format!("Piles {} high", words::count(each, "card")), cards - hands * each),
        Goal::Top(top) if layout.passes() == 1 => (about(top, layout.piles() - 1), cards - top),
        _ => (about(cards, layout.piles()), 0),
    };
    if rest == 0 { piles } else { format!("{piles}, and {} for the rest", words::number(rest)) }
}

pub fn view(desk: Desk) -> AnyView {
    let offer = move || desk.setup.read().offer().ok();
    let summary = move || {
        let Some(offer) = offer() else { return "<h2>No layout yet</h2>".into() };
        format!(
            "<h2>{}</h2><p>{}. {}</p>{}",
            words::layout(offer.layout),
            heights(&offer),
            duration(offer.request.cards(), offer.layout, &desk.settings()),
            picture::layout(offer.request.goal(), offer.layout)
        )
    };
    // The buttons stay while their words change, so that the one that was pressed keeps the focus.
    let choice = move |at: usize| {
        let layout = move || offer().filter(|offer| offer.choices.len() > 1)?.choices.get(at).copied();
        let label = move || {
            let describe = |layout: Layout| {
                let (passes, piles) = (words::count(layout.passes(), "pass"), words::count(layout.piles(), "pile"));
                format!("{passes}\n{piles}\n{}", time(desk.setup.read().cards(), layout, &desk.settings()))
            };
            layout().map(describe).unwrap_or_default()
        };
        let passes = move || layout().map_or(0, Layout::passes);
        let pressed = move || offer().is_some_and(|offer| offer.layout.passes() == passes());
        let choose = move || desk.set_up(Action::Set(Number::Passes, passes() as u32));
        view! { <When when=move || layout().is_some()><Button label pressed on_click=choose /></When> }.into_any()
    };
    view! {
        <section class="felt deal-offer" aria-label="Layout">
            {picture::show("deal-summary", summary)}
            <div class="deal-choices">{(0..CHOICES_SHOWN).map(choice).collect::<Vec<_>>()}</div>
        </section>
    }
    .into_any()
}
