//! What can wait for the next paint, so that the task in hand stays short.

use leptos::prelude::*;
use platform::page;

/// The style sheet must keep the children's room, or their coming would move the page.
#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_painted = RwSignal::new(false);
    page::after_paint(move || _ = is_painted.try_set(true));
    move || is_painted.get().then(|| untrack(|| children()))
}
