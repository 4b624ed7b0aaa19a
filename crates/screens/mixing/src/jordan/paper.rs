//! Bayer and Diaconis's Table 2, played again.

use charts::{Chart, ChartFigure, Csv, Series, Stroke, Value, numbers::fixed};
use itertools::{iproduct, izip};
use leptos::prelude::*;
use platform::{
    route::Linked,
    words::{counted, listed},
    work::{Status, use_work},
};
use shuffle_core::lab::{
    Successes,
    published::{TRICK_GUESSES, TRICK_RIFFLES, TRICK_SUCCESS, trick_agrees},
};
use shuffle_worker::lab::PerformTricks;
use widgets::{NumberField, Segments, WorkStatus};

use super::{
    super::parts::{Compared, Comparison, SeedField, Verdict},
    state::{Action, State, TRICKS},
    words,
};

#[component]
pub fn Paper() -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let act = move |action| state.write().apply(action);
    let job = Memo::new(move |_| state.with(|state| PerformTricks { tricks: state.tricks, seed: state.seed }));
    let work = use_work(move || Some(job.get()));
    let columns = Memo::new(move |_| work.output().or_else(|| work.progress()).unwrap_or_default());
    let row = Memo::new(move |_| state.read().row);
    let rows = TRICK_GUESSES.iter().map(u32::to_string).enumerate().collect();
    view! {
        <section class="stack jordan-paper">
            <h2>"How often the method works"</h2>
            <p class="lede">{move || summary(&columns.read())}</p>
            <div class="row">
                <Segments label="Guesses allowed" options=rows value=row on_choose=move |row| act(Action::Row(row)) />
                <NumberField label="Tricks a column" limits=TRICKS value=move || job.get().tricks on_change=move |tricks| act(Action::Tricks(tricks)) />
                <SeedField value=move || job.get().seed on_change=move |seed| act(Action::Seed(seed)) />
            </div>
            <WorkStatus work label="Performing" share=move || Some(columns.read().len() as f64 / TRICK_RIFFLES.len() as f64) />
            <div class="mixing-pair">
                <ChartFigure
                    name="jordan"
                    chart=move || Some(chart(&job.read(), &columns.read(), row.get()))
                    csv=move || csv(&job.read(), &columns.read())
                    link=move || state.read().link()
                    stale=move || work.status() == Status::Running
                />
                <Comparison
                    name="This row of Table 2"
                    text="A cell agrees if it is within the paper’s rounding and three standard errors, ours and the paper’s combined."
                    first_column="After"
                    rows=move || compared(&columns.read(), row.get())
                />
            </div>
        </section>
    }
}

/// How many cells agree, with the name of each that does not.
fn summary(columns: &[Successes]) -> String {
    let cells = iproduct!(izip!(TRICK_GUESSES, TRICK_SUCCESS), columns.iter().enumerate());
    let differing: Vec<String> = cells
        .filter(|&((guesses, figures), (at, ours))| !trick_agrees(figures[at], ours, guesses))
        .map(|((guesses, _), (at, _))| {
            format!("{} after {}", words::guesses(guesses as usize), words::column(TRICK_RIFFLES[at]))
        })
        .collect();
    let judged = TRICK_GUESSES.len() * columns.len();
    format!(
        "Table 2 of Bayer and Diaconis’s 1992 paper comes from random tricks, which are performed again here. \
         {}{} of {judged} cells agree.{}",
        if columns.len() < TRICK_RIFFLES.len() { "So far " } else { "" },
        judged - differing.len(),
        if differing.is_empty() { String::new() } else { format!(" Ours differ for {}.", listed(differing)) },
    )
}

fn compared(columns: &[Successes], row: usize) -> Vec<Compared> {
    let guesses = TRICK_GUESSES[row];
    let cell = |(at, riffles)| {
        let (figure, ours): (_, Option<&Successes>) = (TRICK_SUCCESS[row][at], columns.get(at));
        let verdict = match ours {
            None => Verdict::Waiting,
            Some(ours) if trick_agrees(figure, ours, guesses) => Verdict::Agrees,
            Some(ours) => Verdict::Differs(fixed(ours.within(guesses) - figure.value(), 4)),
        };
        let ours = ours.map_or("…".into(), |ours| fixed(ours.within(guesses), 4));
        Compared { name: words::column(riffles), paper: figure.to_string(), ours, verdict }
    };
    TRICK_RIFFLES.into_iter().enumerate().map(cell).collect()
}

fn chart(job: &PerformTricks, columns: &[Successes], row: usize) -> Chart {
    let (guesses, stops) = (TRICK_GUESSES[row], TRICK_RIFFLES.into_iter().flatten().collect::<Vec<_>>());
    let ours = (0..stops.len()).map(|at| match columns.get(at).map(|ours| ours.within(guesses)) {
        Some(share) => Value::new(share, fixed(share, 4)),
        None => Value::missing("…"),
    });
    let printed = TRICK_SUCCESS[row][..stops.len()].iter().map(|figure| Value::new(figure.value(), figure.to_string()));
    Chart {
        title: format!("Finding the card within {}", words::guesses(guesses as usize)),
        file: format!("jordan-table-2-seed-{}", job.seed),
        source: format!(
            "The paper is Bayer and Diaconis (1992), Table 2. Ours are {} a point, from seed {}.",
            counted(job.tricks, "trick"),
            job.seed
        ),
        across: "Riffles".into(),
        up: "Chance".into(),
        series: vec![Series::new("Ours", 0, Stroke::Solid, ours), Series::new("Paper", 0, Stroke::Rings, printed)],
        stops,
        resting: 3,
        ..Chart::default()
    }
}

fn csv(job: &PerformTricks, columns: &[Successes]) -> Csv {
    let mut csv = Csv::new("seed,shuffles,guesses,tricks,success,published");
    for ((at, ours), (guesses, figures)) in iproduct!(columns.iter().enumerate(), izip!(TRICK_GUESSES, TRICK_SUCCESS)) {
        let riffles = TRICK_RIFFLES[at].map_or("inf".into(), |riffles| riffles.to_string());
        let keys = [job.seed.to_string(), riffles, guesses.to_string(), ours.tricks().to_string()];
        csv.record(keys, [ours.within(guesses), figures[at].value()]);
    }
    csv
}
