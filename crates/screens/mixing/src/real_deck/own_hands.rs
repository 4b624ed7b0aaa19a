//! How neatly the user riffles, and the way to try that in the lab.

use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::lab::Neatness;
use store::shuffle_tests::Tested;
use widgets::{Button, Feedback, FeedbackLine};

use super::removal::remove_decks;
use crate::lab;

/// The riffles that the lab begins with: the famous seven.
const RIFFLES_TO_TRY: u32 = 7;

/// It goes by the latest deck that has had just one riffle.
#[component]
pub fn OwnHands(decks: Memo<Vec<Tested>>) -> impl IntoView {
    let feedback = Feedback::default();
    let remove = move || {
        remove_decks(feedback, |decks| {
            decks.retain(|deck| deck.neatness().is_none());
            "The decks that were riffled once were removed.".into()
        });
    };
    move || {
        let measured = |(at, deck): (usize, &Tested)| Some((at + 1, deck.trial().cards(), deck.neatness()?));
        let (deck, cards, neatness) = decks.read().iter().enumerate().rev().find_map(measured)?;
        Some(view! {
            <div class="panel mixing-hands">
                <div>
                    <h2>{format!("Your own hands: {}% neat", neatness.percent())}</h2>
                    <p>{explanation(deck, neatness)}</p>
                </div>
                <a class="button" href=lab::to_routine(cards, &neatness.routine(RIFFLES_TO_TRY)).to_string()>
                    "Try it in the lab"
                </a>
            </div>
            <Show when=move || decks.read().iter().any(|deck| deck.neatness().is_none())>
                <div class="row">
                    <p><b>"It is pooled with your other decks, and spoils the test of your usual shuffle."</b></p>
                    <Button label="Remove decks riffled once" once=true on_click=remove />
                    <FeedbackLine feedback />
                </div>
            </Show>
        })
    }
}

fn explanation(deck: usize, neatness: Neatness) -> String {
    format!(
        "Deck {deck} was riffled once, and the packet changes at {} of its {}. \
         The textbook riffle averages 50%, and a perfect faro has 100%.",
        neatness.changes(),
        counted(neatness.gaps(), "gap"),
    )
}
