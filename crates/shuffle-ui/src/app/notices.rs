//! Messages about the whole app, which stay in view above any screen.

use leptos::prelude::*;
use platform::route::use_router;
use store::{Found, use_store};
use widgets::{Alert, Button, Look, icon};

const UNSAVED: &str = "Dovetail cannot save: this browser’s storage is full or turned off. \
                       Your latest changes may be lost if you reload or close the page.";

#[component]
pub fn Notices() -> impl IntoView {
    let (router, store) = (use_router(), use_store());
    view! {
        <div class="notices">
            <Alert message=move || store.has_unsaved().then(|| UNSAVED.to_owned()) />
            <For each=move || store.found.get() key=|found| found.key let:found>
                <Notice message=set_aside(found) on_dismiss=move || store.found.write().retain(|other| *other != found) />
            </For>
            {move || router.problem().map(|problem| view! {
                <Notice message=problem.to_string() on_dismiss=move || router.forget_problem() />
            })}
        </div>
    }
}

#[component]
fn Notice(message: String, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    view! {
        <div class="alert notice">
            <p role="alert">{message}</p>
            <Button label="Dismiss" icon=icon::CLOSE look=Look::Icon on_click=on_dismiss />
        </div>
    }
}

fn set_aside(Found { key, why, copied }: Found) -> String {
    let fate = if copied { "has been set aside: see About, Saved data" } else { "is left untouched" };
    format!("The saved data for {} {why}. It {fate}.", key.what())
}
