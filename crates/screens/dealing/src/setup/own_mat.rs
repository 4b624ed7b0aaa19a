//! The player's own mat, and how much of it to use.

use leptos::prelude::*;
use shuffle_core::dealing::Mat;
use store::{Stored, deal_settings::Settings};
use widgets::{NumberField, Slider, Toggle};

use super::{SetupForm, use_setup};
use crate::state::{State, Wish};

#[component]
pub fn OwnMat() -> impl IntoView {
    let setup @ SetupForm { state, form, offer } = use_setup();
    let settings = Stored::<Settings>::open();
    let change = move |change: &dyn Fn(&mut State)| {
        setup.change(change);
        if let Ok(mat) = state.read().mat() {
            settings.update(|settings| settings.mat = mat);
        }
    };
    let is_own = move || state.read().own_mat;
    let choice_of_piles = Memo::new(move |_| {
        let offer = offer.get().ok().filter(|_| !matches!(state.read().wish, Wish::Hands | Wish::Together))?;
        let (fewest, spaces) = (offer.fewest_piles as u32, offer.layout.mat().spaces() as u32);
        (fewest < spaces).then_some((fewest..=spaces, offer.layout.piles() as u32))
    });
    view! {
        <div class="panel stack deal-own-mat">
            <Toggle label="Use my own mat" on=is_own on_change=move |own| change(&|state| state.own_mat = own) />
            <Show when=is_own>
                <div class="deal-details">
                    <NumberField label="Columns" limits=Mat::COLUMNS value=move || state.read().columns on_change=move |columns| change(&|state| state.columns = columns) refused=form.watch() />
                    <NumberField label="Rows" limits=Mat::ROWS value=move || state.read().rows on_change=move |rows| change(&|state| state.rows = rows) refused=form.watch() />
                </div>
                // The alert is beside Start, which a phone may have scrolled past.
                {move || state.read().mat().err().map(|why| view! { <p class="deal-mat-problem">{why.to_string()}</p> })}
                <Show when=move || choice_of_piles.read().is_some()>
                    <Slider
                        label="Piles to use"
                        range=move || choice_of_piles.get().map_or(0..=0, |(range, _)| range)
                        value=move || choice_of_piles.get().map_or(0, |(_, piles)| piles)
                        on_change=move |piles| state.write().piles = Some(piles)
                    />
                </Show>
            </Show>
        </div>
    }
}
