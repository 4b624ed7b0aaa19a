//! Twelve meanings of "shuffled", and the riffles that each takes. Those that can be compared stand together.

use charts::numbers::{brief, per_cent};
use itertools::Itertools;
use leptos::prelude::*;
use platform::{
    route::{Params, use_params},
    words::{counted, grouped},
    work::use_work,
};
use shuffle_core::mixing::{Grouping, Meaning, RiffleModel, Riffles, Unit, Yardstick};
use shuffle_worker::mixing::{self as jobs, Met};

use crate::{
    parts::{Heading, NumberSetting, SlowWork, TitledTable, headings},
    settings::USUAL_CARDS,
    views::View,
};

const TABLES: [(Yardstick, &str); 4] = [
    (Yardstick::TotalVariation, "By the best bet"),
    (Yardstick::Separation, "By the least likely order"),
    (Yardstick::Information, "By what is still known"),
    (Yardstick::Other, "By other tests"),
];

pub fn settings(params: &mut Params) -> RwSignal<u32> {
    params.number("cards", RiffleModel::CARDS, USUAL_CARDS)
}

#[component]
pub fn Meanings() -> impl IntoView {
    let (cards, _) = use_params(View::Meanings.link(), settings);
    let work = use_work(move || Some(jobs::Meanings { cards: cards.get() }));
    let table = move |(yardstick, title): (Yardstick, &'static str)| {
        let rows = move || work.latest().map(|it| rows(&it.output, yardstick)).unwrap_or_default();
        view! { <TitledTable title headings=headings(&["Meaning", "Riffles", "In plain words", "Value"]) rows /> }
    };
    view! {
        <div class="stack mixing-meanings">
            <Heading
                title=move || work.latest().map_or(View::Meanings.label(), |it| title(it.job.cards, &it.output))
                lede=move || work.latest().map(|it| lede(it.job.cards, &it.output)).unwrap_or_default()
                status=work
            />
            <SlowWork work />
            <div class="row">
                <NumberSetting label="Cards" limits=RiffleModel::CARDS value=cards />
                <a class="button primary" href=move || View::Curves.link().with("kinds", Grouping::Suits.kinds(cards.get())).to_string()>
                    "What matters in my deck"
                </a>
            </div>
            <div class="mixing-sections" hidden=move || work.latest().is_none()>{TABLES.map(table).collect_view()}</div>
        </div>
    }
}

fn title(cards: u32, met: &Met) -> String {
    let needed = met.iter().flatten().map(|(riffles, _)| riffles.count());
    let (fewest, most) = needed.minmax().into_option().unwrap_or_default();
    format!("{}: from {fewest} to {most} riffles", counted(cards, "card"))
}

fn lede(cards: u32, met: &Met) -> String {
    let which = match met.iter().flatten().count() {
        all if all == met.len() => "twelve meanings".into(),
        some => format!("the {some} meanings that make sense for {}", counted(cards, "card")),
    };
    format!("It depends on what you mean by “shuffled”: here are {which}, with like beside like.")
}

fn rows(met: &Met, yardstick: Yardstick) -> Vec<Vec<String>> {
    let meanings = Meaning::ALL.into_iter().zip(*met).filter(|(meaning, _)| meaning.yardstick() == yardstick);
    let every_card = meanings.clone().find(|(meaning, _)| !meaning.groups_cards()).and_then(|(_, met)| met);
    meanings.map(|(meaning, met)| row(meaning, met, every_card.filter(|_| meaning.groups_cards()))).collect()
}

/// `every_card` is what a meaning that counts some cards as alike is to be compared with.
fn row(meaning: Meaning, met: Option<(Riffles, f64)>, every_card: Option<(Riffles, f64)>) -> Vec<String> {
    let (needed, value) = match met {
        Some((riffles, value)) => (grouped(riffles.count()), in_unit(value.max(0.0), meaning.unit())),
        None if meaning.multiple() == 2 => ("–".into(), "Needs an even number of cards".into()),
        None => ("–".into(), format!("Needs a multiple of {} cards", meaning.multiple())),
    };
    let like = met.and(every_card).map(|(riffles, _)| format!(" Telling every card apart takes {}.", riffles.count()));
    vec![meaning.name().into(), needed, format!("{}{}", meaning.explanation(), like.unwrap_or_default()), value]
}

fn in_unit(value: f64, unit: Unit) -> String {
    match unit {
        Unit::PerCent => per_cent(value),
        Unit::Bits => brief(value.log10()) + " bits",
        Unit::Plain => brief(value.log10()),
    }
}
