use std::{convert::Infallible, mem};

use leptos::prelude::*;
use shuffle_core::{
    Position,
    table::{Question, Standing},
};
use store::{Stored, remembered};
use widgets::{Button, Feedback, FeedbackLine, Look};

use super::{super::desk::use_desk, records::Records, state::State, words};

/// Each position of the range by its weakest question, and the way to start again.
#[component]
pub fn ProgressPanel() -> impl IntoView {
    let (state, records, own) = (expect_context::<RwSignal<State>>(), Stored::<Records>::open(), use_desk().own);
    let drill = Memo::new(move |_| state.read().drill.clone());
    let progress = Memo::new(move |_| records.with(|records| records.of(&drill.read().stack)));
    let standings = Memo::new(move |_| {
        let (range, asks, progress) = (drill.read().range(), drill.read().asks(), progress.read());
        let weakest = |about| asks.iter().map(|&ask| progress.standing(Question { ask, about })).min();
        let positions = (range.start().index()..=range.end().index()).map(Position::from_index);
        positions.filter_map(|about| Some((about, weakest(about)?))).collect::<Vec<_>>()
    });
    let total = move |standing: Standing| {
        let count = move || standings.read().iter().filter(|(_, other)| *other == standing).count();
        view! { <span class=words::standing(standing)>{move || format!("{} {}", count(), words::standing(standing))}</span> }
    };

    let feedback = remembered(Feedback::default);
    let start_afresh = move || {
        let stack = drill.get().stack;
        match records.try_update(|records| Ok::<_, Infallible>(records.change(&stack, mem::take))) {
            Err(why) => feedback.fail(why),
            Ok(old) => {
                let what = words::forgotten(own.with(|own| own.name_of(&stack)));
                // What has been answered in the meantime stays.
                feedback.offer_undo(what, "Bring my progress back", move || {
                    records.try_update(|records| {
                        records.change(&stack, |progress| progress.fill_from(&old));
                        Ok::<_, Infallible>("Your progress is back.".into())
                    })
                });
            }
        }
    };
    view! {
        <h2>"Progress"</h2>
        <p class="table-progress totals">{[Standing::Known, Standing::Slow, Standing::Missed, Standing::New].map(total)}</p>
        <p class="table-progress" aria-hidden="true">
            <For each=move || standings.get() key=|&(about, standing)| (about, words::standing(standing)) let((about, standing))>
                <span class=words::standing(standing)>{about.number()}</span>
            </For>
        </p>
        <Button
            label="Start this stack afresh"
            look=Look::Quiet
            once=true
            disabled=move || progress.read().answers() == 0
            on_click=start_afresh
        />
        <FeedbackLine feedback />
    }
}
