use leptos::prelude::*;
use platform::words::counted;
use store::Undos;

use super::{
    button::Button,
    feedback::{Feedback, FeedbackLine},
};

/// What came of the last act, and the button that takes back the latest of `undos`.
#[component]
pub fn UndoLine(feedback: Feedback, undos: Undos) -> impl IntoView {
    // Beside a later outcome, an earlier act's words would be read as its own.
    let words = move || match undos.latest() {
        Some(_) if feedback.has_outcome() => "An earlier change can still be taken back.".into(),
        Some((offer, 0)) => offer.done,
        Some((offer, earlier)) => {
            format!("{} {} can be taken back next.", offer.done, counted(earlier, "earlier change"))
        }
        None => String::new(),
    };
    view! {
        <FeedbackLine feedback />
        <div class="feedback-line" aria-live="polite">
            <Show when=move || undos.latest().is_some()>
                <div class="feedback undo">
                    <p>{words}</p>
                    <Button
                        label=move || undos.latest().map(|(offer, _)| offer.label).unwrap_or_default()
                        once=true
                        on_click=move || feedback.report(undos.take_back())
                    />
                </div>
            </Show>
        </div>
    }
}
