//! Pile labels to print and cut out.

use leptos::prelude::*;
use platform::page;
use widgets::{Alert, Button, Look};

use super::{
    offer::Offer,
    pictures::{Spread, Thumbnail, Tile},
    state::State,
};

widgets::lazy! { deal_extras, pub fn pile_labels() { view! { <PileLabels /> } } }

#[component]
fn PileLabels() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let offer = move || Offer::of(&state.read());
    let labels = move || {
        let spread = Spread::offered(&offer().ok()?);
        let (mat, label) = (spread.mat, |pile| spread.role(pile).unwrap_or("Spare").to_owned());
        let tile = |pile| view! { <Tile mat pile note=label(pile)><Thumbnail mat pile /></Tile> };
        Some(mat.piles().map(tile).collect_view())
    };
    view! {
        <div class="stack no-print">
            <h1>"Pile labels"</h1>
            <p class="lede">
                "You need no mat. Cut these out and lay one just above each pile, where its small grid shows."
            </p>
            <Alert message=move || offer().err().map(|why| why.to_string()) />
            <div class="row">
                <Button label="Print labels" look=Look::Primary on_click=page::print />
            </div>
        </div>
        <div class="deal-labels">{labels}</div>
    }
}
