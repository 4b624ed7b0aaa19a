//! Card faces and backs, on a grid of 100 by 140. The suits, courts and back are in `assets/cards.svg`.

use leptos::{either::EitherOf3, prelude::*};
use shuffle_core::{Card, Rank, Suit};

/// A face as wide as its box. Its index fits in the left 24%. It is a picture only: the caller names it.
#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    view! {
        <svg class="card" class:red=is_red(card) viewBox="0 0 100 140" aria-hidden="true">
            <Half card />
            <g transform="rotate(180 50 70)">
                <Half card />
            </g>
            <Middle card />
        </svg>
    }
}

#[component]
pub fn CardBack() -> impl IntoView {
    view! {
        <svg class="card" viewBox="0 0 100 140" aria-hidden="true">
            <use href="#card-back" />
        </svg>
    }
}

/// A card within a line of text: its index and a drawn suit.
#[component]
pub fn CardLabel(card: Card) -> impl IntoView {
    let (text, suit) = match card {
        Card::Playing(rank, suit) => (index(rank), Some(suit)),
        Card::Joker => ("Joker".into(), None),
        Card::Numbered(number) => (number.to_string(), None),
    };
    view! {
        <span class="card-label" class:red=is_red(card) role="img" aria-label=card.name()>
            {text}
            {suit.map(|suit| view! { <svg viewBox="0 0 20 20" aria-hidden="true"><use href=format!("#suit-{}", suit.letter()) /></svg> })}
        </span>
    }
}

/// The top half of a face, which is drawn again turned round.
#[component]
fn Half(card: Card) -> impl IntoView {
    match card {
        Card::Playing(rank, suit) => EitherOf3::A(view! {
            <Corner index=index(rank) />
            <Pip suit at=(13, 37) size=17 />
            {pips(rank).0.iter().map(|&at| view! { <Pip suit at size=20 /> }).collect_view()}
            {(rank.value() > 10).then(|| view! {
                <use href=format!("#court-{}", rank.letter()) />
                <Pip suit at=(32, 22) size=10 />
            })}
        }),
        Card::Joker => EitherOf3::B(view! { <use href="#joker-index" /> }),
        Card::Numbered(number) => EitherOf3::C(view! { <Corner index=number.to_string() /> }),
    }
}

/// What is drawn only once.
#[component]
fn Middle(card: Card) -> impl IntoView {
    match card {
        Card::Playing(rank, suit) => {
            let size = if rank.value() == 1 { 46 } else { 20 };
            EitherOf3::A(pips(rank).1.iter().map(|&at| view! { <Pip suit at size /> }).collect_view())
        }
        Card::Joker => EitherOf3::B(view! { <use href="#joker" /> }),
        Card::Numbered(number) => EitherOf3::C(view! {
            <use href="#medallion" />
            <text x="50" y="78" class="middle">{number}</text>
        }),
    }
}

#[component]
fn Corner(index: String) -> impl IntoView {
    let squeezed = (index.len() > 1).then_some(20);
    view! { <text x="13" y="25" textLength=squeezed lengthAdjust="spacingAndGlyphs">{index}</text> }
}

/// A suit is drawn on a grid of 20.
#[component]
fn Pip(suit: Suit, at: Place, size: u8) -> impl IntoView {
    let (left, top, scale) = (at.0 - size / 2, at.1 - size / 2, f32::from(size) / 20.0);
    view! { <use href=format!("#suit-{}", suit.letter()) transform=format!("translate({left} {top}) scale({scale})") /> }
}

type Place = (u8, u8);

/// The places of a rank's pips: those of each half, and those of the middle.
fn pips(rank: Rank) -> (&'static [Place], &'static [Place]) {
    match rank.value() {
        1 => (&[], &[(50, 70)]),
        2 => (&[(50, 30)], &[]),
        3 => (&[(50, 30)], &[(50, 70)]),
        4 => (&[(35, 30), (65, 30)], &[]),
        5 => (&[(35, 30), (65, 30)], &[(50, 70)]),
        6 => (&[(35, 30), (65, 30)], &[(35, 70), (65, 70)]),
        7 => (&[(35, 30), (65, 30)], &[(35, 70), (65, 70), (50, 50)]),
        8 => (&[(35, 30), (65, 30), (50, 50)], &[(35, 70), (65, 70)]),
        9 => (&[(35, 28), (65, 28), (35, 56), (65, 56)], &[(50, 70)]),
        10 => (&[(35, 28), (65, 28), (35, 56), (65, 56), (50, 42)], &[]),
        _ => (&[], &[]),
    }
}

fn is_red(card: Card) -> bool {
    matches!(card, Card::Playing(_, suit) if suit.is_red())
}

fn index(rank: Rank) -> String {
    if rank.value() == 10 { "10".into() } else { rank.letter().into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_card_has_its_value_in_pips() {
        for rank in Rank::all().take(10) {
            let (half, middle) = pips(rank);
            assert_eq!(2 * half.len() + middle.len(), usize::from(rank.value()));
        }
    }
}
