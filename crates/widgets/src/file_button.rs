use leptos::prelude::*;
use platform::files::{self, File};

use super::icon::{self, Icon};

/// Asks for a file.
#[component]
pub fn FileButton(
    label: &'static str,
    /// The kinds of file to offer, as in HTML's `accept`.
    #[prop(optional)]
    accept: &'static str,
    #[prop(into)] on_file: Callback<File>,
) -> impl IntoView {
    let choose = move |event| files::chosen(&event).into_iter().for_each(|file| on_file.run(file));
    view! {
        <label class="button">
            <Icon icon=icon::OPEN />
            {label}
            <input type="file" class="unseen" accept=accept on:change=choose />
        </label>
    }
}
