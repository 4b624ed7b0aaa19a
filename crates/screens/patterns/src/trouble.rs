//! What is said when a worker stalls or fails.

use leptos::{prelude::*, task::spawn_local};
use platform::{
    work::{self, Task},
    worker::{WorkError, Worker},
};
use shuffle_worker::Job;
use widgets::{Button, Feedback};

use super::painter::{Painter, Status};

/// Says that some thumbnails, or the picture itself, have not come, and offers another attempt.
#[component]
pub fn Trouble(thumbnails: Task, #[prop(optional)] of_picture: bool) -> impl IntoView {
    let painter = expect_context::<Painter>();
    let failed = move || thumbnails.status() == work::Status::Failed;
    let message = move || match painter.status.get() {
        Status::Slow if of_picture => Some("The picture is taking a long time."),
        Status::Failed if of_picture => Some("The picture could not be drawn."),
        _ => failed().then_some("The small pictures could not be drawn."),
    };
    let try_again = move || {
        painter.try_again();
        if failed() {
            thumbnails.restart();
        }
    };
    view! {
        <Show when=move || message().is_some()>
            <div class="alert notice">
                <p role="alert">{move || message().unwrap_or_default()} " Check the connection, and try again."</p>
                <Button label="Try again" on_click=try_again />
            </div>
        </Show>
    }
}

/// Runs the short job that a press asks for. If it fails, `feedback` says so, and the next press tries afresh.
pub fn ask<J: Job + 'static>(worker: Worker, job: J, feedback: Feedback, answer: impl FnOnce(J::Output) + 'static) {
    worker.give_up();
    feedback.clear();
    spawn_local(async move {
        match worker.run(&job, drop).await {
            Ok(output) => answer(output),
            Err(WorkError::Dropped) => {}
            Err(why) => feedback.fail(why),
        }
    });
}
