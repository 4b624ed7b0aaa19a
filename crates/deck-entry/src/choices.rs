use leptos::prelude::*;
use shuffle_core::notation::Order;

use super::{card_list::CardList, text::DeckText, words};

/// How many cards tell one reading from another at a glance.
const GLIMPSE: usize = 13;

/// The readings of a text that has several. None is chosen until the person chooses.
#[component]
pub fn Choices(entry: DeckText, orders: Vec<Order>) -> impl IntoView {
    let glimpse = |order: &Order| order.deck.cards().iter().copied().take(GLIMPSE).collect::<Vec<_>>();
    let tops_differ = orders.iter().any(|order| glimpse(order) != glimpse(&orders[0]));
    let choice = move |order: Order| {
        let (basis, summary) = (words::basis(&order.basis), words::summary(&order));
        let top = tops_differ.then(|| glimpse(&order));
        let order = StoredValue::new(order);
        let is_chosen = move || entry.order().is_some_and(|chosen| chosen == *order.read_value());
        view! {
            <div class="deck-choice">
                <label class="toggle">
                    <input type="radio" name="reading" prop:checked=is_chosen on:change=move |_| entry.choose(order.get_value()) />
                    <span><b>{basis}</b> " " <span class="hint">{summary}</span></span>
                </label>
                {top.map(|cards| view! { <CardList cards label="Its top cards" /> })}
            </div>
        }
    };
    // The form keeps these radio buttons apart from those of another entry on the page.
    view! {
        <form class="deck-choices" on:submit=|event| event.prevent_default()>
            <div role="radiogroup" aria-label="Readings">{orders.into_iter().map(choice).collect_view()}</div>
        </form>
    }
}
