use std::error::Error;

use leptos::{prelude::*, task::spawn_local};

use super::{
    button::{Button, Look},
    feedback::{Feedback, FeedbackLine},
    icon,
};
use crate::{
    platform::files::{self, File},
    saved::remembered_as,
};

/// Makes a file and hands it over, or says why not. It goes on if the view is left meanwhile.
#[component]
pub fn DownloadButton<F>(
    label: &'static str,
    /// Reads what it needs at once, and gives a future that makes the file.
    make: impl Fn() -> F + Send + Sync + 'static,
    /// Tells it from buttons with the same label, so that a failure is shown beside this one alone.
    #[prop(optional)]
    of: &'static str,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView
where
    F: Future<Output = Result<File, Box<dyn Error>>> + 'static,
{
    let (feedback, making) = remembered_as(&format!("{label} {of}"), || (Feedback::default(), RwSignal::new(0_u32)));
    let download = move || {
        let file = make();
        feedback.clear();
        *making.write() += 1;
        spawn_local(async move {
            let saved: Result<(), Box<dyn Error>> = async { Ok(files::save(&file.await?).await?) }.await;
            saved.unwrap_or_else(|why| feedback.fail(why));
            *making.write() -= 1;
        });
    };
    view! {
        <Button label icon=icon::DOWNLOAD look disabled on_click=download />
        <Show when={move || making.get() > 0}>
            <progress class="making" aria-label="Making the file" />
        </Show>
        <FeedbackLine feedback />
    }
}
