//! The set-up's controls.

use leptos::prelude::*;
use shuffle_core::Stack;
use strum::VariantArray;

use super::state::{Action, End, Kind, Number};
use crate::legacy::{
    reactive::memo,
    route::Link,
    saved::Stored,
    widgets::{Button, Segments, Select, Slider, Toggle, When, dynamic},
};
use crate::screens::dealing::{Desk, fields::Fields, saved::Decks, words};

const PRESETS: [u32; 7] = [40, 52, 60, 99, 208, 360, 540];

fn number(desk: Desk, fields: Fields, label: &'static str, number: Number) -> AnyView {
    let value = move || desk.setup.read().get(number) as u32;
    fields.number(label, number.limits(), value.into(), (move |new| desk.set_up(Action::Set(number, new))).into())
}

/// The kind of deal, and the deck that it is for.
pub fn deck(desk: Desk, fields: Fields, decks: Stored<Decks>) -> AnyView {
    let kind = memo(move || desk.setup.read().kind as usize);
    let details = move || {
        let kind = Kind::VARIANTS[kind.get()];
        let (parts, hint) = untrack(|| match kind {
            Kind::Shuffle => (vec![cards(desk, fields, decks)], ""),
            Kind::Hands => (
                vec![
                    cards(desk, fields, decks),
                    number(desk, fields, "Hands or packs", Number::Hands),
                    number(desk, fields, "Size of each", Number::Each),
                ],
                "One pass, and no gather. The order within a hand is not random.",
            ),
            Kind::Top => (
                vec![cards(desk, fields, decks), number(desk, fields, "How many on top", Number::Top)],
                "Only these are shuffled. The rest end underneath, unshuffled.",
            ),
            Kind::Arrange => (
                vec![order(desk, "Order now", End::From), order(desk, "Order wanted", End::To)],
                "For an order that is not listed, lay it out on the Table and send it here.",
            ),
        });
        view! { <div class="deal-details">{parts} <p class="hint">{hint}</p></div> }.into_any()
    };
    view! {
        <Segments
            label="Kind of deal"
            options=vec!["Shuffle", "Hands", "Top only", "Arrange"]
            chosen=move || kind.get()
            on_choose=move |at: usize| desk.set_up(Action::Kind(Kind::VARIANTS[at]))
        />
        {dynamic(details)}
    }
    .into_any()
}

fn cards(desk: Desk, fields: Fields, decks: Stored<Decks>) -> AnyView {
    // A preset builds the field afresh, which clears refused text even if the number stays the same.
    let picks = RwSignal::new(0_usize);
    let field = move || {
        picks.track();
        untrack(|| number(desk, fields, "Number of cards", Number::Cards))
    };
    let preset = move |label: String, cards: u32| {
        let pick = move || {
            desk.set_up(Action::Set(Number::Cards, cards));
            *picks.write() += 1;
        };
        view! { <Button label pressed=move || desk.setup.read().cards() == cards as usize on_click=pick /> }.into_any()
    };
    let presets = move || {
        let mut buttons: Vec<AnyView> = PRESETS.iter().map(|&cards| preset(cards.to_string(), cards)).collect();
        for (name, cards) in decks.with(|decks| decks.0.clone()) {
            buttons.push(preset(format!("{name} · {}", words::number(cards as usize)), cards));
        }
        buttons.into_any()
    };
    view! {
        <div class="deal-cards">
            {dynamic(field)}
            <div class="deal-presets" role="group" aria-label="Usual sizes">{dynamic(presets)}</div>
        </div>
    }
    .into_any()
}

/// A menu of the stacks, which ends with the present order if that is not one of them.
fn order(desk: Desk, label: &'static str, end: End) -> AnyView {
    let stacks = Stack::all();
    let chosen = move || stacks.iter().position(|stack| stack.deck() == *desk.setup.read().order(end));
    let options = move || {
        let mut names: Vec<String> = stacks.iter().map(|stack| stack.name().into()).collect();
        if chosen().is_none() {
            names.push(format!(
                "Your own order of {}",
                words::count(desk.setup.read().order(end).cards().len(), "card")
            ));
        }
        names
    };
    let choose = move |at: usize| _ = stacks.get(at).map(|stack| desk.set_up(Action::Order(end, stack.deck())));
    view! {
        <div class="deal-order">
            <Select label options chosen=move || chosen().unwrap_or(stacks.len()) on_choose=choose />
            <a class="button quiet" href=move || Link::table(desk.setup.read().order(end)).to_string()>
                "View" <span class="unseen">" on the Table: " {label}</span>
            </a>
        </div>
    }
    .into_any()
}

/// The player's own mat, and how much of it to use.
pub fn mat(desk: Desk, fields: Fields) -> AnyView {
    let own = move || desk.setup.read().own_mat;
    // The fewest piles, the piles in use and the mat's spaces.
    let piles = move || {
        let setup = desk.setup.read();
        let offer = setup.offer().ok().filter(|_| setup.kind != Kind::Hands);
        let counts = offer.map(|offer| [offer.fewest_piles, offer.layout.piles(), offer.layout.mat().spaces()]);
        counts.unwrap_or_default().map(|count| count as u32)
    };
    view! {
        <div class="panel stack deal-own-mat">
            <Toggle label="Use my own mat" on=own on_change=move |on| desk.set_up(Action::OwnMat(on)) />
            <When when=own>
                <div class="deal-details">
                    {number(desk, fields, "Columns", Number::Columns)} {number(desk, fields, "Rows", Number::Rows)}
                </div>
                // The alert is beside Start, which a phone may have scrolled past.
                <p class="deal-mat-problem">{move || desk.setup.read().mat().err().map(|why| why.to_string()).unwrap_or_default()}</p>
                <When when=move || piles()[0] < piles()[2]>
                    <Slider
                        label="Piles to use"
                        range=move || (piles()[0], piles()[2])
                        value=move || piles()[1]
                        on_change=move |piles| desk.set_up(Action::Set(Number::Piles, piles))
                    />
                </When>
            </When>
        </div>
    }
    .into_any()
}
