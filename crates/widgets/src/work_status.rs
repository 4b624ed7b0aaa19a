use leptos::prelude::*;
use platform::{
    work::{Status, Task},
    worker::WorkError,
};

use super::{
    alert::Alert,
    button::{Button, Look},
};

/// A long job's progress with its Stop button, the way to run it again, or its failure. Nothing once it is done.
#[component]
pub fn WorkStatus(
    #[prop(into)] work: Task,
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
        <Show when=move || !matches!(status.get(), Status::Idle | Status::Done)>
            <div class="work-status">
                <Show when=running fallback=move || view! { <p class="hint" hidden=move || status.get() == Status::Failed>"Stopped."</p> }>
                    <label class="hint">{label} <progress value=share /></label>
                </Show>
                <RunButton work />
            </div>
        </Show>
        <Alert message=move || (status.get() == Status::Failed).then(|| WorkError::Failed.to_string()) />
    }
}

/// Stop, or Run again. It does what it said when it was pressed, though a job may start or end before the click.
#[component]
pub fn RunButton(#[prop(into)] work: Task, #[prop(optional)] look: Look) -> impl IntoView {
    let running = Memo::new(move |_| work.status() == Status::Running);
    let was_running = StoredValue::new(None);
    let act = move || {
        let stops = was_running.write_value().take().unwrap_or_else(|| running.get());
        if stops { work.stop() } else { work.restart() }
    };
    view! {
        <Button
            label=move || if running.get() { "Stop" } else { "Run again" }
            look
            on_click=act
            on:pointerdown=move |_| was_running.set_value(Some(running.get()))
            on:pointercancel=move |_| was_running.set_value(None)
            on:keydown=move |_| was_running.set_value(None)
        />
    }
}
