//! The views that are curves: the riffle's six measures, and top-to-random.

use leptos::prelude::*;
use shuffle_core::mixing::{Measure, RiffleModel, Riffles};
use shuffle_worker::mixing::{Curves, MEASURES, Show, USUAL_RIFFLES};

use super::{
    Mixing, group,
    params::{MOST_SIZES, Param},
    settings::{Action, Settings},
    split, threshold,
};
use crate::legacy::{
    platform::page,
    widgets::{Button, Look, NumberField, Select, Slider, When, icon},
};

/// The name of each deck size's field, and of the button that removes it.
const SIZES: [(&str, &str); MOST_SIZES] = [
    ("Cards", ""),
    ("Second deck", "Remove the second deck"),
    ("Third deck", "Remove the third deck"),
    ("Fourth deck", "Remove the fourth deck"),
    ("Fifth deck", "Remove the fifth deck"),
    ("Sixth deck", "Remove the sixth deck"),
];

fn request(settings: &Settings) -> Show {
    Show::Curves(Curves {
        sizes: settings.sizes(),
        riffles: settings.list(Param::Shuffles).first().copied(),
        measure: settings.get(Param::Measure) as usize,
        log: settings.get(Param::Axis) == 1,
        threshold: settings.get(Param::Threshold),
        limit: settings.get(Param::Limit) == 1,
        information: settings.get(Param::Information) == 1,
    })
}

pub fn riffles(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, request);
    let mut controls: Vec<AnyView> = (0..MOST_SIZES).map(|at| size(mixing, at)).collect();
    let riffles_shown = move || {
        let chosen = mixing.settings.read().list(Param::Shuffles).first().copied();
        chosen.or_else(|| feed.last_stop()).unwrap_or(USUAL_RIFFLES)
    };
    let threshold_words = move || match (mixing.get(Param::Threshold), mixing.settings.read().measure()) {
        (share, Measure::Information) => threshold::per_cent(share),
        (value, _) => threshold::write(value),
    };
    controls.push(
        view! {
            <Select
                label="Measure"
                options=|| MEASURES.iter().map(|&(_, name)| name.into()).collect()
                chosen=move || mixing.get(Param::Measure) as usize
                on_choose=move |at| mixing.set(Param::Measure, at as u32)
            />
            <Slider
                label="Riffles shown"
                range=|| (1, Riffles::LIMITS.max())
                value=riffles_shown
                on_change=move |riffles| mixing.set(Param::Shuffles, riffles)
            />
            <Slider
                label="Threshold"
                range=|| (0, threshold::LAST_STEP)
                value=move || threshold::step_of(mixing.get(Param::Threshold))
                reading=threshold_words
                on_change=move |step| mixing.set(Param::Threshold, threshold::at_step(step))
            />
            {mixing.axis()}
            <When when=move || mixing.settings.read().measure() == Measure::TotalVariation>
                {group("mixing-overlays", vec![
                    mixing.toggle("Show Bayer and Diaconis’s limit curve and 1.5 log₂ n", Param::Limit),
                    mixing.toggle("Show the information left", Param::Information),
                ])}
            </When>
        }
        .into_any(),
    );
    group("stack mixing-plots", vec![feed.heading(), split(feed.chart(0), controls), feed.sections()])
}

/// The field for one deck size. The first has the button that adds another, and the rest one that removes them.
fn size(mixing: Mixing, at: usize) -> AnyView {
    let (label, remove_label) = SIZES[at];
    let cards = move || mixing.settings.read().sizes().get(at).copied();
    let button = move || {
        if at == 0 {
            let full = move || mixing.settings.read().sizes().len() == MOST_SIZES;
            let add = move || mixing.act(Action::AddSize);
            return view! { <Button label="Add a deck" class="mixing-add" disabled=full on_click=add /> }.into_any();
        }
        let remove = move || {
            page::focus(".mixing-add");
            mixing.act(Action::RemoveSize(at));
        };
        view! { <Button label=remove_label icon=icon::CLOSE look=Look::Icon on_click=remove /> }.into_any()
    };
    view! {
        <When when=move || cards().is_some()>
            <div class="mixing-size">
                <NumberField
                    label
                    limits=RiffleModel::CARDS
                    value=move || cards().unwrap_or_default()
                    on_change=move |cards| mixing.act(Action::Resize(at, cards))
                />
                {button()}
            </div>
        </When>
    }
    .into_any()
}

pub fn top_to_random(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, |settings| Show::TopToRandom {
        cards: settings.get(Param::Cards),
        log: settings.get(Param::Axis) == 1,
    });
    let controls = group("row", vec![mixing.number("Cards", Param::Cards), mixing.axis()]);
    group(
        "stack mixing-plots",
        vec![feed.heading(), controls, group("mixing-pair", vec![feed.chart(0), feed.chart(1)]), feed.sections()],
    )
}
