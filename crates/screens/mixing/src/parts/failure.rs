use leptos::prelude::*;
use platform::{
    work::{Status, Work},
    worker::WorkError,
};
use shuffle_worker::Job;
use widgets::Alert;

/// Says so if a job could not run.
#[component]
pub fn Failure<J: Job + Clone + PartialEq>(work: Work<J>) -> impl IntoView {
    view! { <Alert message=move || (work.status() == Status::Failed).then(|| WorkError::Failed.to_string()) /> }
}
