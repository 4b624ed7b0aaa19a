//! The less common moves, and steps that are typed.

use leptos::prelude::*;
use shuffle_core::{
    Count,
    table::{Step, Weave},
};
use store::{draft, remembered};
use widgets::{Button, Feedback, FeedbackLine, NumberField, TextField};

use crate::{handle::use_table, steps::Scrubber, typed_steps, words};

const COUNTED: [fn(usize) -> Step; 6] = [
    Step::Cut,
    Step::Run,
    Step::ReverseTop,
    Step::Deal,
    |count| Step::OffCentre(Weave::Out, count),
    |count| Step::OffCentre(Weave::In, count),
];

#[component]
pub fn MoreMoves() -> impl IntoView {
    let table = use_table();
    let is_on_the_felt = |step: &Step| matches!(step, Step::Faro(_));
    // The tool may be below the cards.
    let make = move |step: Step| {
        table.make(step);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let plain =
        move |step: Step| view! { <Button label=words::short_name(&step) on_click=move || make(step.clone()) /> };
    let (chosen, refused) = (remembered(|| RwSignal::new(3)), RwSignal::new(false));
    let count = move || chosen.get().min(table.cards() as u32);
    let counted = move |with_count: fn(usize) -> Step| {
        let step = move || with_count(count() as usize);
        let label = move || match step() {
            step @ Step::OffCentre(..) => format!("Off-centre {}", words::short_name(&step).to_lowercase()),
            step => step.name(),
        };
        let disabled = move || refused.get() || step().permutation(table.cards()).is_err();
        view! { <Button label disabled on_click=move || make(step()) /> }
    };
    let limits = move || Count::new("The count", 1, table.cards() as u32);
    view! {
        <div class="table-counted">
            <NumberField label="Cards or piles" limits refused value=count on_change=move |count| chosen.set(count) />
            <div class="table-grid">{COUNTED.map(counted)}</div>
        </div>
        <div class="table-grid table-plain">{Step::without_numbers().filter(|step| !is_on_the_felt(step)).map(plain).collect_view()}</div>
        <p class="hint">
            "Run reverses the top cards and leaves them at the bottom; Reverse leaves them on top. "
            "Monge puts cards over and under in turn. Milk takes the top and bottom cards together."
        </p>
        <TypedSteps />
        <Scrubber />
    }
}

#[component]
fn TypedSteps() -> impl IntoView {
    let (table, text, feedback) = (use_table(), draft("table.steps"), Feedback::default());
    let play = move || match typed_steps::read(&text.get_untracked(), table.cards()) {
        Ok(steps) => table.play(steps),
        Err(why) => feedback.fail(why),
    };
    Effect::watch(move || (text.get(), table.deck.get()), move |_, _, _| feedback.clear(), false);
    view! {
        <div class="row table-line">
            <TextField label="Or type steps" text placeholder="out, in 18, cut 9" on_enter=play />
            <Button label="Play them" once=true on_click=play />
        </div>
        <FeedbackLine feedback />
    }
}
