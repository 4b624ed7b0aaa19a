//! A moving picture of the gather.

use std::time::Duration;

use leptos::prelude::*;
use platform::page;
use shuffle_core::dealing::{Mat, Pile};

use super::{mat::MatGrid, tile::Tile};
use crate::afresh::Afresh;

const FRAME: Duration = Duration::from_millis(1100);

/// The number of the frame to show. It stays at 0 for someone who prefers less motion.
pub fn use_frames() -> RwSignal<usize> {
    let frame = RwSignal::new(0);
    let next = move || {
        if !page::matches("(prefers-reduced-motion: reduce)") {
            frame.try_update(|frame| *frame += 1);
        }
    };
    let timer = set_interval_with_handle(next, FRAME).ok();
    on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
    frame
}

/// Gathers these `piles`, over and over. The pile for the `rest` is labelled, whether or not it is among them.
#[component]
pub fn GatherFilm(mat: Mat, piles: Vec<Pile>, #[prop(optional_no_strip)] rest: Option<Pile>) -> impl IntoView {
    let (frames, count) = (use_frames(), piles.len());
    // The last frame is held for twice as long.
    (count > 0).then(|| {
        view! {
            <div class="deal-film">
                <Afresh key=frames>
                    <GatherFrame mat piles=piles.clone() rest frame=frames.get_untracked() % (count + 1) />
                </Afresh>
            </div>
        }
    })
}

#[component]
fn GatherFrame(mat: Mat, piles: Vec<Pile>, rest: Option<Pile>, frame: usize) -> impl IntoView {
    let reached = frame.min(piles.len() - 1);
    let (from, to) = (piles[frame.saturating_sub(1)], piles[reached]);
    let (first, here) = (mat.label(piles[0]), mat.label(to));
    let caption = match frame {
        0 => format!("Pick up {first}"),
        _ if frame > reached => format!("{first} ends on top"),
        1 => format!("Put {first} on {here}"),
        2 => format!("Put both on {here}"),
        _ => format!("Put them all on {here}"),
    };
    let tile = move |pile| {
        let turn = piles.iter().position(|&other| other == pile).filter(|&turn| turn >= frame.max(1));
        let arrow = |&next: &Pile| if mat.offset(next).1 == mat.offset(pile).1 { "→" } else { "↵" };
        let note = turn.and_then(|turn| piles.get(turn + 1)).map_or("", arrow).to_owned();
        let (note, words) = if rest == Some(pile) { ("Rest".into(), "worded") } else { (note, "") };
        view! { <Tile mat pile class=if turn.is_some() || rest == Some(pile) { words } else { "bare" } note /> }
    };
    view! {
        <MatGrid mat>
            {mat.piles().map(tile).collect_view()}
            <MovingStack mat from to top=first />
        </MatGrid>
        <p class="deal-caption">{caption}</p>
    }
}

/// A stack of cards that moves from one space to another, with `top` written on its back.
#[component]
pub fn MovingStack(mat: Mat, from: Pile, to: Pile, #[prop(optional)] top: String) -> impl IntoView {
    let ((from_x, from_y), (x, y)) = (mat.offset(from), mat.offset(to));
    view! {
        <div class="deal-stack" style=format!("--from-x:{from_x};--from-y:{from_y};--x:{x};--y:{y}")>
            <b>{top}</b>
        </div>
    }
}
