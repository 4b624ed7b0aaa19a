//! The trainer: questions about a stack, with misses and slow answers brought back.

mod drill;
mod quiz;

pub use drill::Drill;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use shuffle_core::{
    Deck, Position,
    table::{Progress, Question, Standing},
};
use strum::VariantArray;

use self::drill::Kind;
use super::{desk::Desk, positions, stacks};
use crate::legacy::{
    reactive::memo,
    route::History,
    saved::{Key, Saved, Stored},
    widgets::{Button, Look, NumberField, Select, dynamic},
};

const KINDS: [&str; 5] = ["Card to position", "Position to card", "Next card", "Previous card", "All four, mixed"];

/// Progress with each stack that has been practised. A stack is named as links write it.
#[derive(Default, Serialize, Deserialize)]
pub struct Records(Vec<(String, Progress)>);

impl Saved for Records {
    const KEY: Key = Key::Trainer;
}

impl Records {
    fn of(&self, stack: &Deck) -> Progress {
        let stack = stack.to_string();
        self.0.iter().find(|(name, _)| *name == stack).map(|(_, progress)| progress.clone()).unwrap_or_default()
    }

    fn set(&mut self, stack: &Deck, progress: Progress) {
        let stack = stack.to_string();
        self.0.retain(|(name, _)| *name != stack);
        self.0.push((stack, progress));
    }
}

pub fn view(desk: Desk, drill: RwSignal<Drill>) -> AnyView {
    let records = Stored::<Records>::open();
    let change = move |edit: &dyn Fn(&mut Drill)| {
        edit(&mut drill.write());
        desk.problem.set(None);
        desk.router.show(&drill.read_untracked().link(), History::Replace);
    };
    let choose_stack = move |entry: stacks::Entry| change(&|drill| *drill = Drill::of(entry.deck.clone(), drill.kind));
    let size = memo(move || drill.read().stack.cards().len());
    let ends = move || {
        let limits = positions(size.get());
        let end = |(label, end): (&'static str, usize)| {
            let set = move |to: u32| change(&|drill| drill.ends[end] = Position::from_index(to as usize - 1));
            view! { <NumberField label limits value=move || drill.read().ends[end].number() as u32 on_change=set /> }
                .into_any()
        };
        vec![end(("From position", 0)), end(("To position", 1))].into_any()
    };
    view! {
        <header class="table-intro">
            <h1>"Stack trainer"</h1>
            <p class="lede">"Misses and slow answers come back until you know them."</p>
        </header>
        <div class="split">
            {quiz::view(drill, records)}
            <div class="panel stack">
                {stacks::menu(desk.own, false, (move || (drill.read().stack.clone(), false)).into(), choose_stack.into())}
                <Select
                    label="Questions"
                    options=|| KINDS.map(String::from).to_vec()
                    chosen=move || drill.read().kind as usize
                    on_choose=move |at: usize| change(&|drill| drill.kind = Kind::VARIANTS[at])
                />
                <div class="row">{dynamic(ends)}</div>
                <h2>"Progress"</h2>
                {dynamic(move || progress(&drill.read(), records))}
                {forget(drill, records)}
            </div>
        </div>
    }
    .into_any()
}

/// Each position of the range, by its weakest question.
fn progress(drill: &Drill, records: Stored<Records>) -> AnyView {
    const STANDINGS: [&str; 4] = ["missed", "slow", "new", "known"];
    let progress = records.with(|records| records.of(&drill.stack));
    let mut counts = [0; 4];
    let cell = |index| {
        let about = Position::from_index(index);
        let weakest = drill.asks().iter().map(|&ask| progress.standing(Question { ask, about })).min();
        let standing = weakest.unwrap_or(Standing::New) as usize;
        counts[standing] += 1;
        view! { <span class=STANDINGS[standing].to_owned()>{about.to_string()}</span> }.into_any()
    };
    let cells: Vec<AnyView> = (drill.range().start().index()..drill.range().end().number()).map(cell).collect();
    let total = |standing: usize| {
        let name = STANDINGS[standing];
        view! { <span class=name.to_owned()>{format!("{} {name}", counts[standing])}</span> }.into_any()
    };
    view! {
        <p class="table-progress totals">{[3, 1, 0, 2].into_iter().map(total).collect::<Vec<_>>()}</p>
        <p class="table-progress" aria-hidden="true">{cells}</p>
    }
    .into_any()
}

/// A button that wipes a stack's progress, and then offers it back.
fn forget(drill: RwSignal<Drill>, records: Stored<Records>) -> AnyView {
    let forgotten = RwSignal::new(None::<(Deck, Progress)>);
    let answers = move || records.with(|records| records.of(&drill.read().stack).answers());
    let restorable = move || forgotten.get().filter(|(stack, _)| *stack == drill.read().stack && answers() == 0);
    let swap = move || {
        let (stack, progress) = restorable().unwrap_or_else(|| (drill.read().stack.clone(), Progress::default()));
        let old = records.with(|records| records.of(&stack));
        records.update(|records| records.set(&stack, progress));
        forgotten.set(Some((stack, old)).filter(|(_, old)| old.answers() > 0));
    };
    let label =
        move || String::from(if restorable().is_some() { "Bring my progress back" } else { "Start this stack afresh" });
    view! { <Button label look=Look::Quiet disabled=move || answers() == 0 && restorable().is_none() on_click=swap /> }
        .into_any()
}
