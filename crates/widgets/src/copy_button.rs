use leptos::{prelude::*, task::spawn_local};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use platform::{files, page};

use super::{
    button::{Button, Look},
    feedback::{Feedback, FeedbackLine},
    icon::{self, Glyph},
};

/// Copies `text` to the clipboard, and says whether it did.
#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(default = icon::LINK)] icon: Glyph,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let feedback = Feedback::default();
    let UseTimeoutFnReturn { start, is_pending: just_copied, .. } = use_timeout_fn(|()| (), 1500.0);
    let show_copied = Callback::new(start);
    let copy = move || {
        let text = text.get();
        feedback.clear();
        spawn_local(async move {
            match files::copy(&text).await {
                Ok(()) => {
                    page::announce("Copied");
                    show_copied.try_run(());
                }
                Err(why) => feedback.fail(why),
            }
        });
    };
    view! {
        <Button label=move || if just_copied.get() { "Copied" } else { label } icon look on_click=copy />
        <FeedbackLine feedback />
    }
}
