//! The whole plan, to read or print.

use itertools::Itertools;
use leptos::{
    html,
    prelude::*,
    wasm_bindgen::JsCast,
    web_sys::{Element, HtmlElement},
};
use platform::{page, words::counted};
use shuffle_core::dealing::{Deal, Mat, Stage};
use store::{deal_settings::Settings, deals::Progress};
use widgets::Button;

use super::{advice, caller::use_caller, words};
use crate::{
    pictures::{LayoutPicture, Spread, look},
    words::{isolated, layout},
};

/// Calls in a block. The browser lays out only the blocks that are in view.
const BLOCK: usize = 20 * Settings::ROW;

/// With more calls than this, the blocks near the player's place are painted before the others are built.
const MOST_AT_ONCE: usize = 2000;
const BLOCKS_NEAR: usize = 4;

#[component]
pub fn Sheet() -> impl IntoView {
    let progress = use_caller().state.read_untracked().progress.clone();
    let (introduction, spread, rest) =
        (introduction(&progress), Spread::in_use(&progress), advice::unshuffled_rest(&progress));
    let is_whole = RwSignal::new(progress.deal.passes().iter().map(Vec::len).sum::<usize>() <= MOST_AT_ONCE);
    if !is_whole.get_untracked() {
        page::after_paint(move || _ = is_whole.try_set(true));
    }
    // The names for scripts come only with the whole, so that a script never reads a part of it.
    let passes = move || {
        let (deal, is_whole) = (&progress.deal, is_whole.get());
        let pass = |pass: usize| {
            let calls = NodeRef::<html::Div>::new();
            if pass == deal.passes_done() && (pass > 0 || deal.dealt() > 2 * Settings::ROW) {
                calls.on_load(|calls| request_animation_frame(move || focus_present_row(&calls)));
            }
            let left = deal.rest().filter(|_| pass + 1 < deal.passes().len());
            let gather = (!progress.is_of_hands()).then(|| words::gather(deal, left, Mat::label));
            view! {
                <section data-pass=is_whole.then_some(pass + 1)>
                    <h3>"Pass " {pass + 1}</h3>
                    <div node_ref=calls inner_html=blocks(deal, pass, is_whole)></div>
                    {gather.map(|gather| view! { <p><strong>"Gather."</strong> " " {gather}</p> })}
                </section>
            }
        };
        (0..deal.passes().len()).map(pass).collect_view()
    };
    view! {
        <div class="row no-print"><Button label="Print" on_click=page::print /></div>
        <p>{introduction}</p>
        <LayoutPicture spread />
        {passes}
        {rest.map(|rest| view! { <p>{rest}</p> })}
    }
}

/// The rows are built from text, and so have no `NodeRef` of their own.
fn focus_present_row(calls: &Element) {
    if let Ok(Some(row)) = calls.query_selector("[aria-current]") {
        _ = row.unchecked_ref::<HtmlElement>().focus();
    }
}

fn introduction(progress: &Progress) -> String {
    let deal = &progress.deal;
    let (cards, layout) = (counted(deal.cards(), "card"), layout(deal.layout()));
    let what = match deal.sections().map(|sections| sections.list()) {
        Some(sections) => {
            let list =
                sections.iter().map(|section| format!("{} ({})", isolated(&section.name), section.cards)).join(", ");
            format!("{cards} in {layout}, stacked from the top as {list}.")
        }
        None if progress.team().is_some() && progress.is_of_hands() => {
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

/// There may be tens of thousands of calls, which the browser builds far sooner from one text than one by one. No user's text is in it.
fn blocks(deal: &Deal, pass: usize, is_whole: bool) -> String {
    let call = |pile| match (look(pile), deal.mat().label(pile)) {
        (look, label) if is_whole => format!(r#"<b class="{look}" data-call="{label}">{label}</b>"#),
        (look, label) => format!(r#"<b class="{look}">{label}</b>"#),
    };
    let (calls, mut html) = (Vec::from_iter(deal.mat().piles().map(call)), String::new());
    let in_view = if deal.stage() == Stage::Done { (0, 0) } else { (deal.passes_done(), deal.dealt() / BLOCK) };
    for (block, piles) in deal.passes()[pass].chunks(BLOCK).enumerate() {
        let is_near = pass == in_view.0 && block.abs_diff(in_view.1) <= BLOCKS_NEAR;
        html += &format!(r#"<div class="deal-block" style="--lines:{}">"#, piles.len().div_ceil(Settings::ROW));
        let piles = if is_whole || is_near { piles } else { &[] };
        for (first, row) in (block * BLOCK..).step_by(Settings::ROW).zip(piles.chunks(Settings::ROW)) {
            let is_here = pass == deal.passes_done() && (first..first + row.len()).contains(&deal.dealt());
            html += if is_here { r#"<p aria-current="step" tabindex="-1">"# } else { "<p>" };
            html += &format!("<i>{}</i>", first + 1);
            html.extend(row.iter().map(|pile| calls[pile.index()].as_str()));
            html += "</p>";
        }
        html += "</div>";
    }
    html
}
