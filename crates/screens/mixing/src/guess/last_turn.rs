//! The card that was last turned up, and the two guesses at it.

use leptos::{either::Either, prelude::*};
use shuffle_core::Card;
use widgets::{CardBack, CardFace};

use super::play::Turn;

#[component]
pub fn LastTurn(turn: Option<Turn>) -> impl IntoView {
    let guess = |who, guess: fn(Turn) -> Card| {
        let verdict = turn.map(|turn| if guess(turn) == turn.turned_up { "✓ right" } else { "✗ wrong" });
        view! { <Shown who card=turn.map(guess) verdict /> }
    };
    view! {
        <div class="mixing-turn">
            <Shown who="Turned up" card=turn.map(|turn| turn.turned_up) verdict=None />
            {guess("You", |turn| turn.yours)}
            {guess("McGrath", |turn| turn.strategy)}
        </div>
    }
}

#[component]
fn Shown(who: &'static str, card: Option<Card>, verdict: Option<&'static str>) -> impl IntoView {
    let face = match card {
        Some(card) => Either::Left(view! { <CardFace card /> }),
        None => Either::Right(view! { <CardBack /> }),
    };
    view! {
        <div>
            {face}
            <p>{who} <span class="unseen">{card.map(Card::name)}</span> <b>{verdict}</b></p>
        </div>
    }
}
