//! A finished deal.

use leptos::prelude::*;
use platform::words::grouped;
use shuffle_core::{Count, dealing::Goal};
use widgets::{Button, Form, NumberField};

use super::{advice::last_step, caller::use_caller, repair::Repair};
use crate::{
    pictures::{LayoutPicture, Spread},
    words,
};

/// An instruction that is not a call, with any buttons that go with it.
#[component]
pub fn Message(
    #[prop(into)] title: String,
    #[prop(into)] text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="deal-message">
            <h2>{title}</h2>
            <p>{text}</p>
            {children.map(|children| view! { <div class="row">{children()}</div> })}
        </div>
    }
}

#[component]
pub fn Ending() -> impl IntoView {
    let state = use_caller().state.read();
    let progress = &state.progress;
    let back = |()| view! { <svg viewBox="0 0 100 140"><use href="#card-back" /></svg> };
    let picture = match (progress.deal.goal(), progress.deal.unshuffled()) {
        _ if progress.is_of_hands() => view! { <LayoutPicture spread=Spread::in_use(progress) /> }.into_any(),
        (&Goal::Top(top) | &Goal::TopOnly(top), rest @ 2..) => {
            view! { <SomeMore usual=top.min(rest) as u32 rest=rest as u32 /> }.into_any()
        }
        _ => view! { <div class="deal-done" aria-hidden="true">{[(); 5].map(back)}</div> }.into_any(),
    };
    let (title, text) = (words::result(progress), last_step(progress));
    view! {
        <Message title text />
        {picture}
    }
}

#[component]
fn SomeMore(usual: u32, rest: u32) -> impl IntoView {
    let (caller, form, top) = (use_caller(), Form::default(), RwSignal::new(usual));
    let start = form.submit(move || caller.mend(Repair::SomeMore(top.get() as usize)));
    view! {
        <div class="stack deal-some-more">
            <p>"The other " {grouped(rest)} " lie underneath, unshuffled. If you need them, now or later, come back here."</p>
            <div class="row">
                <NumberField label="How many more" limits=Count::new("The number of cards", 1, rest) value=top on_change=move |more| top.set(more) form />
                <Button label="Shuffle some more" on_click=start />
            </div>
        </div>
    }
}
