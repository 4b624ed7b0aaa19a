use std::time::Duration;

use leptos::prelude::*;
use platform::work::{Status, Task};
use widgets::WorkStatus;

const PATIENCE: Duration = Duration::from_secs(3);

/// Nothing while a job that should be quick goes well. If it fails or drags on, its status and the way to try again.
#[component]
pub fn SlowWork(#[prop(into)] work: Task) -> impl IntoView {
    let is_shown = RwSignal::new(false);
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        timer.flatten().inspect(TimeoutHandle::clear);
        match work.status() {
            Status::Running => return set_timeout_with_handle(move || _ = is_shown.try_set(true), PATIENCE).ok(),
            status => is_shown.set(matches!(status, Status::Stopped | Status::Failed)),
        }
        None
    });
    view! {
        <Show when=move || is_shown.get()>
            <WorkStatus work label="Still working" />
        </Show>
    }
}
