use leptos::prelude::*;
use shuffle_worker::Job;

use crate::{
    platform::{
        work::{Status, Work},
        worker::WorkError,
    },
    widgets::Alert,
};

/// Says so if a job could not run.
#[component]
pub fn Failure<J: Job + Clone + PartialEq>(work: Work<J>) -> impl IntoView {
    view! { <Alert message=move || (work.status() == Status::Failed).then(|| WorkError::Failed.to_string()) /> }
}
