//! What few players need: sections, another layout, their own mat, the timer's tempo, and the other views.

use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::dealing::{Layout, Mat};
use store::{
    Stored,
    deal_settings::{Mode, Settings},
};
use widgets::{Button, NumberField, Slider, Toggle};

use super::{SetupForm, sections::Balance, use_setup};
use crate::{
    link,
    state::{State, View, Wish},
    words,
};

const LAYOUTS_SHOWN: usize = 3;

widgets::lazy! { deal_extras, pub fn more() { view! { <More /> } } }

#[component]
fn More() -> impl IntoView {
    let (SetupForm { state, form, wish, .. }, settings) = (use_setup(), Stored::<Settings>::open());
    let set_tempo = move |tempo| {
        state.write().tempo = None;
        settings.update(|settings| settings.tempo = tempo);
    };
    let links = move || {
        let to = |view| link::to_view(&state.read(), view);
        let links = [
            ("Save this deck", to(View::Decks)),
            ("Bridge boards", link::to_boards()),
            ("Pile labels", to(View::Labels)),
            ("Why it works", to(View::Why)),
        ];
        links.map(|(label, link)| view! { <a href=link.to_string()>{label}</a> })
    };
    view! {
        {move || (wish.get() == Wish::Packs).then(|| view! { <Balance /> })}
        <Layouts />
        <OwnMat />
        <NumberField label="Cards a minute, by timer or voice" limits=Settings::TEMPO value=move || state.read().settings().tempo on_change=set_tempo form />
        <p class="hint">"By tap, times are at " {move || words::pace(&Settings { mode: Mode::Step, ..state.read().usual })} "."</p>
        <div class="deal-links">{links}</div>
    }
}

/// The layouts that trade piles for passes, from the quickest as far as the chosen one.
#[component]
fn Layouts() -> impl IntoView {
    let setup @ SetupForm { state, offer, .. } = use_setup();
    move || {
        let offer = offer.get().ok().filter(|offer| offer.choices.len() > 1)?;
        let choice = |&layout: &Layout| {
            let (passes, time) = (layout.passes(), words::time(offer.time(layout, &state.read().settings())));
            let label = format!("{}\n{}\n{time}", words::passes(passes), counted(layout.piles(), "pile"));
            let pressed = Signal::stored(offer.layout.passes() == passes);
            view! { <Button label pressed on_click=move || setup.change(|state| state.passes = Some(passes as u32)) /> }
        };
        let is_shown = |&(at, it): &(usize, &Layout)| at < LAYOUTS_SHOWN || it.passes() <= offer.layout.passes();
        let choices = offer.choices.iter().enumerate().filter(is_shown).map(|(_, it)| choice(it)).collect_view();
        Some(view! { <div class="segments deal-choices" role="group" aria-label="Passes and piles">{choices}</div> })
    }
}

#[component]
fn OwnMat() -> impl IntoView {
    let setup @ SetupForm { state, form, offer, .. } = use_setup();
    let settings = Stored::<Settings>::open();
    let change = move |change: &dyn Fn(&mut State)| {
        setup.change(change);
        // A saved deck's mat is its own.
        if let (Ok(mat), None) = state.with(|state| (state.mat(), state.deck().map(drop))) {
            settings.update(|settings| settings.mat = mat);
        }
    };
    let is_own = move || state.read().own_mat;
    let choice_of_piles = Memo::new(move |_| {
        let offer =
            offer.get().ok().filter(|_| !matches!(state.read().wish, Wish::Hands | Wish::Packs | Wish::Together))?;
        let (fewest, spaces) = (offer.fewest_piles as u32, offer.layout.mat().spaces() as u32);
        (fewest < spaces).then_some((fewest..=spaces, offer.layout.piles() as u32))
    });
    view! {
        <div class="deal-own-mat">
            <Toggle label="Use my own mat" on=is_own on_change=move |own| change(&|state| state.own_mat = own) />
            <Show when=is_own>
                <div class="deal-details">
                    <NumberField label="Columns" limits=Mat::COLUMNS value=move || state.read().columns on_change=move |columns| change(&|state| state.columns = columns) form />
                    <NumberField label="Rows" limits=Mat::ROWS value=move || state.read().rows on_change=move |rows| change(&|state| state.rows = rows) form />
                </div>
                // The alert is beside the questions, which a phone may have scrolled past.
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
