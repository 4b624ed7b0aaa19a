//! Card faces and backs, on a grid of 100 by 140. The courts, the joker and the back are in `assets/cards.svg`.

use std::fmt::Write;

use leptos::prelude::*;
use shuffle_core::{Card, Rank, Suit};

/// A face as wide as its box. Its index fits in the left 24%. It is a picture only: the caller names it.
#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    let (corner, half, middle, number) = match card {
        Card::Playing(rank, _) => {
            (Some(index(rank)), (rank.value() > 10).then(|| format!("#court-{}", rank.letter())), None, None)
        }
        Card::Joker => (None, Some("#joker-index".into()), Some("#joker"), None),
        Card::Numbered(number) => (Some(number.to_string()), None, Some("#medallion"), Some(number.get())),
    };
    let half = || {
        view! {
            {corner.clone().map(|index| view! { <Corner index /> })}
            {half.clone().map(|picture| view! { <use href=picture /> })}
        }
    };
    view! {
        <svg class="card" class:red=is_red(card) viewBox="0 0 100 140" aria-hidden="true">
            <g transform="rotate(180 50 70)">{half()}</g>
            {half()}
            {middle.map(|picture| view! { <use href=picture /> })}
            {number.map(|number| view! { <text x="50" y="78" class="middle">{number}</text> })}
            <path d=pip_path(card) />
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
            {suit.map(|suit| view! { <svg viewBox="-100 -100 200 200" aria-hidden="true"><path d=outline(suit) /></svg> })}
        </span>
    }
}

/// A drawn suit within a line of text.
#[component]
pub fn SuitSign(suit: Suit) -> impl IntoView {
    view! {
        <span class="card-label" class:red=suit.is_red() role="img" aria-label=suit.name()>
            <svg viewBox="-100 -100 200 200" aria-hidden="true"><path d=outline(suit) /></svg>
        </span>
    }
}

#[component]
fn Corner(index: String) -> impl IntoView {
    let squeezed = (index.len() > 1).then_some(20);
    view! { <text x="13" y="25" textLength=squeezed lengthAdjust="spacingAndGlyphs">{index}</text> }
}

/// Every pip of a face, as one path. With an element and a transform for each, a browser takes twice as long over
/// each frame in which cards move.
fn pip_path(card: Card) -> String {
    let mut path = String::new();
    let Card::Playing(rank, suit) = card else { return path };
    let mut draw = |places: &[Place], size: i32, in_both_halves: bool| {
        for &(x, y) in places {
            add_pip(&mut path, suit, (x, y), size);
            if in_both_halves {
                add_pip(&mut path, suit, (100 - x, 140 - y), -size);
            }
        }
    };
    let (half, middle) = pips(rank);
    draw(&[(13, 37)], 17, true);
    draw(half, 20, true);
    draw(middle, if rank.value() == 1 { 46 } else { 20 }, false);
    if rank.value() > 10 {
        draw(&[(32, 22)], 10, true);
    }
    path
}

/// A pip of a negative size is upside down.
fn add_pip(path: &mut String, suit: Suit, (x, y): Place, size: i32) {
    _ = write!(path, "M{x} {y}");
    for word in outline(suit).split(' ') {
        _ = match word.parse::<i32>() {
            Ok(length) => write!(path, " {}e-3", length * size * 5),
            Err(_) => path.write_str(word),
        };
    }
}

/// A suit 200 high, drawn from its centre. Every command is relative, so scaling its numbers scales it.
fn outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Hearts => {
            "m 0 95 c -25 -45 -90 -85 -90 -137 0 -28 20 -48 45 -48 22 0 38 15 45 37 7 -22 23 -37 45 -37 \
             25 0 45 20 45 48 0 52 -65 92 -90 137 z"
        }
        Suit::Diamonds => "m 0 -100 q 34 55 80 100 -46 45 -80 100 -34 -55 -80 -100 46 -45 80 -100 z",
        Suit::Spades => {
            "m 0 -100 c 25 44 87 76 87 121 0 24 -17 41 -39 41 -17 0 -32 -9 -41 -25 1 26 8 46 25 61 h -64 \
             c 17 -15 24 -35 25 -61 -9 16 -24 25 -41 25 -22 0 -39 -17 -39 -41 0 -45 62 -77 87 -121 z"
        }
        Suit::Clubs => {
            "m 0 -96 c 24 0 44 20 44 44 s -20 44 -44 44 -44 -20 -44 -44 20 -44 44 -44 z \
             m -52 70 c 24 0 44 20 44 44 s -20 44 -44 44 -44 -20 -44 -44 20 -44 44 -44 z \
             m 104 0 c 24 0 44 20 44 44 s -20 44 -44 44 -44 -20 -44 -44 20 -44 44 -44 z \
             m -67 6 h 30 l 10 30 -18 15 c 0 35 8 57 25 73 h -64 c 17 -16 25 -38 25 -73 l -18 -15 z"
        }
    }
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
    fn a_spot_card_has_its_value_in_pips_and_one_at_each_index() {
        for rank in Rank::all().take(10) {
            let drawn = pip_path(Card::Playing(rank, Suit::Clubs)).matches('M').count();
            assert_eq!(drawn, usize::from(rank.value()) + 2);
        }
    }
}
