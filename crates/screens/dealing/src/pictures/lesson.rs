//! All that a first-time player needs to know, played on the mat that they are about to use.

use leptos::prelude::*;
use shuffle_core::dealing::Pile;

use super::{
    gather_film::{MovingStack, use_frames},
    mat::MatGrid,
    spread::Spread,
    tile::Tile,
};
use crate::afresh::Afresh;

/// The cards that are dealt before the gather, each as how many tenths of the way along the piles it goes.
const CALLS: [usize; 4] = [7, 0, 4, 9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Frame {
    /// The mat alone, which is all that someone who prefers less motion sees.
    Still,
    Deal(Pile),
    /// The stack is carried to the pile with this many before it.
    Gather(usize),
}

/// The frame with this `number`, in a film that deals to the `used` piles, and then gathers so many of them.
fn frame(number: usize, used: &[Pile], gathered: usize) -> Frame {
    match (number % (1 + CALLS.len() + gathered)).checked_sub(1) {
        None => Frame::Still,
        Some(card) if card < CALLS.len() => Frame::Deal(used[CALLS[card] * used.len() / 10]),
        Some(step) => Frame::Gather(step - CALLS.len()),
    }
}

/// Deals a few cards and then takes up the first so many piles, over and over. With none `gathered`, the second step
/// is to leave them, in the words `otherwise`.
#[component]
pub fn Lesson(spread: Spread, gathered: usize, otherwise: &'static str) -> impl IntoView {
    let (frames, mat) = (use_frames(), spread.mat);
    let used: Vec<_> = mat.piles().filter(|&pile| spread.role(pile).is_some()).collect();
    let label = |at: usize| mat.label(used[at]);
    let then = match gathered {
        ..2 => otherwise.into(),
        2 => format!("Gather: put {} on {}.", label(0), label(1)),
        3 => format!("Gather: put {} on {}, and both on {}.", label(0), label(1), label(2)),
        _ => format!("Gather: {} on {}, both on {}, and so on.", label(0), label(1), label(2)),
    };
    let picture = move || {
        let frame = frame(frames.get_untracked(), &used, gathered);
        let tile = |pile: Pile| {
            let class = match frame {
                _ if spread.role(pile).is_none() => "bare",
                Frame::Gather(reached) if pile.index() < reached => "bare",
                Frame::Deal(called) if called == pile => "called",
                _ => "",
            };
            view! { <Tile mat pile class note=spread.role(pile).unwrap_or_default().to_owned() /> }
        };
        let (class, stack) = match frame {
            Frame::Still => ("", None),
            Frame::Deal(pile) => ("deal-dealing", Some((pile, pile, String::new()))),
            Frame::Gather(at) => ("deal-gathering", Some((used[at.saturating_sub(1)], used[at], mat.label(used[0])))),
        };
        let tiles = mat.piles().map(tile).collect_view();
        view! {
            <div class=class aria-hidden="true">
                <MatGrid mat>{tiles} {stack.map(|(from, to, top)| view! { <MovingStack mat from to top /> })}</MatGrid>
            </div>
        }
    };
    view! {
        <div class="deal-lesson">
            <Afresh key=frames>{picture()}</Afresh>
            <ol>
                <li>"Deal each card to the pile that is called."</li>
                <li>{then}</li>
            </ol>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use shuffle_core::dealing::Mat;

    use super::*;

    #[test]
    fn the_film_deals_and_then_gathers_in_order_on_any_number_of_piles() {
        for piles in 1..=100 {
            let used: Vec<_> = Mat::new(10, 10).unwrap().piles().take(piles).collect();
            let film: Vec<_> = (0..=piles + 5).map(|number| frame(number, &used, piles)).collect();
            assert!(film[1..5].iter().all(|frame| matches!(frame, Frame::Deal(_))));
            assert_eq!(film[5..piles + 5], Vec::from_iter((0..piles).map(Frame::Gather)));
            assert_eq!([film[0], film[piles + 5], frame(5, &used, 0)], [Frame::Still; 3]);
        }
    }
}
