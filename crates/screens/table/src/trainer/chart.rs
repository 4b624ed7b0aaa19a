//! A small chart of scores.

use leptos::prelude::*;
use platform::calendar;
use shuffle_core::table::trainer::Score;

use super::words;

const MOST_BARS: usize = 7;

/// The latest scores as bars, each over its median time and, where that changes, its date.
pub fn chart(label: &'static str, scores: &[Score]) -> AnyView {
    let scores = &scores[scores.len().saturating_sub(MOST_BARS)..];
    let bar = |(at, &score): (usize, &Score)| {
        let is_repeat = at > 0 && scores[at - 1].day == score.day;
        view! {
            <li style=format!("--percent:{}", score.percent())>
                <b>{format!("{}%", score.percent())}</b>
                <i></i>
                <span>{format!("{} s", words::seconds(score))}</span>
                <span class=if is_repeat { "unseen" } else { "" }>{calendar::date(score.day)}</span>
            </li>
        }
    };
    view! { <ol class="trainer-chart" aria-label=label>{scores.iter().enumerate().map(bar).collect_view()}</ol> }
        .into_any()
}
