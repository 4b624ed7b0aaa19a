//! The layout on offer: its picture, its cost and the alternatives.

use leptos::prelude::*;
use shuffle_core::dealing::Layout;
use widgets::Button;

use super::{
    context::{SetupForm, use_setup},
    words::{choice, summary},
};
use crate::{
    pictures::{LayoutPicture, Spread},
    state::Action,
    words,
};

const CHOICES_SHOWN: usize = 3;

#[component]
pub fn OfferedLayout() -> impl IntoView {
    let setup @ SetupForm { state, offer, .. } = use_setup();
    let summary = move || match &*offer.read() {
        Err(_) => view! { <h2>"No layout yet"</h2> }.into_any(),
        Ok(offer) => view! {
            <h2>{words::layout(offer.layout)}</h2>
            <p>{summary(offer, &state.read())}</p>
            <LayoutPicture spread=Spread::offered(offer) />
        }
        .into_any(),
    };
    let alternatives = move || {
        let offer = offer.get().ok().filter(|offer| offer.choices.len() > 1)?;
        let alternative = |&layout: &Layout| {
            let (label, passes) = (choice(&offer, layout, &state.read()), layout.passes());
            let pressed = Signal::stored(offer.layout.passes() == passes);
            view! { <Button label pressed on_click=move || setup.act(Action::Passes(passes as u32)) /> }
        };
        Some(offer.choices.iter().take(CHOICES_SHOWN).map(alternative).collect_view())
    };
    view! {
        <section class="felt deal-offer" aria-label="Layout">
            <div class="deal-summary">{summary}</div>
            <div class="deal-choices">{alternatives}</div>
        </section>
    }
}
