use std::{error::Error, pin::Pin};

use leptos::{prelude::*, task::spawn_local};
use platform::files::{self, File, FileError};
use store::remembered_as;

use super::{
    button::{Button, Look},
    feedback::{Feedback, FeedbackLine},
    icon,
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
    button(label, Box::new(move || Box::pin(make())), of, look, disabled)
}

type Make = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Result<File, Box<dyn Error>>>>> + Send + Sync>;

/// Compiled once, for every way of making a file.
fn button(label: &'static str, make: Make, of: &'static str, look: Look, disabled: Signal<bool>) -> AnyView {
    let (feedback, making) = remembered_as(&format!("{label} {of}"), || (Feedback::default(), RwSignal::new(0_u32)));
    // A file that took so long to make that sharing it needs another tap.
    let ready = RwSignal::new_local(None::<File>);
    let download = move || {
        let file = make();
        feedback.clear();
        ready.set(None);
        *making.write() += 1;
        spawn_local(async move {
            match file.await {
                Ok(file) => match files::save(&file).await {
                    Err(FileError::NeedsTap) if !ready.is_disposed() => ready.set(Some(file)),
                    saved => saved.unwrap_or_else(|why| feedback.fail(why)),
                },
                Err(why) => feedback.fail(why),
            }
            *making.write() -= 1;
        });
    };
    let share = move || {
        let Some(file) = ready.write().take() else { return };
        spawn_local(async move { files::save(&file).await.unwrap_or_else(|why| feedback.fail(why)) });
    };
    view! {
        <Button label icon=icon::DOWNLOAD look disabled on_click=download />
        <Show when=move || ready.read().is_some()>
            <div class="feedback undo" role="status">
                <p>"The file is ready."</p>
                <Button label="Save it" on_click=share />
            </div>
        </Show>
        <Show when={move || making.get() > 0}>
            <progress class="making" aria-label="Making the file" />
        </Show>
        <FeedbackLine feedback />
    }
    .into_any()
}
