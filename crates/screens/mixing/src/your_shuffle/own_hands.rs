//! How neatly the user riffles, and the way to try that in the lab.

use leptos::{either::Either, prelude::*};
use widgets::{Button, Feedback, FeedbackLine};

use super::{
    entry::Entry,
    link,
    state::{Action, State},
    tested::Tested,
    words,
};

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
            <Show when=move || decks.read().iter().any(|deck| deck.neatness().is_none())>
                <PoolWarning />
            </Show>
        }),
        None => Either::Right(view! { <p class="hint">{words::HOW_NEAT}</p> }),
    }
}

#[component]
fn PoolWarning() -> impl IntoView {
    let (state, Entry { saved, .. }) = (expect_context::<RwSignal<State>>(), expect_context());
    let feedback = Feedback::default();
    let remove = move || match saved.try_update(|saved| Ok::<_, String>(saved.remove_riffled_once())) {
        Ok(decks) => state.write().apply(Action::RemovedAll(decks)),
        Err(why) => feedback.fail(why),
    };
    view! {
        <div class="row">
            <p><b>{words::SPOILS_THE_POOL}</b></p>
            <Button label="Remove decks riffled once" once=true on_click=remove />
            <FeedbackLine feedback />
        </div>
    }
}
