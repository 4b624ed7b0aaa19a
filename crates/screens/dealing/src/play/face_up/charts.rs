//! One chart for each pass, which sorts any shuffled deck with no screen at all.

use itertools::Itertools;
use leptos::prelude::*;
use platform::{page, words::listed};
use shuffle_core::{Card, Rank, dealing::Pile};
use store::deals::{Occasion, Progress};
use widgets::{Button, CardLabel};

use super::{SUITS, is_numbered};
use crate::{
    pictures::{LayoutPicture, Spread, look},
    play::caller::use_caller,
    words::{self, GATHER},
};

/// For each pass, every card with its pile. Copies of a face are listed in the order that they turn up in that pass,
/// which depends on no other card.
pub fn charts(progress: &Progress) -> Vec<Vec<(Card, Pile)>> {
    let (faces, mut blank) = (progress.faces(), progress.clone());
    _ = blank.see(Vec::new(), false, 0);
    let chart = |(pass, calls): (usize, &Vec<Pile>)| {
        blank.deal.order_in_pass(pass).into_iter().map(|at| faces[at]).zip(calls.iter().copied()).collect()
    };
    blank.deal.passes().iter().enumerate().map(chart).collect()
}

/// A chart's cells. Playing cards keep their places when some are not wanted.
fn cells(faces: &[Card]) -> Vec<Card> {
    if is_numbered(faces) {
        let mut numbers = faces.to_vec();
        numbers.sort_unstable();
        numbers.dedup();
        return numbers;
    }
    let cards = Rank::all().flat_map(|rank| SUITS.map(|suit| Card::Playing(rank, suit)));
    cards.chain(faces.contains(&Card::Joker).then_some(Card::Joker)).collect()
}

fn introduction(progress: &Progress, has_copies: bool) -> String {
    let (what, then) = match &progress.occasion {
        Occasion::Sorting(order) => (
            format!("{}, from any order, in {}.", words::order_name(order), words::layout(progress.deal.layout())),
            format!("After each pass, gather. {GATHER} At the end, turn the deck face down."),
        ),
        _ => (format!("{}, from a shuffled pack.", progress.heading()), "There is nothing to gather.".into()),
    };
    let copies = if has_copies { " Copies of a card take its piles in turn." } else { "" };
    format!(
        "{what} Hold the deck face up, and deal each card face up to the pile beside it in the chart.{copies} {then}"
    )
}

#[component]
pub fn Charts() -> impl IntoView {
    let progress = use_caller().state.read_untracked().progress.clone();
    let (faces, mat, missing) = (progress.faces(), progress.deal.mat(), progress.missing());
    let (cells, is_numbered) = (cells(&faces), is_numbered(&faces));
    let has_copies = cells.iter().filter(|card| faces.contains(card)).count() < faces.len();
    let chart = |(pass, piles): (usize, Vec<(Card, Pile)>)| {
        let cell = |&card: &Card| {
            let copy = |&(_, pile): &(Card, Pile)| {
                view! { <b class=look(pile) data-face=card.to_string() data-pile=mat.label(pile)>{mat.label(pile)}</b> }
            };
            let copies = piles.iter().filter(|copy| copy.0 == card).map(copy).collect_vec();
            view! { <p>{(!copies.is_empty()).then(|| view! { <CardLabel card /> })} <span>{copies}</span></p> }
        };
        view! { <section data-pass=pass + 1><h3>"Pass " {pass + 1}</h3><div>{cells.iter().map(cell).collect_view()}</div></section> }
    };
    let never_came = format!("Never came: {}.", listed(missing.iter().map(|card| card.name())));
    view! {
        <div class="row no-print"><Button label="Print" on_click=page::print /></div>
        {(!missing.is_empty()).then(|| view! { <p class="no-print"><b>{never_came}</b></p> })}
        <p>{introduction(&progress, has_copies)}</p>
        <LayoutPicture spread=Spread::in_use(&progress) />
        <div class="deal-charts" class:numbered=is_numbered class:many={faces.len() > 110}>
            {charts(&progress).into_iter().enumerate().map(chart).collect_view()}
        </div>
    }
}
