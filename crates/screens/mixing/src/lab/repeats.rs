//! The verdict as the routine is made again and again.

use charts::{Chart, ChartFigure, Csv, Rule, Series, Stroke, Value};
use leptos::prelude::*;
use platform::{
    route::Linked,
    words::counted,
    work::{Status, Work, use_work},
};
use shuffle_core::lab::{Grade, Verdict};
use shuffle_worker::lab::Repeat;
use widgets::WorkStatus;

use super::{
    moves::spelt_out,
    results::{Results, either_running},
    state::{BOTH, SLOTS, Slot, State},
    verdict::{at_least, at_most},
};

/// For each routine, its verdict when it is made once, twice and so on.
type Curves = Vec<(Slot, Vec<Verdict>)>;

/// `status` is that of the main verdicts, which come first. Each is that of a routine made once.
#[component]
pub fn Repeats(state: RwSignal<State>, both: [Results; 2], status: Signal<Status>) -> impl IntoView {
    let works = both.map(|once| use_work(move || state.read().job(once.slot).filter(|_| once.is_final()).map(Repeat)));
    let curve = |(once, work): (Results, Work<Repeat>)| {
        let later = work.output().or_else(|| work.progress()).unwrap_or_default();
        Some((once.slot, [vec![once.verdict()?], later].concat()))
    };
    let curves = move || both.into_iter().zip(works).filter_map(curve).collect::<Curves>();
    let progress = move |work: Work<Repeat>| {
        let share = move || work.progress().map(|done| done.len() as f64 / f64::from(Repeat::MOST - 1));
        view! { <WorkStatus work label="Repeating" share /> }
    };
    let paragraph = move |(slot, verdicts): (Slot, Vec<Verdict>)| {
        let name = state.read().is_comparing().then(|| format!("{}. ", SLOTS.label(slot)));
        view! { <p><b>{name}</b> {advice(&verdicts)}</p> }
    };
    view! {
        {move || curves().into_iter().map(paragraph).collect_view()}
        <ChartFigure
            name="lab-repeats"
            chart=move || Some(chart(&state.read(), &curves()))
            csv=move || csv(&state.read(), &curves())
            link=move || state.read().link()
            status=move || either_running([status.get(), either_running(works.map(|work| work.status()))])
            fills_in=true
        />
        {works.map(progress).collect_view()}
    }
}

fn chart(state: &State, curves: &Curves) -> Chart {
    let most = curves.iter().map(|(_, verdicts)| verdicts.len()).max().unwrap_or_default();
    let series = |(slot, verdicts): &(Slot, Vec<Verdict>)| {
        let line = |side: &str, stroke, value: fn(&Verdict) -> Value| {
            let name = if state.is_comparing() { format!("{side}, {}", SLOTS.name(*slot)) } else { side.into() };
            let values = (0..most).map(|at| verdicts.get(at).map_or(Value::missing("…"), value));
            Series::new(name, *slot as usize, stroke, values)
        };
        [
            line("At least", Stroke::Solid, |it| Value::new(it.at_least, at_least(it.at_least))),
            line("At most", Stroke::Dashed, |it| Value::new(it.ceiling.at_most, at_most(it.ceiling.at_most))),
        ]
    };
    let named = |slot: Slot| {
        let routine = spelt_out(state.routine(slot)?);
        Some(if state.is_comparing() { format!("{}: {routine}", SLOTS.name(slot)) } else { routine })
    };
    let routines: Vec<String> = BOTH.into_iter().filter_map(named).collect();
    Chart {
        title: format!("The best edge against {}, round by round", counted(state.cards, "card")),
        file: format!("lab-repeats-{}-cards-seed-{}", state.cards, state.seed),
        source: format!("{}. Seed {}.", routines.join(". "), state.seed),
        across: "Rounds".into(),
        up: "Edge".into(),
        stops: (1..=most as u32).collect(),
        per_cent: true,
        series: curves.iter().flat_map(series).collect(),
        rules: vec![Rule::level(Grade::CUSTOMARY, "The customary line")],
        resting: 2,
        ..Chart::default()
    }
}

fn csv(state: &State, curves: &Curves) -> Csv {
    let mut csv = Csv::new("routine,rounds,at_least,at_most");
    for (slot, verdicts) in curves {
        let routine = state.routine(*slot).map(ToString::to_string).unwrap_or_default();
        for (rounds, verdict) in (1_u32..).zip(verdicts) {
            csv.record([routine.clone(), rounds.to_string()], [verdict.at_least, verdict.ceiling.at_most]);
        }
    }
    csv
}

/// How many rounds it takes, from the verdicts on one round, two rounds and so on.
fn advice(verdicts: &[Verdict]) -> String {
    let first = |is: fn(&Verdict) -> bool| verdicts.iter().position(is).map(|at| counted(at + 1, "round"));
    let tried = counted(verdicts.len(), "round");
    let bets = match first(|verdict| verdict.bet.is_none()) {
        Some(rounds) => format!("This quicker search, of fewer decks, first finds no bet after {rounds}"),
        None => format!("A bet is still found after {tried}"),
    };
    match (first(|verdict| matches!(verdict.grade(), Grade::Fair | Grade::Good)), first(|it| it.grade() == Grade::Good))
    {
        (Some(fair), Some(good)) if fair == good => format!("It is proved good enough after {good}."),
        (Some(fair), Some(good)) => {
            format!("It is fine for a friendly game after {fair}, and proved good enough after {good}.")
        }
        (Some(fair), None) => format!("It is fine for a friendly game after {fair}. {bets}."),
        (None, _) => format!("{bets}. No number of rounds up to {} is proved enough.", verdicts.len()),
    }
}
