//! Saved data that could not be loaded.

use leptos::prelude::*;
use platform::page;
use store::{FORMATS, Offer, Undos, use_store};
use widgets::{Button, Feedback, UndoLine};

#[component]
pub fn SetAside() -> impl IntoView {
    let (store, feedback, undos) = (use_store(), Feedback::default(), Undos::open("dovetail.undo.aside", FORMATS));
    let delete = move || {
        feedback.report_failure(undos.record(|| {
            store.delete_aside();
            Ok(Offer::new("What was set aside is deleted.", "Bring it back", "It is set aside again."))
        }));
        page::focus_screen();
    };
    view! {
        <Show when=move || !store.aside().is_empty()>
            <div class="panel stack">
                <h2>"Set aside"</h2>
                <p>"Some saved data was damaged, or came from a newer version. It is kept as it was, and goes into every backup."</p>
                <div class="row">
                    <Button label="Delete it" once=true on_click=delete />
                </div>
            </div>
        </Show>
        <UndoLine feedback undos />
    }
}
