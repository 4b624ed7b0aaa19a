//! Some calls to tap, each with the count that its pile has once it is dealt.

use std::ops::Range;

use leptos::prelude::*;
use shuffle_core::dealing::Mat;
use store::deal_settings::Settings;

use super::{caller::use_caller, calls, words};
use crate::pictures::Tile;

/// `on_pick` gets how many cards of the pass are down, if the tapped one was the last.
#[component]
pub fn CallPicker(
    cards: Range<usize>,
    #[prop(into)] on_pick: Callback<usize>,
    /// Calls past this many are only outlined.
    #[prop(optional, into)]
    dealt: Option<Signal<usize>>,
) -> impl IntoView {
    let state = use_caller().state.read_untracked();
    let deal = &state.progress.deal;
    let call = |at: usize| {
        let (mat, pile, note) = (deal.mat(), deal.calls()[at], format!("holds {}", calls::height_with(deal, at)));
        view! {
            <button
                type="button"
                aria-label=format!("{}: card {}", words::holds(deal, at, Mat::label), at + 1)
                class:undealt=move || dealt.is_some_and(|dealt| at >= dealt.get())
                style=format!("grid-column:{}", at % Settings::ROW + 1)
                on:click=move |_| on_pick.run(at + 1)
            >
                <Tile mat pile note />
            </button>
        }
    };
    let calls = cards.take_while(|&at| at < deal.calls().len()).map(call).collect_view();
    view! { <div class="deal-picker">{calls}</div> }
}
