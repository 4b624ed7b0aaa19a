use leptos::prelude::*;

use super::icon::{Glyph, Icon};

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

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional)] icon: Option<Glyph>,
    #[prop(optional)] look: Look,
    #[prop(optional)] class: &'static str,
    /// A disabled button keeps the focus, so that the keyboard's place is not lost.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// Makes it a button that stays in.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// A double tap counts as one, as it must for a delete or a turn of a game.
    #[prop(optional)]
    once: bool,
) -> impl IntoView {
    let look_class = match look {
        Look::Plain => "",
        Look::Primary => "primary",
        Look::Quiet => "quiet",
        Look::Icon => "quiet icon-only",
    };
    view! {
        <button
            type="button"
            class=format!("button {look_class} {class}")
            title=move || (look == Look::Icon).then(|| label.get())
            aria-disabled=move || disabled.get().then_some("true")
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-once=once
            on:click=move |_| {
                if !disabled.get() {
                    on_click.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span>{label}</span>
        </button>
    }
}
