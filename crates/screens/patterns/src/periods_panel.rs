//! The controls of the plot of periods, and where the picked deck leads.

use itertools::Itertools;
use leptos::prelude::*;
use platform::route::Link;
use shuffle_core::{
    Deck,
    patterns::{Cycle, Row},
    table::Weave,
};
use shuffle_worker::patterns::{PeriodsPicture, Picture, RowsPicture};
use widgets::Fold;

use super::{
    choices::FAROS,
    controls::{Stepper, segments, toggle},
    defaults::{LARGEST_DECK, PLAIN_ROWS},
    link,
    state::State,
};

#[component]
pub fn PeriodsPanel() -> impl IntoView {
    let State { settings, .. } = expect_context();
    let periods = move || settings.read().periods;
    let onward = |(label, link): (&'static str, Link)| view! { <a class="button" href=link.to_string()>{label}</a> };
    view! {
        <Stepper
            label="Cards"
            limits=Cycle::CARDS
            even=true
            value=move || periods().picked
            on_change=move |cards| settings.write().pick_deck(cards)
        />
        <div class="row">{move || [to_rows(periods()), to_table(periods())].into_iter().flatten().map(onward).collect_view()}</div>
        <Fold title="More settings">
            <Stepper
                label="Largest deck"
                limits=LARGEST_DECK
                value=move || periods().largest
                on_change=move |cards| settings.write().periods.largest = cards
            />
            {segments("Shuffle", FAROS, |it| &mut it.periods.faro)}
            <p class="hint">
                "Both cut the deck in half and weave it card by card. An out-shuffle leaves the top card on top, \
                 and an in-shuffle makes it second."
            </p>
            {toggle("Show every return", |it| &mut it.periods.every_return)}
        </Fold>
    }
}

/// An out-shuffle is an in-shuffle of all but the top and bottom cards.
fn to_rows(periods: PeriodsPicture) -> Option<(&'static str, Link)> {
    let (label, moving) = match periods.faro {
        Weave::In => ("See its rows", periods.picked),
        Weave::Out => ("See its inner cards’ rows", periods.picked - 2),
    };
    let cards = Row::CARDS.check(moving).ok()?;
    Some((label, link::to_picture(Picture::Rows(RowsPicture { cards, ..PLAIN_ROWS }))))
}

/// The faros that restore the deck are lined up, for Redo to make.
fn to_table(PeriodsPicture { picked, faro, .. }: PeriodsPicture) -> Option<(&'static str, Link)> {
    let (deck, cycle) = (Deck::numbered(picked as usize).ok()?, Cycle::of(picked, faro).ok()?);
    let faros = std::iter::repeat_n(FAROS.name(faro), cycle.period as usize).join(",");
    Some(("Lay it on the Table", Link::table(&deck).with("next", faros)))
}
