//! The cards that each pile of the first pass should hold. Making the list and the piles agree mends any slip.

use leptos::prelude::*;
use shuffle_core::dealing::Pile;
use widgets::{Button, CardLabel, Look};

use crate::{
    pictures::Tile,
    play::{caller::use_caller, more::UndoRepair, repair::Repair, state::Action},
};

#[component]
pub fn Piles() -> impl IntoView {
    let caller = use_caller();
    let piles = move || {
        let state = caller.state.read();
        let (progress, faces, mat) = (&state.progress, state.progress.faces(), state.progress.deal.mat());
        let card = |at: usize| {
            view! {
                <button type="button" data-once on:click=move |_| caller.change(&|state| state.strike_out(at))>
                    <CardLabel card=faces[progress.seen[at]] /> <span class="unseen">" is not there"</span>
                </button>
            }
        };
        let pile = |pile: Pile| {
            let cards = (0..progress.seen.len()).rev().filter(|&at| progress.deal.calls()[at] == pile);
            view! { <li><Tile mat pile /> <div>{cards.map(card).collect_view()}</div></li> }
        };
        mat.piles().take(progress.deal.layout().piles()).map(pile).collect_view()
    };
    view! {
        <p>
            "Each pile should hold these cards, from the top. " <b>"Tap any that is not there."</b>
            " Take out any card that is not listed, and put it at the back of the deck, to be tapped in its turn."
        </p>
        <ul class="deal-piles">{piles}</ul>
        <Button label="Carry on" look=Look::Primary on_click=move || caller.act(Action::Open(None)) />
        <UndoRepair />
        <Button label="Give up and begin again" once=true on_click=move || caller.mend(Repair::BeginAgain) />
    }
}
