//! Restoring a backup: what it holds and what it would replace are shown first, and it can be undone.

use leptos::{prelude::*, task::spawn_local};
use platform::{
    files::{self, File},
    words::listed,
};
use store::{
    Format,
    backup::{self, Backup},
    remembered, use_shelf,
};
use widgets::{Button, Dialog, Feedback, FeedbackLine, FileButton, Look};

#[component]
pub fn Restore(formats: StoredValue<Vec<Format>>) -> impl IntoView {
    let (shelf, feedback) = (use_shelf(), remembered(Feedback::default));
    let opened = RwSignal::new(None::<Backup>);
    let refuse = move |why: String| feedback.fail(format!("{why} Nothing was changed."));
    let open = move |file: File| {
        let formats = formats.get_value();
        feedback.clear();
        spawn_local(async move {
            let text = files::read_text(&file, backup::MOST_BYTES).await.map_err(|why| why.to_string());
            match text.and_then(|text| Backup::read(&text, &formats).map_err(|why| why.to_string())) {
                Ok(backup) => _ = opened.try_set(Some(backup)),
                Err(why) => refuse(why),
            }
        });
    };
    let restore = move || {
        let Some(backup) = opened.write().take() else { return };
        match backup.restore(shelf) {
            Ok(restored) => feedback.offer_undo(outcome(&backup), "Undo the restore", move || {
                restored.undo(shelf).map(|()| "The restore is undone.".into()).map_err(|why| why.to_string())
            }),
            Err(why) => refuse(why.to_string()),
        }
    };
    view! {
        <FileButton label="Restore a backup" accept=".json" on_file=open />
        <FeedbackLine feedback />
        <Dialog title="Restore this backup?" open=move || opened.read().is_some() on_close=move || opened.set(None)>
            {move || opened.get().map(|backup| view! { <Contents backup /> })}
            <div class="row">
                <Button label="Restore" look=Look::Primary on_click=restore />
            </div>
        </Dialog>
    }
}

#[component]
fn Contents(backup: Backup) -> impl IntoView {
    let shelf = use_shelf();
    let holdings = format!("The backup holds {}.", listed(backup.holdings()));
    let unreadable =
        backup.has_unreadable().then_some("Part of it cannot be read by this version, and will be set aside.");
    let warnings = Memo::new(move |_| backup.warnings(shelf).unwrap_or_else(|why| vec![why.to_string()]));
    view! {
        <p>{holdings}</p>
        {unreadable.map(|words| view! { <p>{words}</p> })}
        <For each=move || warnings.get() key=String::clone let:warning>
            <p><b>{warning}</b></p>
        </For>
        <p>{move || if warnings.read().is_empty() { "Whatever is here already stays." } else { "All else that is here stays." }}</p>
    }
}

fn outcome(backup: &Backup) -> &'static str {
    if backup.has_unreadable() {
        "What could be read of the backup is here now, and the rest is set aside."
    } else {
        "The backup is restored."
    }
}
