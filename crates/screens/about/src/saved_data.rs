//! What this browser holds, and backing it up.

use leptos::prelude::*;
use platform::{files, words::listed};
use store::{backup, use_store};
use widgets::{DownloadButton, Look};

use super::{restore::Restore, set_aside::SetAside};

#[component]
pub fn SavedData() -> impl IntoView {
    let store = use_store();
    let holdings = move || match backup::holdings(store) {
        holdings if holdings.is_empty() => "This browser holds nothing of yours.".into(),
        holdings => format!("This browser holds {}.", listed(holdings)),
    };
    let make = move || {
        let text = backup::write(store);
        async move { Ok(files::text_file("dovetail-backup.json", "application/json", &text)?) }
    };
    view! {
        <h1>"Saved data"</h1>
        <p class="lede">
            "Everything is saved in this browser, and nowhere else. A backup keeps it safe, or takes it to another device."
        </p>
        <div class="panel stack">
            <p>{holdings}</p>
            <div class="row">
                <DownloadButton label="Download a backup" look=Look::Primary make />
                <Restore />
            </div>
        </div>
        <SetAside />
        <h2>"On an iPhone or iPad"</h2>
        <p class="prose">
            "Safari may erase a site’s data after a week without a visit, unless the site is on the home screen. \
             There it has storage of its own, and starts empty: download a backup in Safari, and restore it from \
             the home screen."
        </p>
    }
}
