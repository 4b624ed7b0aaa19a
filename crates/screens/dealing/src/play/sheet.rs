//! The whole plan, to read or print.

use itertools::Itertools;
use leptos::prelude::*;
use platform::{page, words::counted};
use shuffle_core::dealing::{Deal, Mat, Pile};
use widgets::Button;

use super::{advice, game::use_game, words};
use crate::{
    pictures::{LayoutPicture, Spread, look},
    settings::Settings,
    sitting::Sitting,
    words::{isolated, layout},
};

/// Calls in a block. The browser lays out only the blocks that are in view.
const BLOCK: usize = 20 * Settings::ROW;

#[component]
pub fn Sheet() -> impl IntoView {
    let state = use_game().state.read_untracked();
    let (sitting, deal) = (&state.sitting, &state.sitting.deal);
    if deal.passes_done() > 0 || deal.dealt() > 2 * Settings::ROW {
        request_animation_frame(|| page::focus(".deal-sheet [aria-current]"));
    }
    let (introduction, spread) = (introduction(sitting), Spread::in_use(sitting));
    let passes = (0..deal.passes().len()).map(|pass| {
        let left = deal.rest().filter(|_| pass + 1 < deal.passes().len());
        let gather = (!sitting.is_of_hands()).then(|| words::gather(deal, left, Mat::label));
        view! {
            <section data-pass=pass + 1>
                <h3>"Pass " {pass + 1}</h3>
                {blocks(deal, pass)}
                {gather.map(|gather| view! { <p><strong>"Gather."</strong> " " {gather}</p> })}
            </section>
        }
    });
    let (passes, rest) = (passes.collect_view(), advice::unshuffled_rest(sitting));
    view! {
        <div class="row no-print"><Button label="Print" on_click=page::print /></div>
        <p>{introduction}</p>
        <LayoutPicture spread />
        {passes}
        {rest.map(|rest| view! { <p>{rest}</p> })}
    }
}

fn introduction(sitting: &Sitting) -> String {
    let deal = &sitting.deal;
    let (cards, layout) = (counted(deal.cards(), "card"), layout(deal.layout()));
    let what = match deal.sections().map(|sections| sections.list()) {
        Some(sections) => {
            let list =
                sections.iter().map(|section| format!("{} ({})", isolated(&section.name), section.cards)).join(", ");
            format!("{cards} in {layout}, stacked from the top as {list}.")
        }
        None if sitting.team().is_some() && sitting.is_of_hands() => {
            "Share out your part of the deck by these calls, until it runs out. Then swap piles, shuffle your own as \
             this phone calls, and stack everyone’s in order."
                .into()
        }
        None if deal.is_uncounted() => {
            format!("Up to {cards} in {layout}. What follows pass 1 is planned again when the deck runs out.")
        }
        None => format!("{cards} in {layout}."),
    };
    format!("{what} Deal from the top, face down, reading along each row.")
}

/// There may be 30,000 calls, so they are plain elements and not components.
fn blocks(deal: &Deal, pass: usize) -> impl IntoView + use<> {
    let call = |&pile: &Pile| {
        let label = deal.mat().label(pile);
        view! { <b class=look(pile) data-call=label.clone()>{label.clone()}</b> }
    };
    let row = |first: usize, piles: &[Pile]| {
        let is_here = pass == deal.passes_done() && (first..first + piles.len()).contains(&deal.dealt());
        view! {
            <p aria-current=is_here.then_some("step") tabindex=is_here.then_some("-1")>
                <i>{first + 1}</i>
                {piles.iter().map(call).collect_view()}
            </p>
        }
    };
    let block = |(first, piles): (usize, &[Pile])| {
        let rows = (first..).step_by(Settings::ROW).zip(piles.chunks(Settings::ROW));
        view! { <div class="deal-block">{rows.map(|(first, piles)| row(first, piles)).collect_view()}</div> }
    };
    (0..).step_by(BLOCK).zip(deal.passes()[pass].chunks(BLOCK)).map(block).collect_view()
}
