//! The tools that unfold round the cards.

mod facts;
mod keep;
mod moves;
mod solver;
mod steps;

use leptos::prelude::*;

use super::desk::Desk;
use crate::legacy::{
    reactive::memo,
    widgets::{Fold, dynamic},
};

pub fn view(desk: Desk) -> AnyView {
    // A tool's fields have the deck's size as a limit, so it is built afresh for a deck of another size.
    let size = memo(move || desk.start.read().cards().len());
    let sized = move |tool: fn(Desk) -> AnyView| {
        dynamic(move || {
            size.track();
            untrack(|| tool(desk))
        })
    };
    let fold =
        move |title: &'static str, tool: fn(Desk) -> AnyView| view! { <Fold title>{tool(desk)}</Fold> }.into_any();
    view! {
        <div class="table-tools">
            <div class="stack">{steps::view(desk)} {facts::view(desk)}</div>
            <div class="stack">
                <Fold title="Find a route" open=desk.solver_open>{sized(solver::view)}</Fold>
                <Fold title="More moves">{sized(moves::more)}</Fold>
                {fold("Hands it would deal", facts::hands)}
                {fold("Packets, jokers and numbered cards", moves::resize)}
                {fold("Save and share", keep::view)}
            </div>
        </div>
    }
    .into_any()
}
