//! An answer saved as a routine, in one tap.

use leptos::prelude::*;
use platform::words::quoted;
use store::{Stored, routines::Routines, stacks::OwnStacks};
use widgets::{Button, Feedback, FeedbackLine};

use crate::{handle::use_table, state::Setup, words::order_name};

/// A name that says where the steps lead, or failing that where they start.
fn name(setup: &Setup, own: &OwnStacks) -> String {
    match own.name_of(&setup.meant_order()) {
        Some(end) => format!("Route to {end}"),
        None => format!("Route from {}", order_name(&setup.start, own)),
    }
}

/// None of the `answer`'s steps is made.
#[component]
pub fn KeepAnswer(answer: Setup) -> impl IntoView {
    let (table, feedback) = (use_table(), Feedback::default());
    let keep = move || {
        let routine = answer.to_routine(&table.own.with(|own| name(&answer, own)));
        let name = Stored::<Routines>::open().try_update(|saved| saved.add_numbered(&routine));
        feedback.report(name.map(|name| format!("Saved {}. It is under Routines.", quoted(&name))));
    };
    view! {
        <Button label="Save as a routine" once=true on_click=keep />
        <FeedbackLine feedback />
    }
}
