//! A mat, which fills the box that it is given.

use leptos::prelude::*;
use shuffle_core::dealing::{Mat, Pile};

use super::{spread::Spread, tile::Tile};

/// From this many columns, a phone's spaces are too narrow for a label on one line.
const WIDE: usize = 7;

/// A grid of the mat's shape.
#[component]
pub fn MatGrid(mat: Mat, children: Children) -> impl IntoView {
    let shape = format!("--columns:{};--rows:{}", mat.columns(), mat.rows());
    let is_wide = mat.columns() >= WIDE && mat.rows() <= 4;
    view! {
        <div class="deal-mat" class:wide=is_wide class:compass={mat == Mat::COMPASS} style=shape>
            <div><div>{children()}</div></div>
        </div>
    }
}

/// One space of a [`MatGrid`].
#[component]
pub fn Space(mat: Mat, pile: Pile, class: &'static str, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let (across, down) = mat.offset(pile);
    view! {
        <div class=class style=format!("grid-area:{}/{}", down + 1, across + 1)>
            {children.map(|children| children())}
        </div>
    }
}

/// Where the piles go. If it is `bare`, they are only outlined.
#[component]
pub fn LayoutPicture(spread: Spread, #[prop(optional)] bare: bool) -> impl IntoView {
    let mat = spread.mat;
    let tile = move |pile| {
        let class = match (spread.role(pile), bare) {
            (Some(_), false) => "",
            (None, true) => "bare unused",
            _ => "bare",
        };
        view! { <Tile mat pile class note=spread.role(pile).unwrap_or_default().to_owned() /> }
    };
    view! { <MatGrid mat>{mat.piles().map(tile).collect_view()}</MatGrid> }
}
