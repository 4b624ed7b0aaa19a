//! “Set up for an ending”: the order to start from, so that some moves end as wanted.

mod sheet;
mod state;

use leptos::prelude::*;
use platform::{element, words::counted};
use sheet::Sheet;
use shuffle_core::Deck;
use state::Wanted;
use store::{draft, remembered};
use widgets::{Button, Feedback, FeedbackLine, Look, Segments, TextField};

use super::order_picker::OrderPicker;
use crate::{handle::use_table, ready};

#[component]
pub fn Ending() -> impl IntoView {
    let (table, feedback) = (use_table(), Feedback::default());
    let (part, moves) = (draft("table.ending-cards"), draft("table.ending-moves"));
    let is_whole = remembered(|| RwSignal::new(part.read().is_empty()));
    let laid = Memo::new(move |_| table.read().setup().ending.clone());
    let picked = remembered(|| RwSignal::new(None::<Deck>));
    let whole = Memo::new(move |_| picked.get().or_else(|| laid.get()).unwrap_or_else(ready::mnemonica));
    let listed = Memo::new(move |_| table.read().setup().steps.len());
    let sheet = NodeRef::new();
    let set_up = move || {
        let wanted = if is_whole.get() { Wanted::Whole(whole.get()) } else { Wanted::Part(part.get()) };
        let setup = state::set_up(wanted, &moves.read(), table.read().setup());
        match setup {
            Ok(setup) => {
                feedback.clear();
                picked.update(|picked| _ = picked.take_if(|picked| setup.ending.as_ref() == Some(picked)));
                table.act(|table| table.lay(setup));
                element::focus_soon(sheet);
            }
            Err(why) => feedback.fail(why),
        }
    };
    let pick_whole = move || {
        view! { <OrderPicker label="The order to end in" draft="table.ending" value=whole on_choose=move |deck| picked.set(Some(deck)) /> }
    };
    view! {
        <div class="workbench-ending">
            <Segments
                label="What matters at the end"
                options=vec![(true, "The whole order".into()), (false, "A few cards".into())]
                value=is_whole
                on_choose=move |chosen| is_whole.set(chosen)
            />
            <Show when=move || !is_whole.get() fallback=pick_whole>
                <TextField label="Cards and where they end" text=part placeholder="aces at 5, 10, 15, 20" on_enter=set_up />
            </Show>
        </div>
        <div class="row table-line">
            <TextField label="Moves that you will make" text=moves placeholder="out, in, cut 9" on_enter=set_up />
            <Button label="Set it up" look=Look::Primary once=true on_click=set_up />
        </div>
        <Show when=move || listed.get() != 0 && laid.read().is_none()>
            <p class="hint">{move || format!("Leave the moves empty to use the {} in the list.", counted(listed.get(), "step"))}</p>
        </Show>
        <FeedbackLine feedback />
        {move || laid.get().map(|ending| view! { <Sheet ending node=sheet /> })}
    }
}
