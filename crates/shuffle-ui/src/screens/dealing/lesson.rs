//! Moving pictures of the deal and the gather.

use std::time::Duration;

use leptos::prelude::*;
use shuffle_core::dealing::{Mat, Pile};

use super::{picture, words};
use crate::legacy::{platform::page, widgets::Live};

/// The number of the frame to show. It stays at 0 for someone who prefers less motion.
fn frames() -> RwSignal<usize> {
    let (frame, still) = (RwSignal::new(0), page::reduced_motion());
    let next = move || {
        if still.try_get_untracked() == Some(false) {
            frame.update(|frame| *frame += 1);
        }
    };
    if let Ok(timer) = set_interval_with_handle(next, Duration::from_millis(1100)) {
        on_cleanup(move || timer.clear());
    }
    frame
}

/// Gathers the piles that have cards, over and over. `piles` gives the mat and the height of each of its spaces.
pub fn gather(piles: Live<Option<(Mat, Vec<usize>)>>) -> AnyView {
    let frame = frames();
    picture::show("deal-film", move || {
        piles.get().map(|(mat, heights)| gather_frame(mat, &heights, frame.get())).unwrap_or_default()
    })
}

fn gather_frame(mat: Mat, heights: &[usize], frame: usize) -> String {
    let piles: Vec<Pile> = mat.piles().filter(|pile| heights[pile.index()] > 0).collect();
    // The last frame is held for twice as long.
    let frame = frame % (piles.len() + 1);
    let reached = frame.min(piles.len() - 1);
    let (first, here) = (mat.label(piles[0]), mat.label(piles[reached]));
    let caption = match frame {
        0 => format!("Pick up {first}"),
        _ if frame > reached => format!("{first} ends on top"),
        1 => format!("Put {first} on {here}"),
        2 => format!("Put both on {here}"),
        _ => format!("Put them all on {here}"),
    };
    let space = |pile| match piles.iter().position(|&other| other == pile) {
        Some(turn) if turn >= frame.max(1) => {
            let arrow = |&next: &Pile| if mat.offset(next).1 == mat.offset(pile).1 { "→" } else { "↵" };
            ("", piles.get(turn + 1).map_or("", arrow).into())
        }
        _ => ("bare", String::new()),
    };
    let stack = picture::moving_stack(mat, piles[frame.saturating_sub(1)], piles[reached], &first);
    picture::mat(mat, &space, &stack) + &format!(r#"<p class="deal-caption">{caption}</p>"#)
}

fn deal_frame(mat: Mat, frame: usize) -> String {
    const CALLS: [usize; 8] = [4, 0, 2, 5, 1, 3, 0, 5];
    let Some(called) = mat.piles().nth(CALLS[frame % CALLS.len()]) else { return String::new() };
    let space = |pile| (if pile == called { "" } else { "bare" }, String::new());
    let card = picture::moving_stack(mat, called, called, "");
    picture::mat(mat, &space, &card) + &format!(r#"<p class="deal-caption">One card to {}</p>"#, mat.label(called))
}

/// All that a first-time player needs to know.
pub fn view(gathers: Live<bool>) -> AnyView {
    let Ok(mat) = Mat::new(3, 2) else { return ().into_any() };
    let frame = frames();
    view! {
        <div class="deal-lesson">
            <section class="panel">
                <div>
                    <h2>"1. Deal"</h2>
                    <p>"Hold the deck face down. Deal its top card to the lit pile, and tap for another call."</p>
                </div>
                <div class="felt deal-dealing" aria-hidden="true">
                    {picture::show("deal-film", move || deal_frame(mat, frame.get()))}
                </div>
            </section>
            <section class="panel" hidden=move || !gathers.get()>
                <div>
                    <h2>"2. Gather"</h2>
                    <p>{words::GATHER}" Do both once for each pass."</p>
                </div>
                <div class="felt" aria-hidden="true">{gather((move || Some((mat, vec![1; 6]))).into())}</div>
            </section>
        </div>
    }
    .into_any()
}
