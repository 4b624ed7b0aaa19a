//! The order that a deck is in, and the order that it is to be put into.

use deck_entry::{DeckEntry, DeckText};
use leptos::prelude::*;
use platform::route::Link;
use shuffle_core::{Deck, Stack, notation::Order};
use widgets::{Button, Dialog, Look, Select};

use super::{SetupForm, use_setup};
use crate::words;

widgets::lazy! { deal_extras, pub fn orders() { view! { <Orders /> } } }
widgets::lazy! {
    deal_reader,
    fn typed_order(draft: &'static str, present: Memo<Deck>, on_use: Callback<Deck>) {
        view! { <DeckEntry entry=DeckText::named(draft) present on_use=move |typed: Order| on_use.run(typed.deck) /> }
    }
}

#[component]
fn Orders() -> impl IntoView {
    let setup @ SetupForm { state, .. } = use_setup();
    let (from, to) = (Memo::new(move |_| state.read().from.clone()), Memo::new(move |_| state.read().to.clone()));
    view! {
        <OrderMenu label="Order now" draft="deal.from" order=from on_choose=move |deck| setup.change(|state| state.from = deck) />
        <p class="hint">
            <b>"Check your deck: it must start in exactly this order. "</b>
            {move || words::order_ends(&from.read())}
        </p>
        <OrderMenu label="Order wanted" draft="deal.to" order=to on_choose=move |deck| setup.change(|state| state.to = deck) />
    }
}

/// A menu of the stacks, which ends with the present order if that is not one of them.
#[component]
fn OrderMenu(
    label: &'static str,
    draft: &'static str,
    order: Memo<Deck>,
    #[prop(into)] on_choose: Callback<Deck>,
) -> impl IntoView {
    let typing = RwSignal::new(false);
    let options = move || {
        let mut decks: Vec<Deck> = Stack::all().iter().map(Stack::deck).collect();
        if !decks.contains(&order.read()) {
            decks.push(order.get());
        }
        decks.into_iter().map(|deck| (deck.clone(), words::order_name(&deck))).collect::<Vec<_>>()
    };
    // The text stays, so that an order that the menu has replaced can be used again.
    let use_order = Callback::new(move |deck| {
        typing.set(false);
        on_choose.run(deck);
    });
    view! {
        <div class="deal-order">
            <Select label options value=order on_choose />
            <Button label="Type" attr:aria-label=format!("Type the {}", label.to_lowercase()) look=Look::Quiet on_click=move || typing.set(true) />
            <a class="button quiet" href=move || Link::table(&order.read()).to_string()>
                "View" <span class="unseen">" on the Table: " {label}</span>
            </a>
        </div>
        <Dialog title=label open=typing on_close=move || typing.set(false)>
            {typed_order(draft, order, use_order)}
        </Dialog>
    }
}
