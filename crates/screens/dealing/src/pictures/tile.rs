//! A pile's label, on its own colour and pattern.

use leptos::prelude::*;
use shuffle_core::dealing::{Mat, Pile};

/// The classes of a pile's colour and pattern. With 11 of one and 10 of the other, no two piles share both.
pub fn look(pile: Pile) -> String {
    format!("deal-hue-{} deal-weave-{}", pile.index() % 11, pile.index() % 10)
}

#[component]
pub fn Tile(
    mat: Mat,
    pile: Pile,
    #[prop(optional)] class: &'static str,
    /// A few words under the label.
    #[prop(optional)]
    note: String,
    /// Changing this starts its animation again.
    #[prop(optional)]
    is_odd: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    // The row's letter stands apart, so that it can go over the number where a space is narrow.
    let mut row = mat.label(pile);
    let column = row.split_off(1);
    view! {
        <div class=format!("deal-tile {} {class}{}", look(pile), if is_odd { " odd" } else { "" })>
            <b><span>{row}</span>{column}</b>
            {children.map(|children| children())}
            {(!note.is_empty()).then(|| view! { <i>{note}</i> })}
        </div>
    }
}

/// A small mat with one space filled. Each row is a dashed line.
#[component]
pub fn Thumbnail(mat: Mat, pile: Pile) -> impl IntoView {
    let (width, height, (across, down)) = (4 * mat.columns(), 4 * mat.rows(), mat.offset(pile));
    let rows: String = (0..mat.rows()).map(|row| format!("M.5 {}H{width}", 4 * row + 2)).collect();
    view! {
        <svg viewBox=format!("0 0 {width} {height}") aria-hidden="true">
            <path d=rows />
            <rect x=4 * across y=4 * down width="4" height="4" rx=".8" />
        </svg>
    }
}
