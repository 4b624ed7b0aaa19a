use std::{convert::Infallible, mem};

use leptos::prelude::*;
use shuffle_core::table::trainer::{DrillKind, Score, Standing};
use store::{Format, Offer, Undos, trainer::Records};
use widgets::{Button, Feedback, Look, UndoLine};

use super::{chart::chart, handle::TrainerHandle, words};

const RECORDS: &[Format] = &[Format::of::<Records>()];
const STANDINGS: [(Standing, &str); 4] =
    [(Standing::Known, "known"), (Standing::Slow, "slow"), (Standing::Missed, "missed"), (Standing::New, "new")];

/// What is due, how each position of the range stands, the drill's scores by day, and the way to start again.
#[component]
pub fn ProgressPanel(trainer: TrainerHandle) -> impl IntoView {
    let TrainerHandle { drill, records, progress, .. } = trainer;
    let standings = move || {
        let (drill, progress) = (drill.read(), progress.read());
        let positions = drill.range().positions();
        let standings: Vec<Standing> = positions.iter().map(|&about| drill.standing(&progress, about)).collect();
        let cell = |class: &'static str, text: String| view! { <span class=class>{text}</span> };
        let total = |&(standing, name): &(Standing, &'static str)| {
            cell(name, format!("{} {name}", standings.iter().filter(|&&other| other == standing).count()))
        };
        let name = |standing: Standing| STANDINGS.iter().find(|it| it.0 == standing).map_or("", |it| it.1);
        let cells = positions.iter().zip(&standings).map(|(about, &standing)| cell(name(standing), about.to_string()));
        view! {
            <p class="trainer-progress totals">{STANDINGS.iter().map(total).collect_view()}</p>
            <p class="trainer-progress" aria-hidden="true">{cells.collect_view()}</p>
        }
    };
    let days = move || {
        let days = Score::by_day(&progress.read().scores(drill.read().kind));
        let chart = chart("Your rounds by day", &days);
        (!days.is_empty())
            .then(|| view! { <p class="hint">"This drill by day: right answers and median time."</p> {chart} })
    };
    let due = move || words::due(&drill.read(), &progress.read(), trainer.today());
    let no_review =
        move || drill.read().kind == DrillKind::Due || drill.read().due(&progress.read(), trainer.today()).is_empty();

    let (feedback, undos) = (Feedback::default(), Undos::open("dovetail.undo.trainer", RECORDS));
    let start_afresh = move || {
        let stack = drill.get().stack;
        let done =
            format!("Your progress with {} was cleared.", trainer.stack_name().as_deref().unwrap_or("that deck"));
        let offer = Offer::new(done, "Bring my progress back", "Your progress is back.");
        let clear = || records.try_update(|records| Ok::<_, Infallible>(records.change(&stack, mem::take)));
        feedback.report_failure(undos.record(|| clear().map(|_| offer)));
    };
    view! {
        <div class="trainer-due">
            <div>
                <h2>"Progress"</h2>
                <p class="hint">{due}</p>
            </div>
            <div hidden=no_review><Button label="Review" on_click=move || trainer.choose(DrillKind::Due) /></div>
        </div>
        {standings}
        {days}
        <Button
            label="Start this stack afresh"
            look=Look::Quiet
            once=true
            disabled=move || progress.read().is_empty()
            on_click=start_afresh
        />
        <UndoLine feedback undos />
    }
}
