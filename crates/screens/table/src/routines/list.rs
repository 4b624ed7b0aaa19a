//! The saved routines and the ready ones, and what can be done to each.

use leptos::{html, prelude::*};
use platform::{
    element,
    words::{counted, quoted},
};
use store::{
    ListError, Offer, Stored, Undos,
    routines::{Routine, Routines},
};
use widgets::{Button, Dialog, Feedback, FeedbackLine, Look, TextField, UndoLine, icon::Glyph};

use super::{PractiseLinks, use_undos};
use crate::{felt::PENCIL, handle::use_table, ready, state::Setup, tool::Tool, words::order_name};

const COPY: Glyph = Glyph("M9 9h11v11H9zM5 15H4V4h11v1");
const BIN: Glyph = Glyph("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");

/// The acts on the saved routines. Each can be taken back.
#[derive(Clone, Copy)]
struct ListHandle {
    saved: Stored<Routines>,
    undos: Undos,
    feedback: Feedback,
    /// The name of the routine that is being renamed, or nothing.
    renaming: RwSignal<String>,
    /// It takes the focus from a button that goes, and brings what is said of the act into view.
    heading: NodeRef<html::H2>,
}

impl ListHandle {
    fn change(self, change: &dyn Fn(&mut Routines) -> Result<Offer, ListError>) -> Result<(), String> {
        self.undos.record(|| self.saved.try_update(change))?;
        self.feedback.clear();
        element::focus_soon(self.heading);
        Ok(())
    }

    fn copy(self, routine: &Routine) {
        self.feedback.report_failure(self.change(&|saved| {
            let copy = quoted(&saved.copy(routine)?);
            Ok(Offer::new(format!("Saved a copy as {copy}."), "Undo the copy", format!("{copy} is gone again.")))
        }));
    }

    fn delete(self, name: &str) {
        let offer =
            Offer::new(format!("Deleted {}.", quoted(name)), "Undo the delete", format!("{} is back.", quoted(name)));
        self.feedback.report_failure(self.change(&|saved| saved.remove(name).map(|_| offer.clone())));
    }

    fn rename(self, new: &str) -> Result<(), String> {
        let old = self.renaming.get_untracked();
        let (was, is) = (quoted(&old), quoted(new.trim()));
        let offer = Offer::new(format!("{was} is now {is}."), "Undo the renaming", format!("It is {was} again."));
        if new.trim() != old {
            self.change(&|saved| saved.rename(&old, new).map(|()| offer.clone()))?;
        }
        self.renaming.set(String::new());
        Ok(())
    }
}

#[component]
pub fn RoutineList() -> impl IntoView {
    let (saved, undos, feedback) = (Stored::<Routines>::open(), use_undos(), Feedback::default());
    let list = ListHandle { saved, undos, feedback, renaming: RwSignal::default(), heading: NodeRef::new() };
    let to_saving = use_table().read_untracked().link_with(Tool::Save).to_string();
    let own = move || saved.with(|saved| saved.list().iter().map(|routine| row(routine, list, true)).collect_view());
    view! {
        <div class="stack routine-list">
            <header>
                <h1>"Routines"</h1>
                <p class="lede">"A starting order with its steps and your notes, to reopen, print and rehearse."</p>
            </header>
            <h2 node_ref=list.heading tabindex="-1">"Yours"</h2>
            <UndoLine feedback undos />
            <ul>{own}</ul>
            <div class="row">
                <a class="button primary" href=to_saving>"Save the steps on the Table"</a>
            </div>
            <h2>"Ready to use"</h2>
            <ul>{ready::routines().iter().map(|routine| row(routine, list, false)).collect_view()}</ul>
        </div>
        <Dialog title="Rename" open=move || !list.renaming.read().is_empty() on_close=move || list.renaming.set(String::new())>
            <Rename list />
        </Dialog>
    }
}

fn row(routine: &Routine, list: ListHandle, is_own: bool) -> Option<AnyView> {
    let (setup, name) = (Setup::of_routine(routine)?, routine.name.clone());
    let (start, end) = use_table().own.with(|own| (order_name(&setup.start, own), own.name_of(&setup.meant_order())));
    let end = end.map(|end| format!(" to {end}")).unwrap_or_default();
    let summary = format!("{} from {start}{end}", counted(setup.steps.len(), "step"));
    let button = |verb: &str, icon: Glyph, act: fn(ListHandle, &Routine)| {
        let routine = routine.clone();
        view! { <Button label=format!("{verb} {name}") icon look=Look::Icon once=true on_click=move || act(list, &routine) /> }
    };
    let row = view! {
        <li>
            <a href=setup.link().to_string() data-routine=name.clone()>
                <b dir="auto">{name.clone()}</b> " " <span class="hint">{summary}</span>
            </a>
            <PractiseLinks setup />
            {is_own.then(|| button("Rename", PENCIL, |list, routine| list.renaming.set(routine.name.clone())))}
            {button("Copy", COPY, ListHandle::copy)}
            {is_own.then(|| button("Delete", BIN, |list, routine| list.delete(&routine.name)))}
        </li>
    };
    Some(row.into_any())
}

#[component]
fn Rename(list: ListHandle) -> impl IntoView {
    let (text, feedback, field) =
        (RwSignal::new(list.renaming.get_untracked()), Feedback::default(), NodeRef::<html::Label>::new());
    element::focus_soon(field);
    let rename = move || feedback.report_failure(list.rename(&text.get()));
    view! {
        <div class="row table-line">
            <TextField text on_enter=rename label="New name" {..} node_ref=field />
            <Button label="Rename" look=Look::Primary once=true on_click=rename />
        </div>
        <FeedbackLine feedback />
    }
}
