//! What Dovetail is, and how to keep and share it.

use leptos::prelude::*;
use platform::offline::use_works_offline;

#[component]
pub fn Overview() -> impl IntoView {
    let works_offline = use_works_offline();
    let offline = move || match works_offline.get() {
        true => "Dovetail is stored in this browser, and works offline.",
        false => {
            "Dovetail is not stored in this browser yet, so it needs a connection to open. Storing it takes HTTPS."
        }
    };
    view! {
        <h1>"About Dovetail"</h1>
        <p class="lede">
            "Dovetail runs wholly in your browser. It has no account and no adverts, and sends nothing anywhere."
        </p>
        <h2>"Take it to the table"</h2>
        <p class="prose">{offline}</p>
        <p class="prose">
            "To keep Dovetail on your home screen, choose Share and then Add to Home Screen on an iPhone, or Install \
             in the browser’s menu on Android. On an iPhone it starts empty there, so take a backup with you. A new \
             version is offered when there is one, and never during a deal."
        </p>
        <h2>"Share what you see"</h2>
        <p class="prose">
            "The address always describes the view, so you can bookmark it or send it on. \
             It never holds the order of a deal, or a picture of your own."
        </p>
    }
}
