//! The order that the next deck starts in. Earlier decks keep their own, unless they are counted again.

use deck_entry::DeckEntry;
use leptos::prelude::*;
use platform::route::Link;
use shuffle_core::Stack;
use widgets::{Button, Select};

use super::{
    entry::Entry,
    state::{Action, State},
    words,
};

#[component]
pub fn StartingOrder() -> impl IntoView {
    let Entry { saved, own, stack, start, .. } = expect_context();
    let stacks = Stack::all().iter().map(|stack| (Some(stack), stack.name().into()));
    let options: Vec<_> = stacks.chain([(None, words::OWN_ORDER.into())]).collect();
    let own_order = move || view! { <DeckEntry entry=own label=words::OWN_ORDER file_label="Open a starting order" rows=3 hint=false /> };
    view! {
        <Select label="Starting order" options value=stack on_choose=move |stack| saved.update(|saved| saved.choose_stack(stack)) />
        <Show when=move || stack.get().is_some() fallback=own_order>
            <p class="mixing-start">{move || start.read().as_ref().map(words::starting_order)}</p>
            <a href=move || start.read().as_ref().map(|start| Link::table(start).to_string())>"See this order on the Table"</a>
        </Show>
        <Recount />
    }
}

/// Offers to correct decks that were added under the wrong starting order, and then to take that back.
#[component]
fn Recount() -> impl IntoView {
    let (state, Entry { saved, start, .. }) = (expect_context::<RwSignal<State>>(), expect_context());
    let others =
        Memo::new(move |_| start.read().as_ref().map_or(0, |start| saved.with(|saved| saved.recountable(start))));
    let recounted = move || state.read().recounts.last().cloned().unwrap_or_default();
    let is_offer = move || others.get() > 0;
    let press = move || {
        let action = match start.get().filter(|_| is_offer()) {
            Some(start) => Action::Recounted(saved.update(|saved| saved.recount(&start))),
            None => {
                saved.update(|saved| saved.undo_recount(&recounted()));
                Action::UndidRecount
            }
        };
        state.write().apply(action);
    };
    view! {
        <Show when=move || is_offer() || !recounted().is_empty()>
            <div class="feedback undo mixing-recount">
                <p>{move || if is_offer() { words::kept_start(others.get()) } else { words::recounted(recounted().len()) }}</p>
                <Button label=move || if is_offer() { "Recount from this order" } else { "Undo the recount" } once=true on_click=press />
            </div>
        </Show>
    }
}
