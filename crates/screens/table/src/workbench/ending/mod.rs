//! “Set up for an ending”: the order to start from, so that some moves end as wanted.

mod sheet;
mod state;

use leptos::{html, prelude::*};
use platform::words::counted;
use sheet::Sheet;
use shuffle_core::{Deck, Stack};
use state::Wanted;
use store::{draft, remembered};
use widgets::{Button, Feedback, FeedbackLine, Look, Segments, TextField};

use super::order_picker::OrderPicker;
use crate::{handle::use_table, state::Action};

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    Part,
}

#[component]
pub fn Ending() -> impl IntoView {
    let (table, feedback) = (use_table(), Feedback::default());
    let (part, moves) = (draft("table.ending-cards"), draft("table.ending-moves"));
    let extent = remembered(|| RwSignal::new(if part.read().is_empty() { Extent::Whole } else { Extent::Part }));
    let laid = Memo::new(move |_| table.read().setup().ending.clone());
    let picked = remembered(|| RwSignal::new(None::<Deck>));
    let whole = Memo::new(move |_| {
        let usual = || Stack::find("mnemonica").map_or_else(|| table.start.get(), Stack::deck);
        picked.get().or_else(|| laid.get()).unwrap_or_else(usual)
    });
    let listed = Memo::new(move |_| table.read().setup().steps.len());
    let sheet = NodeRef::<html::Div>::new();
    let set_up = move || {
        let wanted = if extent.get() == Extent::Whole { Wanted::Whole(whole.get()) } else { Wanted::Part(part.get()) };
        let setup = state::set_up(wanted, &moves.read(), table.read().setup());
        match setup {
            Ok(setup) => {
                feedback.clear();
                picked.update(|picked| _ = picked.take_if(|picked| setup.ending.as_ref() == Some(picked)));
                table.act(Action::Lay(setup));
                request_animation_frame(move || _ = sheet.try_get_untracked().flatten().map(|sheet| sheet.focus()));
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
                options=vec![(Extent::Whole, "The whole order".into()), (Extent::Part, "A few cards".into())]
                value=extent
                on_choose=move |chosen| extent.set(chosen)
            />
            <Show when=move || extent.get() == Extent::Part fallback=pick_whole>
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
