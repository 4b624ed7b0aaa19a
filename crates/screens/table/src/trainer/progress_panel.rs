use std::{convert::Infallible, mem};

use leptos::prelude::*;
use shuffle_core::{
    Position,
    table::{Question, Standing},
};
use store::{Format, Offer, Stored, Undos, trainer::Records};
use widgets::{Button, Feedback, Look, UndoLine};

use super::state::Drill;
use crate::handle::use_table;

const RECORDS: &[Format] = &[Format::of::<Records>()];

/// Each position of the range by its weakest question, and the way to start again.
#[component]
pub fn ProgressPanel(drill: Memo<Drill>) -> impl IntoView {
    let (records, own) = (Stored::<Records>::open(), use_table().own);
    let progress = Memo::new(move |_| records.with(|records| records.of(&drill.read().stack)));
    let standings = Memo::new(move |_| {
        let (range, asks, progress) = (drill.read().range(), drill.read().asks(), progress.read());
        let weakest = |about| asks.iter().map(|&ask| progress.standing(Question { ask, about })).min();
        let positions = (range.start().index()..=range.end().index()).map(Position::from_index);
        positions.filter_map(|about| Some((about, weakest(about)?))).collect::<Vec<_>>()
    });
    let total = move |standing: Standing| {
        let count = move || standings.read().iter().filter(|(_, other)| *other == standing).count();
        view! { <span class=name(standing)>{move || format!("{} {}", count(), name(standing))}</span> }
    };

    let (feedback, undos) = (Feedback::default(), Undos::open("dovetail.undo.trainer", RECORDS));
    let start_afresh = move || {
        let stack = drill.get().stack;
        let named = own.with(|own| own.name_of(&stack));
        let done = format!("Your progress with {} was cleared.", named.as_deref().unwrap_or("that deck"));
        let offer = Offer::new(done, "Bring my progress back", "Your progress is back.");
        let clear = || records.try_update(|records| Ok::<_, Infallible>(records.change(&stack, mem::take)));
        feedback.report_failure(undos.record(|| clear().map(|_| offer)));
    };
    let position =
        |(about, standing): (Position, Standing)| view! { <span class=name(standing)>{about.number()}</span> };
    view! {
        <h2>"Progress"</h2>
        <p class="table-progress totals">{[Standing::Known, Standing::Slow, Standing::Missed, Standing::New].map(total)}</p>
        <p class="table-progress" aria-hidden="true">
            {move || standings.get().into_iter().map(position).collect_view()}
        </p>
        <Button
            label="Start this stack afresh"
            look=Look::Quiet
            once=true
            disabled=move || progress.read().answers() == 0
            on_click=start_afresh
        />
        <UndoLine feedback undos />
    }
}

fn name(standing: Standing) -> &'static str {
    match standing {
        Standing::Known => "known",
        Standing::Slow => "slow",
        Standing::Missed => "missed",
        Standing::New => "new",
    }
}
