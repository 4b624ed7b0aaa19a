//! Card faces and backs, on a grid of 100 by 140. The suits, courts and back are in `assets/cards.svg`.

use leptos::prelude::*;
use shuffle_core::{Card, Rank, Suit};

/// A face as wide as its box. Its index fits in the left 24%. It is a picture only: the caller names it.
#[component]
pub fn CardFace(card: Card) -> impl IntoView {
    drawing(if is_red(card) { "card red" } else { "card" }, face(card))
}

#[component]
pub fn CardBack() -> impl IntoView {
    drawing("card", r##"<use href="#card-back"/>"##.into())
}

/// A card within a line of text: its index and a drawn suit.
#[component]
pub fn CardLabel(card: Card) -> impl IntoView {
    let markup = match card {
        Card::Playing(rank, suit) => {
            format!(r#"{}<svg viewBox="0 0 20 20">{}</svg>"#, index(rank), pip(suit, 10, 10, 20))
        }
        Card::Joker => "Joker".into(),
        Card::Numbered(number) => number.to_string(),
    };
    let class = if is_red(card) { "card-label red" } else { "card-label" };
    view! { <span class=class role="img" aria-label=card.name() inner_html=markup></span> }
}

fn drawing(class: &'static str, markup: String) -> AnyView {
    view! { <svg class=class viewBox="0 0 100 140" aria-hidden="true" inner_html=markup></svg> }.into_any()
}

fn is_red(card: Card) -> bool {
    matches!(card, Card::Playing(_, suit) if suit.is_red())
}

fn index(rank: Rank) -> String {
    if rank.value() == 10 { "10".into() } else { rank.letter().into() }
}

/// The top half is drawn twice, once turned round; the middle is drawn once.
fn face(card: Card) -> String {
    let (half, middle) = match card {
        Card::Playing(rank, suit) => {
            let (half, middle) = pips(rank, suit);
            (corner(&index(rank)) + &pip(suit, 13, 37, 17) + &half, middle)
        }
        Card::Joker => (r##"<use href="#joker-index"/>"##.into(), r##"<use href="#joker"/>"##.into()),
        Card::Numbered(number) => (
            corner(&number.to_string()),
            format!(r##"<use href="#medallion"/><text x="50" y="78" class="middle">{number}</text>"##),
        ),
    };
    format!(r#"{half}<g transform="rotate(180 50 70)">{half}</g>{middle}"#)
}

fn corner(index: &str) -> String {
    let fit = if index.len() > 1 { r#" textLength="20" lengthAdjust="spacingAndGlyphs""# } else { "" };
    format!(r#"<text x="13" y="25"{fit}>{index}</text>"#)
}

fn pips(rank: Rank, suit: Suit) -> (String, String) {
    type Places = &'static [(u8, u8)];
    let (half, middle): (Places, Places) = match rank.value() {
        1 => return (String::new(), pip(suit, 50, 70, 46)),
        2 => (&[(50, 30)], &[]),
        3 => (&[(50, 30)], &[(50, 70)]),
        4 => (&[(35, 30), (65, 30)], &[]),
        5 => (&[(35, 30), (65, 30)], &[(50, 70)]),
        6 => (&[(35, 30), (65, 30)], &[(35, 70), (65, 70)]),
        7 => (&[(35, 30), (65, 30)], &[(35, 70), (65, 70), (50, 50)]),
        8 => (&[(35, 30), (65, 30), (50, 50)], &[(35, 70), (65, 70)]),
        9 => (&[(35, 28), (65, 28), (35, 56), (65, 56)], &[(50, 70)]),
        10 => (&[(35, 28), (65, 28), (35, 56), (65, 56), (50, 42)], &[]),
        _ => return (format!(r##"<use href="#court-{}"/>{}"##, rank.letter(), pip(suit, 32, 22, 10)), String::new()),
    };
    let draw = |places: Places| places.iter().map(|&(x, y)| pip(suit, x, y, 20)).collect();
    (draw(half), draw(middle))
}

/// A suit is drawn on a grid of 20.
fn pip(suit: Suit, x: u8, y: u8, size: u8) -> String {
    let (left, top, percent) = (x - size / 2, y - size / 2, 5 * size);
    format!(r##"<use href="#suit-{}" transform="translate({left} {top}) scale({percent}e-2)"/>"##, suit.letter())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spot_card_has_its_value_in_pips_and_two_indices() {
        for rank in Rank::all().take(10) {
            let pips = face(Card::Playing(rank, Suit::Hearts)).matches("#suit-H").count();
            assert_eq!(pips, usize::from(rank.value()) + 2);
        }
    }
}
