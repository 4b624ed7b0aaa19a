//! Opening the user's own picture.

use leptos::{prelude::*, task::spawn_local};
use platform::{files::File, picture::Photo, words::quoted};
use shuffle_core::patterns::Square;
use widgets::{Feedback, FeedbackLine, FileButton};

use super::{
    frame::Frames,
    state::{Action, State},
    words::PHOTO_IS_GONE,
};

#[component]
pub fn PhotoButton(label: &'static str, feedback: Feedback) -> impl IntoView {
    let (state, photo) = (expect_context::<RwSignal<State>>(), expect_context::<Frames>().photo);
    let open = move |file: File| {
        spawn_local(async move {
            match Photo::open(&file, Square::SIDE.max()).await {
                Ok(opened) => {
                    photo.set(Some(opened));
                    state.write().apply(Action::PhotoOpened);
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
            <p>{PHOTO_IS_GONE}</p>
            <PhotoButton label="Choose it again" feedback />
        </div>
        <FeedbackLine feedback />
    }
}
