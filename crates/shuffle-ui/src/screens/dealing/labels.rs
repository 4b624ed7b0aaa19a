//! Pile labels to print and cut out.

use leptos::prelude::*;

use super::{Desk, picture, words};
use crate::legacy::{
    platform::page,
    widgets::{Alert, Button, Look},
};

pub fn view(desk: Desk) -> AnyView {
    let labels = move || {
        let Ok(offer) = desk.setup.read().offer() else { return String::new() };
        let (goal, mat) = (offer.request.goal(), offer.layout.mat());
        let mut markup = String::new();
        for pile in mat.piles() {
            let role = if pile.index() < offer.layout.piles() {
                words::role(goal, offer.layout, pile)
            } else {
                "Spare".into()
            };
            let more = picture::thumbnail(mat, pile) + &picture::note(&role);
            markup += &picture::tile(mat, pile, "", &more);
        }
        markup
    };
    view! {
        <div class="stack no-print">
            <h1>"Pile labels"</h1>
            <p class="lede">
                "You need no mat. Cut these out and lay one just above each pile, where its small grid shows."
            </p>
            <Alert message=move || desk.setup.read().offer().err() />
            <div class="row">
                <Button label="Print labels" look=Look::Primary on_click=page::print />
            </div>
        </div>
        {picture::show("deal-labels", labels)}
    }
    .into_any()
}
