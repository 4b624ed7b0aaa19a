//! Taking the picture away, as a file or as a link.

use std::error::Error;

use leptos::prelude::*;
use platform::{
    address, canvas,
    files::{self, File, FileError},
    picture,
    route::Linked,
    worker::Worker,
};
use shuffle_worker::patterns::Export;
use widgets::{CopyButton, DownloadButton, Look, Toggle};

use super::{
    frame::{self, Frames},
    link,
    state::{Action, State, View},
    words,
};

#[component]
pub fn Downloads() -> impl IntoView {
    let (state, frames) = (expect_context::<RwSignal<State>>(), expect_context::<Frames>());
    let make = move || {
        let state = state.read();
        png(Export { subject: frame::subject(state.picture(), frames.photo.read().as_ref()), enlarged: state.enlarged })
    };
    view! {
        <div class="row pattern-actions">
            <DownloadButton label="Download PNG" of="patterns" look=Look::Primary make />
            <CopyButton label="Copy link" text=move || address::absolute(state.read().link()) />
            <Show when=move || state.read().view != View::Periods>
                <Toggle
                    label="Enlarge small downloads"
                    on=move || state.read().enlarged
                    on_change=move |on| state.write().apply(Action::Enlarge(on))
                />
            </Show>
            <Show when=move || state.with(|state| !state.zoom_of(state.view).is_whole())>
                <p class="hint">"The download is the whole picture. The link keeps your zoom."</p>
            </Show>
        </div>
    }
}

async fn png(job: Export) -> Result<File, Box<dyn Error>> {
    let address = link::to_picture(job.subject.picture).to_string();
    let name = address.replace("#/patterns", "dovetail").replace(|mark: char| !mark.is_ascii_alphanumeric(), "-");
    let canvas = canvas::offscreen().ok_or(FileError::NotMade)?;
    Worker::default().run(&job, |strip| _ = picture::show(&canvas, &strip, words::plot_label)).await?;
    let file = files::png_file(&format!("{name}.png"), &canvas).await;
    picture::release(&canvas);
    Ok(file?)
}
