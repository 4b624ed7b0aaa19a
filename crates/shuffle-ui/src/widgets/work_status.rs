use leptos::prelude::*;
use shuffle_worker::Job;

use super::{alert::Alert, button::Button};
use crate::platform::{
    work::{Status, Work},
    worker::WorkError,
};

/// A long job's progress with its Stop button, the way to run it again, or its failure. Nothing once it is done.
#[component]
pub fn WorkStatus<J: Job + Clone + PartialEq>(
    work: Work<J>,
    /// What is going on, such as "Searching".
    #[prop(into)]
    label: Signal<String>,
    /// How much is done, from 0 to 1, if that is known.
    #[prop(optional, into)]
    share: Signal<Option<f64>>,
) -> impl IntoView {
    let status = Memo::new(move |_| work.status());
    let running = move || status.get() == Status::Running;
    view! {
        <Show when=move || running() || status.get() == Status::Stopped>
            <div class="work-status">
                <Show when=running fallback=|| view! { <p class="hint">"Stopped."</p> }>
                    <label class="hint">{label} <progress value=share /></label>
                </Show>
                <Button
                    label=move || if running() { "Stop" } else { "Run again" }
                    on_click=move || if running() { work.stop() } else { work.restart() }
                />
            </div>
        </Show>
        <Alert message=move || (status.get() == Status::Failed).then(|| WorkError::Failed.to_string()) />
    }
}
