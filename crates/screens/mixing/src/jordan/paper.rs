//! Bayer and Diaconis's Table 2, played again.

use charts::{Chart, ChartFigure, Csv, Series, Stroke, Value, numbers::fixed};
use itertools::{iproduct, izip};
use leptos::prelude::*;
use platform::{
    route::{Link, Params},
    words::{counted, either, listed, quoted},
    work::use_work,
};
use shuffle_core::{
    Count,
    lab::{
        Successes,
        published::{TRICK_GUESSES, TRICK_RIFFLES, TRICK_SUCCESS, TRICK_TRIALS, trick_agrees},
    },
};
use shuffle_worker::lab::PerformTricks;
use widgets::{Segments, WorkStatus};

use crate::{
    parts::{Compared, Comparison, NumberSetting, SeedField, printed},
    settings::{SEEDS, USUAL_SEED},
};

const TRICKS: Count = Count::new("The number of tricks", 1000, TRICK_TRIALS);

#[derive(Clone, Copy)]
pub struct Settings {
    /// The index of the table's row that is shown.
    row: RwSignal<usize>,
    /// For each column.
    tricks: RwSignal<u32>,
    seed: RwSignal<u32>,
}

impl Settings {
    pub fn declare(params: &mut Params) -> Self {
        let row = |text: &str| {
            let row = TRICK_GUESSES.iter().position(|&guesses| text.trim().parse() == Ok(guesses));
            row.ok_or_else(|| format!("{} is not one of {}.", quoted(text), either(TRICK_GUESSES)))
        };
        Self {
            row: params.value(
                move |link| Ok(link.read("guesses", row)?.unwrap_or(0)),
                |link, &row| link.with("guesses", TRICK_GUESSES[row]),
            ),
            tricks: params.number("tricks", TRICKS, 100_000),
            seed: params.number("seed", SEEDS, USUAL_SEED),
        }
    }
}

#[component]
pub fn Paper(settings: Settings, link: Signal<Link>) -> impl IntoView {
    let Settings { row, tricks, seed } = settings;
    let job = move || PerformTricks { tricks: tricks.get(), seed: seed.get() };
    let work = use_work(move || Some(job()));
    let columns = move || work.output().or_else(|| work.progress()).unwrap_or_default();
    let rows = TRICK_GUESSES.iter().map(u32::to_string).enumerate().collect();
    view! {
        <section class="stack jordan-paper">
            <h2>"How often the method works"</h2>
            <p class="lede">{move || summary(&columns())}</p>
            <div class="row">
                <Segments label="Guesses allowed" options=rows value=row on_choose=move |chosen| row.set(chosen) />
                <NumberSetting label="Tricks a column" limits=TRICKS value=tricks />
                <SeedField value=seed on_change=move |chosen| seed.set(chosen) />
            </div>
            <WorkStatus work label="Performing" share=move || Some(columns().len() as f64 / TRICK_RIFFLES.len() as f64) />
            <div class="mixing-pair">
                <ChartFigure
                    name="jordan"
                    chart=move || Some(chart(&job(), &columns(), row.get()))
                    csv=move || csv(&job(), &columns())
                    link
                    status=work
                    fills_in=true
                />
                <Comparison
                    name="This row of Table 2"
                    text="A cell agrees if it is within the paper’s rounding and three standard errors, ours and the paper’s combined."
                    first_column="After"
                    rows=move || compared(&columns(), row.get())
                />
            </div>
        </section>
    }
}

/// How many cells agree, with the name of each that does not.
fn summary(columns: &[Successes]) -> String {
    let differing_in = |row: usize| {
        let cells = compared(columns, row).into_iter().filter(|cell| cell.agrees == Some(false));
        cells.map(move |cell| format!("{} after {}", super::guesses(TRICK_GUESSES[row] as usize), cell.name))
    };
    let differing: Vec<String> = (0..TRICK_GUESSES.len()).flat_map(differing_in).collect();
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
    let cell = |(at, riffles): (usize, Option<u32>)| {
        let (figure, ours) = (TRICK_SUCCESS[row][at], columns.get(at));
        Compared {
            name: riffles.map_or("a random deck".into(), |riffles| counted(riffles, "riffle")),
            paper: figure.to_string(),
            ours: ours.map_or("…".into(), |ours| fixed(ours.within(guesses), 4)),
            agrees: ours.map(|ours| trick_agrees(figure, ours, guesses)),
            difference: ours.map(|ours| fixed(ours.within(guesses) - figure.value(), 4)).unwrap_or_default(),
        }
    };
    TRICK_RIFFLES.into_iter().enumerate().map(cell).collect()
}

fn chart(job: &PerformTricks, columns: &[Successes], row: usize) -> Chart {
    let (guesses, stops) = (TRICK_GUESSES[row], TRICK_RIFFLES.into_iter().flatten().collect::<Vec<_>>());
    let ours = (0..stops.len()).map(|at| match columns.get(at).map(|ours| ours.within(guesses)) {
        Some(share) => Value::new(share, fixed(share, 4)),
        None => Value::missing("…"),
    });
    let papers = TRICK_SUCCESS[row].map(printed).into_iter().take(stops.len());
    Chart {
        title: format!("Finding the card within {}", super::guesses(guesses as usize)),
        file: format!("jordan-table-2-seed-{}", job.seed),
        source: format!(
            "The paper is Bayer and Diaconis (1992), Table 2. Ours are {} a point, from seed {}.",
            counted(job.tricks, "trick"),
            job.seed
        ),
        across: "Riffles".into(),
        up: "Chance".into(),
        series: vec![Series::new("Ours", 0, Stroke::Solid, ours), Series::new("Paper", 0, Stroke::Rings, papers)],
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
