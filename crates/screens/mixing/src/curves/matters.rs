//! The controls for what matters about a card.

use leptos::prelude::*;
use shuffle_core::mixing::{Grouping, Kinds};
use store::draft;
use widgets::Select;

use super::{alike::read_back, settings::Settings};
use crate::{
    parts::ParsedField,
    words::{GROUPINGS, grouping_of},
};

const EXAMPLE: &str = "24 lands, 9 × 4";
/// The menu has every card first, then the groupings, and then this.
const OWN: usize = GROUPINGS.0.len() + 1;

#[component]
pub fn Matters(settings: Settings) -> impl IntoView {
    // What the field holds, and what was last typed there, which "My own counts" goes back to.
    let (text, own) = (draft("mixing.kinds"), draft("mixing.own-kinds"));
    let labels = ["Every card"].into_iter().chain(GROUPINGS.0.iter().map(|it| it.2)).chain(["My own counts"]);
    let options: Vec<_> = labels.map(String::from).enumerate().collect();
    let chosen = move || {
        let place = |grouping: Grouping| GROUPINGS.0.iter().position(|it| it.0 == grouping);
        settings.kinds.read().as_ref().map_or(0, |kinds| grouping_of(kinds).and_then(place).map_or(OWN, |at| at + 1))
    };
    let choose = move |at: usize| {
        text.set(match at {
            0 => String::new(),
            OWN if own.read().parse().is_ok_and(|kinds| grouping_of(&kinds).is_none()) => own.get(),
            OWN => EXAMPLE.into(),
            _ => written(&GROUPINGS.0[at - 1].0.kinds(settings.cards())),
        });
        settings.choose_kinds(text.read().parse().ok());
    };
    view! {
        <Select label="What matters" options value=chosen on_choose=choose />
        <Show when=move || settings.has_kinds()>
            <ParsedField
                label="Cards of each kind"
                placeholder=EXAMPLE
                text
                value=move || settings.kinds.read().as_ref().map(written).unwrap_or_default()
                rewrite=|text| text.parse().map(|kinds| written(&kinds)).map_err(|why| why.to_string())
                on_finish=move || _ = text.get().parse().map(|kinds| settings.choose_kinds(Some(kinds)))
                on_replace=move |new| text.set(new)
                on_input=move |typed| own.set(typed)
            />
            <p class="hint">{move || settings.kinds.read().as_ref().map(read_back)}</p>
        </Show>
    }
}

fn written(kinds: &Kinds) -> String {
    match grouping_of(kinds) {
        Some(Grouping::Lands) => format!("{} lands, {} spells", kinds.counts()[0], kinds.counts()[1]),
        _ => kinds.to_string().replace(',', ", ").replace('x', " × "),
    }
}
