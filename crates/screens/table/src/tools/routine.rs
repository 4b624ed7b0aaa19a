//! Saving the list of steps as a routine.

use leptos::prelude::*;
use platform::words::{counted, quoted};
use store::{Offer, Stored, draft, routines::Routines};
use widgets::{Button, Feedback, Look, TextField, UndoLine};

use crate::{
    handle::use_table,
    note_field::{NoteDraft, NoteField},
    routines::{PractiseLinks, use_undos},
};

#[component]
pub fn SaveRoutine() -> impl IntoView {
    let (table, saved, feedback, undos) = (use_table(), Stored::<Routines>::open(), Feedback::default(), use_undos());
    let (name, note) = (draft("table.routine-name"), NoteDraft::named("table.routine-note"));
    // The field follows the routine that is opened, but text that is unfinished outlasts a look elsewhere.
    let followed = draft("table.routine-opened");
    Effect::new(move || {
        let opened = table.read().setup().name.clone();
        if opened != *followed.read_untracked() {
            followed.set(opened.clone());
            name.set(opened);
        }
    });
    Effect::watch(move || table.deck.get(), move |_, _, _| feedback.clear(), false);
    let routine = move || table.read().setup().to_routine(&name.read());
    let is_changed = move || saved.with(|saved| saved.named(&name.read()).is_some_and(|it| *it != routine()));
    let keep = move |replaces: bool| {
        if let Some(why) = note.problem(0) {
            return feedback.fail(why);
        }
        let (routine, steps) = (routine(), counted(table.read().setup().steps.len(), "step"));
        let (name, title) = (routine.name.clone(), quoted(&routine.name));
        let outcome = if replaces {
            let undone = format!("{title} is saved as it was before.");
            let offer = Offer::new(format!("Saved the changes to {title}."), "Bring back the old one", undone);
            undos.record(|| saved.try_update(|saved| saved.replace(routine)).map(|()| offer))
        } else {
            saved.try_update(|saved| saved.add(routine))
        };
        match outcome {
            Err(why) => return feedback.fail(why),
            Ok(()) if replaces => feedback.clear(),
            Ok(()) => feedback.report(Ok::<_, &str>(format!("Saved {title}, with {steps}. It is under Routines."))),
        }
        table.update(|table| table.rename(name));
    };
    view! {
        <TextField label="Routine name" text=name on_enter=move || keep(false) />
        <NoteField label="Note on the whole routine" number=0 draft=note />
        <div class="row table-keep">
            <Show when=is_changed>
                <Button label="Save changes" look=Look::Primary once=true on_click=move || keep(true) />
            </Show>
            <Button label="Save as a routine" look=Look::Primary once=true on_click=move || keep(false) />
            {move || view! { <PractiseLinks setup=table.read().setup().clone() /> }}
        </div>
        <UndoLine feedback undos />
    }
}
