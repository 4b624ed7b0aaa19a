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
use widgets::{CopyButton, DownloadButton, Look};

use super::{captions, link, painter, state::State};

#[component]
pub fn Downloads(is_main: bool) -> impl IntoView {
    let state @ State { settings, photo, enlarged, .. } = expect_context();
    let make = move || {
        let subject = painter::subject(settings.read().picture(), photo.read().as_ref());
        png(Export { subject, enlarged: enlarged.get() })
    };
    let look = if is_main { Look::Primary } else { Look::Plain };
    view! {
        <DownloadButton label="Download PNG" of="patterns" look make />
        <CopyButton label="Copy link" text=move || address::absolute(state.link()) />
        <Show when=move || !state.zoom().get().is_whole()>
            <p class="hint">"The download is the whole picture. The link keeps your zoom."</p>
        </Show>
    }
}

async fn png(job: Export) -> Result<File, Box<dyn Error>> {
    let address = link::to_picture(job.subject.picture).to_string();
    let name = address.replace("#/patterns", "dovetail").replace(|mark: char| !mark.is_ascii_alphanumeric(), "-");
    let canvas = canvas::offscreen().ok_or(FileError::NotMade)?;
    Worker::default().run(&job, |strip| _ = picture::show(&canvas, &strip, captions::plot_label)).await?;
    let file = files::png_file(&format!("{name}.png"), &canvas).await;
    picture::release(&canvas);
    Ok(file?)
}
