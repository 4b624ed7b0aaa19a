//! How neatly the user riffles, and the way to try that in the lab.

use leptos::{either::Either, prelude::*};

use super::{link, tested::Tested, words};

/// It goes by the latest deck that has had just one riffle.
#[component]
pub fn OwnHands(decks: Memo<Vec<Tested>>) -> impl IntoView {
    let latest = Memo::new(move |_| {
        let measured = |(at, deck): (usize, &Tested)| Some((at + 1, deck.trial().cards(), deck.neatness()?));
        decks.read().iter().enumerate().rev().find_map(measured)
    });
    move || match latest.get() {
        Some((deck, cards, neatness)) => Either::Left(view! {
            <div class="panel mixing-hands">
                <div>
                    <h2>{format!("Your own hands: {}% neat", neatness.percent())}</h2>
                    <p>{words::neatness(deck, neatness)}</p>
                </div>
                <a class="button primary" href=link::to_lab(cards, neatness).to_string()>"Try it in the lab"</a>
            </div>
        }),
        None => Either::Right(view! { <p class="hint">{words::HOW_NEAT}</p> }),
    }
}
