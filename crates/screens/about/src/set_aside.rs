//! Saved data that could not be loaded.

use leptos::prelude::*;
use platform::page;
use store::{remembered, use_shelf};
use widgets::{Button, Feedback, FeedbackLine};

#[component]
pub fn SetAside() -> impl IntoView {
    let (shelf, feedback) = (use_shelf(), remembered(Feedback::default));
    let delete = move || {
        let texts = shelf.delete_aside();
        feedback.offer_undo("What was set aside is deleted.", "Bring it back", move || {
            texts.iter().try_for_each(|text| shelf.keep_aside(text).map(drop)).map_err(|why| why.to_string())?;
            Ok("It is set aside again.".into())
        });
        page::focus("#screen");
    };
    view! {
        <Show when=move || !shelf.aside().is_empty()>
            <div class="panel stack">
                <h2>"Set aside"</h2>
                <p>"Some saved data was damaged, or came from a newer version. It is kept as it was, and goes into every backup."</p>
                <div class="row">
                    <Button label="Delete it" once=true on_click=delete />
                </div>
            </div>
        </Show>
        <FeedbackLine feedback />
    }
}
