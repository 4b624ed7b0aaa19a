//! Twelve meanings of "shuffled", and the riffles that each takes.

use charts::numbers::{brief, per_cent};
use itertools::Itertools;
use leptos::prelude::*;
use platform::{
    route::{Params, use_params},
    words::{counted, grouped},
    work::use_work,
};
use shuffle_core::mixing::{Meaning, RiffleModel, Riffles, Unit};
use shuffle_worker::mixing::{self as jobs, Met};
use widgets::DataTable;

use crate::{
    parts::{Heading, Note, NumberSetting, SlowWork, headings},
    settings::USUAL_CARDS,
    views::View,
};

const TABLE: &str = "Twelve meanings of “shuffled”";

pub fn settings(params: &mut Params) -> RwSignal<u32> {
    params.number("cards", RiffleModel::CARDS, USUAL_CARDS)
}

#[component]
pub fn Meanings() -> impl IntoView {
    let (cards, _) = use_params(View::Meanings.link(), settings);
    let work = use_work(move || Some(jobs::Meanings { cards: cards.get() }));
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
            </div>
            <Show when=move || work.latest().is_some()>
                <Note title=TABLE>
                    <DataTable
                        label=TABLE
                        headings=headings(&["Meaning", "Riffles", "In plain words", "Value"])
                        rows=move || work.latest().map(|it| rows(&it.output)).unwrap_or_default()
                    />
                    <p>
                        "The rows for suits and blackjack take the least likely pattern to be the sorted one, \
                        reversed. That has been checked only for decks of up to seven cards."
                    </p>
                </Note>
            </Show>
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
        all if all == met.len() => ", each computed".into(),
        some => format!(". The {some} that make sense for {} are computed", counted(cards, "card")),
    };
    format!("How many riffles you need depends on what you mean by “shuffled”. Here are twelve meanings{which}.")
}

fn rows(met: &Met) -> Vec<Vec<String>> {
    Meaning::ALL.into_iter().zip(met).map(|(meaning, &met)| row(meaning, met)).collect()
}

fn row(meaning: Meaning, met: Option<(Riffles, f64)>) -> Vec<String> {
    let (needed, value) = match met {
        Some((riffles, value)) => (grouped(riffles.count()), in_unit(value.max(0.0), meaning.unit())),
        None if meaning.multiple() == 2 => ("–".into(), "Needs an even number of cards".into()),
        None => ("–".into(), format!("Needs a multiple of {} cards", meaning.multiple())),
    };
    vec![meaning.name().into(), needed, meaning.explanation().into(), value]
}

fn in_unit(value: f64, unit: Unit) -> String {
    match unit {
        Unit::PerCent => per_cent(value),
        Unit::Bits => brief(value.log10()) + " bits",
        Unit::Plain => brief(value.log10()),
    }
}
