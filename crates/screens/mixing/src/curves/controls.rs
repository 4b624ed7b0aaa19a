//! The panel beside the chart.

use leptos::{html, prelude::*, wasm_bindgen::JsCast};
use shuffle_core::mixing::RiffleModel;
use web_sys::HtmlElement;
use widgets::{Button, Fold, Look, NumberField, Segments, Select, Slider, Toggle, icon};

use super::{
    matters::Matters,
    measures::MEASURES,
    settings::{MOST_SIZES, Settings},
    threshold::Threshold,
};
use crate::{settings::SOME_RIFFLES, words::AXES};

/// The name of each deck size's field.
const DECKS: [&str; MOST_SIZES] = ["Cards", "Second deck", "Third deck", "Fourth deck", "Fifth deck", "Sixth deck"];

#[component]
pub fn Controls(settings: Settings, #[prop(into)] riffles_shown: Signal<u32>) -> impl IntoView {
    let Settings { riffles, log, threshold, limit, information, .. } = settings;
    // It opens by itself when a link has chosen what it holds.
    let is_unfolded = RwSignal::new(false);
    Effect::new(move || _ = (log.get().is_some() || limit.get() || information.get()).then(|| is_unfolded.set(true)));
    view! {
        <div class="panel stack">
            <Matters settings />
            <Show when=move || !settings.has_kinds()>
                <DeckSizes settings />
                <Select
                    label="Measure"
                    options=MEASURES.options()
                    value=move || settings.measure()
                    on_choose=move |measure| settings.choose_measure(measure)
                />
            </Show>
            <Slider
                label="Riffles shown"
                range=SOME_RIFFLES.min()..=SOME_RIFFLES.max()
                value=riffles_shown
                on_change=move |shown| riffles.set(Some(shown))
            />
            <Slider
                label="Threshold"
                range=0..=Threshold::LAST_STEP
                value=move || settings.threshold().step()
                reading=Signal::derive(move || settings.threshold_text())
                on_change=move |step| threshold.set(Some(Threshold::at_step(step)))
            />
            <Fold title="Axis and overlays" open=is_unfolded>
                <Segments label="Axis" options=AXES.options() value=move || settings.is_log() on_choose=move |on| log.set(Some(on)) />
                <div class="mixing-overlays" hidden=move || !settings.has_overlays()>
                    <Toggle label="Show Bayer and Diaconis’s limit curve and 1.5 log₂ n" on=limit on_change=move |on| limit.set(on) />
                    <Toggle label="Show the information left" on=information on_change=move |on| information.set(on) />
                </div>
            </Fold>
        </div>
    }
}

/// A field for each deck's size. The first has the button that adds another, and the rest one that removes them.
#[component]
fn DeckSizes(settings: Settings) -> impl IntoView {
    let (sizes, first) = (settings.sizes, NodeRef::<html::Div>::new());
    let field = move |deck: usize| {
        let resize = move |cards| sizes.write().get_mut(deck).into_iter().for_each(|size| *size = cards);
        let size = move || sizes.read().get(deck).copied().unwrap_or_default();
        view! { <NumberField label=DECKS[deck] limits=RiffleModel::CARDS value=size on_change=resize /> }
    };
    let other = move |deck: usize| {
        let remove = move || {
            let add = first.get().and_then(|first| first.last_element_child());
            _ = add.map(|add| add.unchecked_into::<HtmlElement>().focus());
            sizes.update(|sizes| _ = (deck < sizes.len()).then(|| sizes.remove(deck)));
        };
        let label = format!("Remove the {}", DECKS[deck].to_lowercase());
        view! {
            <div class="mixing-size">
                {field(deck)} <Button label icon=icon::CLOSE look=Look::Icon once=true on_click=remove />
            </div>
        }
    };
    view! {
        <div class="mixing-size" node_ref=first>
            {field(0)}
            <Button label="Add a deck" disabled=move || sizes.read().len() == MOST_SIZES on_click=move || settings.add_deck() />
        </div>
        <For each=move || 1..sizes.read().len() key=|&deck| deck children=other />
    }
}
