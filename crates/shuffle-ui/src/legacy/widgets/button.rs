//! Buttons.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    Handler, Icon, Live, Text,
    icon::{self, Glyph},
};
use crate::legacy::{
    notices,
    platform::{files, page},
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing to do next.
    Primary,
    /// No border until it is pointed at.
    Quiet,
    /// The icon alone; the label is its name and its tooltip.
    Icon,
}

/// A disabled button keeps the focus, so that the keyboard's place is not lost.
#[component]
pub fn Button(
    #[prop(into)] label: Text,
    #[prop(into)] on_click: Live<()>,
    #[prop(optional)] icon: Option<Glyph>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Option<Live<bool>>,
    /// Makes it a button that stays in.
    #[prop(optional, into)]
    pressed: Option<Live<bool>>,
) -> impl IntoView {
    let look_class = ["", "primary", "quiet", "quiet icon-only"][look as usize];
    let is_disabled = move || disabled.as_ref().is_some_and(Live::get);
    let (shown_disabled, title) = (is_disabled.clone(), label.clone());
    view! {
        <button
            type="button"
            class=format!("button {look_class} {class}")
            title=move || (look == Look::Icon).then(|| title.get())
            aria-disabled=move || shown_disabled().then(|| "true".to_owned())
            aria-pressed=move || pressed.as_ref().map(|pressed| pressed.get().to_string())
            on:click=move |_| {
                if !is_disabled() {
                    on_click.get();
                }
            }
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span>{move || label.get()}</span>
        </button>
    }
}

/// Copies `text` to the clipboard, and says so.
#[component]
pub fn CopyButton(
    label: &'static str,
    #[prop(into)] text: Text,
    #[prop(default = icon::LINK)] icon: Glyph,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let copied = RwSignal::new(false);
    let copy = move || {
        files::copy(&text.get(), move |done| {
            if done {
                copied.try_set(true);
                page::announce("Copied");
                set_timeout(move || _ = copied.try_set(false), Duration::from_millis(1500));
            } else {
                notices::report(
                    "This browser does not let the page copy. Select the text or the address, and copy it yourself."
                        .into(),
                );
            }
        });
    };
    view! { <Button label=move || String::from(if copied.get() { "Copied" } else { label }) icon look on_click=copy /> }
}

/// Asks for a file.
#[component]
pub fn FileButton(
    label: &'static str,
    /// The kinds of file to offer, as in HTML's `accept`.
    #[prop(optional)]
    accept: &'static str,
    #[prop(into)] on_file: Handler<files::File>,
) -> impl IntoView {
    view! {
        <label class="button">
            <Icon icon=icon::OPEN />
            {label}
            <input
                type="file"
                class="unseen"
                accept=accept
                on:change=move |event| _ = files::chosen(&event).map(|file| on_file.run(file))
            />
        </label>
    }
}
