//! Pictures of calls and mats, as markup. They hold labels and numbers only, never a user's text.

use leptos::prelude::*;
use shuffle_core::dealing::{Deal, Goal, Layout, Mat, Pile};

use super::words;
use crate::legacy::{reactive::memo, widgets::Text};

/// Shows markup. It is replaced only when it changes, which is what starts its animations.
pub fn show(class: &'static str, markup: impl Into<Text>) -> AnyView {
    fn erased(class: &'static str, markup: Text) -> AnyView {
        let markup = memo(move || markup.get());
        view! { <div class=class inner_html=move || markup.get()></div> }.into_any()
    }
    erased(class, markup.into())
}

/// The classes of a pile's colour and pattern. With 11 of one and 10 of the other, no two piles share both.
pub fn look(pile: Pile) -> String {
    format!("deal-hue-{} deal-weave-{}", pile.index() % 11, pile.index() % 10)
}

/// A pile's label on its colour and pattern, with any `more` markup under it.
pub fn tile(mat: Mat, pile: Pile, class: &str, more: &str) -> String {
    format!(r#"<div class="deal-tile {} {class}"><b>{}</b>{more}</div>"#, look(pile), mat.label(pile))
}

pub fn note(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<i>{text}</i>") }
}

/// A grid of the mat's shape, which holds `markup`.
pub fn grid(mat: Mat, markup: &str) -> String {
    format!(
        r#"<div class="deal-mat" style="--columns:{};--rows:{}"><div><div>{markup}</div></div></div>"#,
        mat.columns(),
        mat.rows()
    )
}

/// Markup in one space of a [`grid`].
pub fn placed(mat: Mat, pile: Pile, class: &str, markup: &str) -> String {
    let (across, down) = mat.offset(pile);
    format!(r#"<div class="{class}" style="grid-area:{}/{}">{markup}</div>"#, down + 1, across + 1)
}

/// The mat, with a class and a note for each space, and any `more` markup over it.
pub fn mat(mat: Mat, space: &dyn Fn(Pile) -> (&'static str, String), more: &str) -> String {
    let mut markup = String::new();
    for pile in mat.piles() {
        let (class, text) = space(pile);
        markup += &tile(mat, pile, class, &note(&text));
    }
    grid(mat, &(markup + more))
}

/// How many of the mat's first spaces the present pass uses. A card that was left on a wrong pile may add some.
pub fn spaces_used(deal: &Deal) -> usize {
    deal.calls().iter().max().map_or(0, |last| last.index() + 1).max(deal.layout().piles())
}

/// A deal's mat, without the empty rows that would make a deep one's picture small. No label changes.
pub fn in_use(deal: &Deal) -> Mat {
    let mat = deal.mat();
    Mat::new(mat.columns(), spaces_used(deal).div_ceil(mat.columns()).max(3).min(mat.rows())).unwrap_or(mat)
}

/// Where the piles of a layout go.
pub fn layout(goal: Goal, layout: Layout) -> String {
    let space = |pile: Pile| (if pile.index() < layout.piles() { "" } else { "bare" }, words::role(goal, layout, pile));
    mat(layout.mat(), &space, "")
}

/// A small mat with one space filled. Each row is a dashed line.
pub fn thumbnail(mat: Mat, pile: Pile) -> String {
    let (width, height, (across, down)) = (4 * mat.columns(), 4 * mat.rows(), mat.offset(pile));
    let mut rows = String::new();
    for row in 0..mat.rows() {
        rows += &format!("M.5 {}H{width}", 4 * row + 2);
    }
    format!(
        r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true"><path d="{rows}"/><rect x="{}" y="{}" width="4" height="4" rx=".8"/></svg>"#,
        4 * across,
        4 * down
    )
}

/// A stack of cards that moves from one space to another, with `top` written on its back.
pub fn moving_stack(mat: Mat, from: Pile, to: Pile, top: &str) -> String {
    let ((from_x, from_y), (x, y)) = (mat.offset(from), mat.offset(to));
    format!(r#"<div class="deal-stack" style="--from-x:{from_x};--from-y:{from_y};--x:{x};--y:{y}"><b>{top}</b></div>"#)
}
