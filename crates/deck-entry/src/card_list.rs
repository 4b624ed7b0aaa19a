use leptos::prelude::*;
use shuffle_core::Card;
use widgets::CardLabel;

/// Cards in order, small enough for a whole deck to be checked at a glance.
#[component]
pub fn CardList(#[prop(into)] cards: Signal<Vec<Card>>, label: &'static str) -> impl IntoView {
    view! {
        <ol class="card-list" aria-label=label>
            <For each=move || cards.get().into_iter().enumerate() key=|&placed| placed let((_, card))>
                <li>
                    <CardLabel card />
                </li>
            </For>
        </ol>
    }
}
