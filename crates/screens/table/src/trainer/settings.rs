use leptos::prelude::*;
use widgets::Select;

use super::{handle::TrainerHandle, state::KINDS};
use crate::{position_field::PositionField, stack_menu::StackMenu};

/// The stack, the kind of question and the range.
#[component]
pub fn Settings(trainer: TrainerHandle) -> impl IntoView {
    let TrainerHandle { state, drill, .. } = trainer;
    let cards = move || drill.read().stack.cards().len();
    let set_from = move |from| state.write().change_drill(|drill| drill.from = from);
    let set_to = move |to| state.write().change_drill(|drill| drill.to = to);
    // The menu begins with Learn, though a link's default comes first in the list.
    let mut options = KINDS.options();
    options.rotate_right(1);
    view! {
        <StackMenu label="Stack" value=move || drill.get().stack on_choose=move |stack| state.write().choose(stack) />
        <Select label="Questions" options value=move || drill.read().kind on_choose=move |kind| trainer.choose(kind) />
        <div class="row">
            <PositionField label="From position" cards value=move || drill.read().from on_change=set_from />
            <PositionField label="To position" cards value=move || drill.read().to on_change=set_to />
        </div>
    }
}
