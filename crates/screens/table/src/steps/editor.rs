//! Everything that can be done to one step.

use leptos::prelude::*;
use shuffle_core::table::Step;
use store::draft;
use widgets::{Button, Feedback, FeedbackLine, Look, TextField};

use super::Editing;
use crate::{
    handle::use_table,
    note_field::{NoteDraft, NoteField},
    state::Edit,
    typed_steps,
};

/// A step as it can be typed. A riffle's name would lose the way that it fell.
fn written(step: &Step) -> String {
    if matches!(step, Step::Riffle(_)) { step.to_string() } else { step.name() }
}

#[component]
pub fn StepEditor(editing: Editing) -> impl IntoView {
    let (table, feedback, number) = (use_table(), Feedback::default(), editing.number);
    let (text, other, note) =
        (RwSignal::new(String::new()), draft("table.insert"), NoteDraft::named("table.step-note"));
    let (at, listed) = (move || number.get().saturating_sub(1), move || table.read().setup().steps.len());
    let present = Memo::new(move |_| table.read().setup().steps.get(at()).map(written).unwrap_or_default());
    Effect::new(move || text.set(present.get()));
    // Text that is too long for the note belongs to this step's number, so it holds the step in its place.
    let is_held = move || note.problem(number.get()).is_some();
    let edit = move |edit: Result<Edit, String>, done: &str| {
        let outcome = edit.and_then(|edit| {
            table.read_untracked().setup().edited(&edit)?;
            table.act(|table| table.edit(&edit));
            Ok(done)
        });
        feedback.report(outcome.clone());
        outcome.is_ok()
    };
    let change = move || {
        let steps = typed_steps::read(&text.get(), table.cards());
        edit(steps.map(|steps| Edit::Splice(at()..at() + 1, steps)), "Changed.")
    };
    let insert = move |gap: usize| {
        let (steps, before) = (typed_steps::read(&other.get(), table.cards()), listed());
        if edit(steps.map(|steps| Edit::insert(gap, steps)), &format!("Inserted as step {}.", gap + 1)) {
            other.set(String::new());
            number.set(number.get() + if gap == at() { listed() - before } else { 0 });
        }
    };
    let carry = move |to: usize| {
        edit(Ok(Edit::Move { from: at(), to }), &format!("It is now step {}.", to + 1));
        number.set(to + 1);
    };
    let delete = move || {
        let gone = Edit::delete(at());
        editing.close();
        table.act(|table| table.edit(&gone));
    };
    let finish = move || {
        if text.get() == present.get() || change() {
            editing.close();
        }
    };
    view! {
        <div class="row table-line">
            <TextField label="Move" text on_enter=move || _ = change() />
            <Button label="Change" once=true on_click=move || _ = change() />
        </div>
        <NoteField label="Note" number draft=note />
        <div class="table-insert">
            <TextField label="Step to insert" text=other placeholder="in, cut 9" on_enter=move || insert(at() + 1) />
            <Button label="Insert before" once=true disabled=is_held on_click=move || insert(at()) />
            <Button label="Insert after" once=true on_click=move || insert(at() + 1) />
        </div>
        <FeedbackLine feedback />
        <div class="table-grid">
            <Button label="Move earlier" disabled=move || at() == 0 || is_held() on_click=move || carry(at() - 1) />
            <Button label="Move later" disabled=move || { at() + 1 >= listed() || is_held() } on_click=move || carry(at() + 1) />
            <Button label="Delete this step" once=true on_click=delete />
            <Button label="Done" look=Look::Primary disabled=is_held on_click=finish />
        </div>
    }
}
