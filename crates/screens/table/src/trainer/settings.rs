use leptos::prelude::*;
use shuffle_core::Position;
use widgets::{NumberField, Select};

use super::{
    super::{stack_menu::StackMenu, words::positions},
    state::{Action, Drill, State},
    words::KINDS,
};

/// The stack, the kind of question and the range.
#[component]
pub fn Settings(drill: Memo<Drill>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let limits = Signal::derive(move || positions(drill.read().stack.cards().len()));
    let set_end = move |end: fn(Position) -> Action| {
        move |number: u32| Position::from_number(number as usize).into_iter().for_each(|position| act(end(position)))
    };
    view! {
        <StackMenu label="Stack" value=move || drill.get().stack on_choose=move |stack| act(Action::Stack(stack)) />
        <Select
            label="Questions"
            options=KINDS.options()
            value=move || drill.read().kind
            on_choose=move |kind| act(Action::Kind(kind))
        />
        <div class="row">
            <NumberField
                label="From position"
                limits
                value=move || drill.read().from.number() as u32
                on_change=set_end(Action::From)
            />
            <NumberField
                label="To position"
                limits
                value=move || drill.read().to.number() as u32
                on_change=set_end(Action::To)
            />
        </div>
    }
}
