use leptos::prelude::*;
use widgets::Select;

use super::state::{Drill, KINDS, State};
use crate::{position_field::PositionField, stack_menu::StackMenu};

/// The stack, the kind of question and the range.
#[component]
pub fn Settings(state: RwSignal<State>, drill: Memo<Drill>) -> impl IntoView {
    let cards = move || drill.read().stack.cards().len();
    let set_kind = move |kind| state.write().change_drill(|drill| drill.kind = kind);
    let set_from = move |from| state.write().change_drill(|drill| drill.from = from);
    let set_to = move |to| state.write().change_drill(|drill| drill.to = to);
    view! {
        <StackMenu label="Stack" value=move || drill.get().stack on_choose=move |stack| state.write().choose(stack) />
        <Select label="Questions" options=KINDS.options() value=move || drill.read().kind on_choose=set_kind />
        <div class="row">
            <PositionField label="From position" cards value=move || drill.read().from on_change=set_from />
            <PositionField label="To position" cards value=move || drill.read().to on_change=set_to />
        </div>
    }
}
