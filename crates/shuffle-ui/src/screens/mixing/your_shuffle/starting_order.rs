//! The order that decks start in. A change to it recounts them.

use leptos::prelude::*;
use shuffle_core::{Deck, Stack};

use super::{
    entry::Entry,
    state::{Action, State},
    words,
};
use crate::{
    route::Link,
    widgets::{Button, Select, deck_entry::DeckEntry},
};

#[component]
pub fn StartingOrder() -> impl IntoView {
    let (state, Entry { saved, own, stack, start, .. }) = (expect_context::<RwSignal<State>>(), expect_context());
    let recount = move |start: &Deck| {
        // Trying it on a copy spares a write that would change nothing.
        if !saved.with(|saved| saved.clone().recount(start)).is_empty() {
            let recounted = saved.update(|saved| saved.recount(start));
            state.write().apply(Action::Recounted(recounted));
        }
    };
    Effect::watch(move || start.get(), move |start, _, _| start.iter().for_each(recount), false);
    let recounted = move || state.read().recounts.last().cloned().unwrap_or_default();
    let undo = move || {
        saved.update(|saved| saved.undo_recount(&recounted()));
        state.write().apply(Action::UndidRecount);
    };

    let stacks = Stack::all().iter().map(|stack| (Some(stack), stack.name().into()));
    let options: Vec<_> = stacks.chain([(None, words::OWN_ORDER.into())]).collect();
    let own_order = move || view! { <DeckEntry entry=own label=words::OWN_ORDER file_label="Open a starting order" rows=3 hint=false /> };
    view! {
        <Select label="Starting order" options value=stack on_choose=move |stack| saved.update(|saved| saved.choose_stack(stack)) />
        <Show when=move || stack.get().is_some() fallback=own_order>
            <p class="mixing-start">{move || start.read().as_ref().map(words::starting_order)}</p>
            <a href=move || start.read().as_ref().map(|start| Link::table(start).to_string())>"See this order on the Table"</a>
        </Show>
        <Show when=move || !recounted().is_empty()>
            <div class="feedback undo">
                <p>{move || words::recounted(recounted().len())}</p>
                <Button label="Undo the recount" once=true on_click=undo />
            </div>
        </Show>
    }
}
