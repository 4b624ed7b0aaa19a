//! The controls for what matters about a card.

use leptos::prelude::*;
use shuffle_core::mixing::{Grouping, Kinds};
use store::draft;
use widgets::{Alert, Select, use_typing};

use super::settings::Settings;
use crate::words::{GROUPINGS, grouping_of};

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
    let has_kinds = Memo::new(move |_| settings.has_kinds());
    view! {
        <Select label="What matters" options value=chosen on_choose=choose />
        {move || has_kinds.get().then(|| view! { <Counts settings text own /> })}
    }
}

/// The counts as text. It is taken on Enter, on leaving the field, or after a pause. A bad one stays, with its message.
#[component]
fn Counts(settings: Settings, text: RwSignal<String>, own: RwSignal<String>) -> impl IntoView {
    let typed = move || text.read().parse::<Kinds>();
    let typing = use_typing(move || untrack(|| _ = typed().map(|kinds| settings.choose_kinds(Some(kinds)))));
    Effect::new(move |earlier: Option<()>| {
        let (kinds, typed) = (settings.kinds.get(), untrack(typed).ok());
        let was_left_unfinished = earlier.is_none() && typed.is_none() && !text.read_untracked().is_empty();
        if !was_left_unfinished && typed != kinds {
            text.set(kinds.as_ref().map(written).unwrap_or_default());
        }
    });
    let problem = typing.problem(move || typed().err().map(|why| why.to_string()));
    view! {
        <label class="field">
            <span>"Cards of each kind"</span>
            <input
                type="text"
                autocomplete="off"
                spellcheck="false"
                placeholder=EXAMPLE
                aria-invalid=move || problem.read().is_some().then_some("true")
                prop:value=text
                on:input:target=move |event| {
                    text.set(event.target().value());
                    own.set(event.target().value());
                    typing.go_on();
                }
                on:change=move |_| typing.finish()
            />
        </label>
        <Alert message=problem reveal=true />
        <p class="hint">{move || settings.kinds.read().as_ref().map(super::alike::read_back)}</p>
    }
}

fn written(kinds: &Kinds) -> String {
    match grouping_of(kinds) {
        Some(Grouping::Lands) => format!("{} lands, {} spells", kinds.counts()[0], kinds.counts()[1]),
        _ => kinds.to_string().replace(',', ", ").replace('x', " × "),
    }
}
