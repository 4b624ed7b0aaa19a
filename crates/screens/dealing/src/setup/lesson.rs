//! All that a first-time player needs to know, in two moving pictures.

use leptos::prelude::*;
use shuffle_core::dealing::Mat;

use super::use_setup;
use crate::{
    afresh::Afresh,
    pictures::{GatherFilm, MatGrid, MovingStack, Tile, use_frames},
    state::Wish,
    words::GATHER,
};

const CALLS: [usize; 8] = [4, 0, 2, 5, 1, 3, 0, 5];

#[component]
pub fn Lesson() -> impl IntoView {
    let (state, frames) = (use_setup().state, use_frames());
    let mat = Mat::new(3, 2).expect("a mat within the limits");
    let one_card = move || {
        let called = mat.piles().nth(CALLS[frames.get_untracked() % CALLS.len()])?;
        let tile = move |pile| view! { <Tile mat pile class=if pile == called { "" } else { "bare" } /> };
        Some(view! {
            <MatGrid mat>
                {mat.piles().map(tile).collect_view()}
                <MovingStack mat from=called to=called />
            </MatGrid>
            <p class="deal-caption">"One card to " {mat.label(called)}</p>
        })
    };
    view! {
        <div class="deal-lesson">
            <section class="panel">
                <div>
                    <h2>"1. Deal"</h2>
                    <p>"Hold the deck face down. Deal its top card to the lit pile, and tap for another call."</p>
                </div>
                <div class="felt deal-dealing" aria-hidden="true">
                    <div class="deal-film">
                        <Afresh key=frames>{one_card()}</Afresh>
                    </div>
                </div>
            </section>
            <section class="panel" hidden=move || state.read().wish == Wish::Hands>
                <div>
                    <h2>"2. Gather"</h2>
                    <p>{GATHER} " Do both once for each pass."</p>
                </div>
                <div class="felt" aria-hidden="true">
                    <GatherFilm mat piles=mat.piles().collect() />
                </div>
            </section>
        </div>
    }
}
