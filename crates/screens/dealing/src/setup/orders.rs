//! The order that a deck is in, and the order that it is to be put into.

use deck_entry::{DeckEntry, DeckText};
use leptos::prelude::*;
use platform::route::Link;
use shuffle_core::{Deck, notation::Order};
use store::{Stored, stacks::OwnStacks};
use widgets::{Button, Dialog, Look, Select};

use super::{SetupForm, use_setup};
use crate::words;

widgets::lazy! { deal_extras, pub fn orders() { view! { <Orders /> } } }
widgets::lazy! {
    deal_reader,
    fn typed_order(draft: &'static str, present: Signal<Deck>, on_use: Callback<Deck>) {
        view! { <DeckEntry entry=DeckText::named(draft) present on_use=move |typed: Order| on_use.run(typed.deck) /> }
    }
}

#[component]
fn Orders() -> impl IntoView {
    let setup @ SetupForm { state, .. } = use_setup();
    let (from, to) = (Memo::new(move |_| state.read().from.clone()), Memo::new(move |_| Some(state.read().to.clone())));
    let advice = move || match &*from.read() {
        Some(deck) => ("Check your deck: it must start in exactly this order. ", words::order_ends(deck)),
        None => ("Any order will do. ", "You deal face up, and in the first pass you tap each card in a chart.".into()),
    };
    let want = move |deck: Option<Deck>| deck.into_iter().for_each(|deck| setup.change(|state| state.to = deck));
    view! {
        <OrderMenu label="Order now" draft="deal.from" order=from can_be_shuffled=true on_choose=move |deck| setup.change(|state| state.from = deck) />
        <p class="hint">
            <b>{move || advice().0}</b>
            {move || advice().1}
        </p>
        <OrderMenu label="Order wanted" draft="deal.to" order=to can_be_shuffled=false on_choose=want />
    }
}

/// A menu of the published and the saved stacks, which ends with the present order if that is not one of them.
#[component]
fn OrderMenu(
    label: &'static str,
    draft: &'static str,
    /// None for a shuffled deck.
    order: Memo<Option<Deck>>,
    can_be_shuffled: bool,
    #[prop(into)] on_choose: Callback<Option<Deck>>,
) -> impl IntoView {
    let (typing, own, state) = (RwSignal::new(false), Stored::<OwnStacks>::open(), use_setup().state);
    let options = move || {
        let mut options = Vec::from_iter(can_be_shuffled.then(|| (None, "Shuffled".to_owned())));
        options.extend(own.with(OwnStacks::entries).into_iter().map(|stack| (Some(stack.deck), stack.name)));
        let other = order.get().filter(|deck| options.iter().all(|(listed, _)| listed.as_ref() != Some(deck)));
        options.extend(other.map(|deck| (Some(deck.clone()), words::order_name(&deck))));
        options
    };
    let present = Signal::derive(move || order.get().unwrap_or_else(|| state.read().to.clone()));
    // The text stays, so that an order that the menu has replaced can be used again.
    let use_order = Callback::new(move |deck| {
        typing.set(false);
        on_choose.run(Some(deck));
    });
    view! {
        <div class="deal-order">
            <Select label options value=order on_choose />
            <Button label="Type" attr:aria-label=format!("Type the {}", label.to_lowercase()) look=Look::Quiet on_click=move || typing.set(true) />
            <a class="button quiet" hidden=move || order.read().is_none() href=move || Link::table(&present.read()).to_string()>
                "View" <span class="unseen">" on the Table: " {label}</span>
            </a>
        </div>
        <Dialog title=label open=typing on_close=move || typing.set(false)>
            {typed_order(draft, present, use_order)}
        </Dialog>
    }
}
