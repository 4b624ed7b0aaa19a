//! A moving picture of the gather.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use leptos_use_media_query::use_media_query;
use shuffle_core::dealing::{Mat, Pile};

use super::{mat::MatGrid, tile::Tile};

const FRAME_MS: u64 = 1100;

/// The number of the frame to show. It stays at 0 for someone who prefers less motion.
pub fn use_frames() -> Signal<usize> {
    let (frame, still) = (RwSignal::new(0), use_media_query("(prefers-reduced-motion: reduce)"));
    let next = move || {
        if still.try_get_untracked() == Some(false) {
            frame.update(|frame| *frame += 1);
        }
    };
    use_interval_fn(next, FRAME_MS);
    frame.into()
}

/// Gathers these `piles`, over and over. The pile for the `rest` is labelled, whether or not it is among them.
#[component]
pub fn GatherFilm(mat: Mat, piles: Vec<Pile>, #[prop(optional_no_strip)] rest: Option<Pile>) -> impl IntoView {
    let (frames, count) = (use_frames(), piles.len());
    // The last frame is held for twice as long.
    let frame = move || (count > 0).then(|| frames.get() % (count + 1));
    view! {
        <div class="deal-film">
            <For each=frame key=|frame| *frame let:frame>
                <GatherFrame mat piles=piles.clone() rest frame />
            </For>
        </div>
    }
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
