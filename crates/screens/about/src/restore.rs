//! Restoring a backup: what it holds and what it would replace are shown first, and it can be undone.

use leptos::{either::Either, prelude::*, task::spawn_local};
use platform::{
    files::{self, File},
    words::listed,
};
use store::{
    FORMATS, Offer, Undos,
    backup::{self, Backup},
    deals::Deals,
    use_store,
};
use widgets::{Alert, Button, Dialog, Feedback, FileButton, Look, UndoLine};

#[component]
pub fn Restore() -> impl IntoView {
    let (store, feedback, undos) = (use_store(), Feedback::default(), Undos::open("dovetail.undo.restore", FORMATS));
    let opened = RwSignal::new(None::<Backup>);
    let refuse = move |why: String| feedback.fail(format!("{why} Nothing was changed."));
    let open = move |file: File| {
        feedback.clear();
        spawn_local(async move {
            let text = files::read_text(&file, backup::MOST_BYTES).await.map_err(|why| why.to_string());
            match text.and_then(|text| Backup::read(&text).map_err(|why| why.to_string())) {
                Ok(backup) => _ = opened.try_set(Some(backup)),
                Err(why) => refuse(why),
            }
        });
    };
    let restore = move || {
        let Some(backup) = opened.write().take() else { return };
        let done = match backup.has_unreadable() {
            true => "What could be read of the backup is here now, and the rest is set aside.",
            false => "The backup is restored.",
        };
        let offer = Offer::new(done, "Undo the restore", "The restore is undone.");
        backup.restore(store, undos, offer).unwrap_or_else(refuse);
    };
    view! {
        <FileButton label="Restore a backup" accept=".json" on_file=open />
        <UndoLine feedback undos />
        <Dialog title="Restore this backup?" open=move || opened.read().is_some() on_close=move || opened.set(None)>
            {move || opened.get().map(|backup| view! { <Contents backup on_restore=restore /> })}
        </Dialog>
    }
}

#[component]
fn Contents(backup: Backup, #[prop(into)] on_restore: Callback<()>) -> impl IntoView {
    let store = use_store();
    // A deal that an earlier release left here is taken in first, or an Undo could take it for the backup's copy.
    if backup.has_deals() {
        Deals::open();
    }
    let holdings = format!("The backup holds {}.", listed(backup.holdings()));
    let unreadable =
        backup.has_unreadable().then_some("Part of it cannot be read by this version, and will be set aside.");
    let verdict = move || match backup.warnings(store) {
        Err(why) => Either::Left(view! { <Alert message=Some(format!("It cannot be restored. {why}")) /> }),
        Ok(warnings) => Either::Right(view! {
            {warnings.iter().map(|warning| view! { <p><b>{warning.clone()}</b></p> }).collect_view()}
            <p>{if warnings.is_empty() { "Whatever is here already stays." } else { "All else that is here stays." }}</p>
            <div class="row">
                <Button label="Restore" look=Look::Primary once=true on_click=on_restore />
            </div>
        }),
    };
    view! {
        <p>{holdings}</p>
        {unreadable.map(|words| view! { <p>{words}</p> })}
        {verdict}
    }
}
