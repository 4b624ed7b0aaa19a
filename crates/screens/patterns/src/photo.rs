//! Opening the user's own picture.

use leptos::{prelude::*, task::spawn_local};
use platform::{files::File, picture::Photo, words::quoted};
use shuffle_core::patterns::Square;
use widgets::{Feedback, FeedbackLine, FileButton};

use super::state::State;

#[component]
pub fn PhotoButton(label: &'static str, feedback: Feedback) -> impl IntoView {
    let State { settings, photo, .. } = expect_context();
    let open = move |file: File| {
        spawn_local(async move {
            match Photo::open(&file, Square::SIDE.max()).await {
                Ok(opened) => {
                    photo.set(Some(opened));
                    settings.write().start_from_photo();
                    feedback.clear();
                }
                Err(why) => feedback.fail(format!("{} {why}.", quoted(&file.name()))),
            }
        });
    };
    view! { <FileButton label accept="image/*" on_file=open /> }
}

/// Asks for the picture that a reload or a link could not bring.
#[component]
pub fn MissingPhoto() -> impl IntoView {
    let feedback = Feedback::default();
    view! {
        <div class="feedback undo pattern-missing" role="status">
            <p>"Your own picture is never saved or put in a link, so a shape stands in for it."</p>
            <PhotoButton label="Choose it again" feedback />
        </div>
        <FeedbackLine feedback />
    }
}
