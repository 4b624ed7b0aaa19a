//! The layout on offer: its picture, its cost and the alternatives.

use leptos::prelude::*;
use widgets::Button;

use super::{
    context::{Desk, use_desk},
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
    let desk @ Desk { state, offer, .. } = use_desk();
    let offer = Memo::new(move |_| offer.get().ok());
    let spread = Memo::new(move |_| offer.read().as_ref().map(Spread::offered));
    let alternatives = move || {
        let choices = offer.get().map(|offer| offer.choices).filter(|choices| choices.len() > 1);
        choices.into_iter().flatten().take(CHOICES_SHOWN).map(|layout| layout.passes()).collect::<Vec<_>>()
    };
    let alternative = move |passes: usize| {
        let label = move || {
            let offer = offer.get()?;
            let layout = *offer.choices.iter().find(|layout| layout.passes() == passes)?;
            Some(choice(&offer, layout, &state.read()))
        };
        let pressed = move || offer.read().as_ref().is_some_and(|offer| offer.layout.passes() == passes);
        view! { <Button label=move || label().unwrap_or_default() pressed on_click=move || desk.act(Action::Passes(passes as u32)) /> }
    };
    view! {
        <section class="felt deal-offer" aria-label="Layout">
            <div class="deal-summary">
                <h2>{move || offer.read().as_ref().map_or("No layout yet".into(), |offer| words::layout(offer.layout))}</h2>
                <p>{move || offer.read().as_ref().map(|offer| summary(offer, &state.read()))}</p>
                {move || spread.get().map(|spread| view! { <LayoutPicture spread /> })}
            </div>
            <div class="deal-choices">
                <For each=alternatives key=|passes| *passes children=alternative />
            </div>
        </section>
    }
}
