//! Filling the screen with one thing, for a room to read.

use leptos::{ev, html, prelude::*};
use platform::{element, events};
use widgets::{Button, Look, icon};

/// The most that a presented chart is enlarged.
pub const PRESENTED_ZOOM: f64 = 6.0;

const FULL_SCREEN: icon::Glyph = icon::Glyph("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");

/// The button that fills the screen with its children, until Escape or the cross is pressed.
#[component]
pub fn Present(
    /// Names what is shown.
    #[prop(into)]
    label: Signal<String>,
    /// Goes so many steps on, or back. The keys of a keyboard and of a clicker ask for it.
    #[prop(into)]
    on_step: Callback<isize>,
    #[prop(optional)] open: RwSignal<bool>,
    #[prop(optional)] look: Look,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Button label="Present" icon=FULL_SCREEN look class="present" on_click=move || open.set(true) />
        {move || open.get().then(|| view! { <FullScreen label on_step open content=untrack(|| children()) /> })}
    }
}

/// The dialog covers the page. It cannot itself take the whole screen, so the box within it does.
#[component]
fn FullScreen(
    label: Signal<String>,
    on_step: Callback<isize>,
    open: RwSignal<bool>,
    content: AnyView,
) -> impl IntoView {
    let (dialog, screen) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::Div>::new());
    let set_modal = move |is_open| _ = dialog.get_untracked().map(|dialog| element::set_modal(&dialog, is_open));
    screen.on_load(move |screen| {
        set_modal(true);
        _ = screen.focus();
        element::fill_screen(&screen);
    });
    // The focus can go back to the page only once that has the screen again.
    let is_full = || document().fullscreen_element().is_some();
    let leave = move || if is_full() { document().exit_fullscreen() } else { set_modal(false) };
    events::listen(document(), ev::fullscreenchange, move |_| _ = (!is_full()).then(leave));
    events::intercept(ev::keydown, move |press| {
        match press.key().as_str() {
            _ if press.ctrl_key() || press.alt_key() || press.meta_key() => return,
            " " if element::is_within(&press, "button") => return,
            " " | "ArrowRight" | "ArrowDown" | "PageDown" => on_step.run(1),
            "ArrowLeft" | "ArrowUp" | "PageUp" => on_step.run(-1),
            "Home" => on_step.run(isize::MIN),
            "End" => on_step.run(isize::MAX),
            "Escape" => leave(),
            _ => return,
        }
        press.prevent_default();
        press.stop_propagation();
    });
    // A button that is clicked gives the focus back, so that the space bar still goes on.
    let clicked = move |click: ev::MouseEvent| {
        _ = screen.get_untracked().filter(|_| click.detail() > 0).map(|screen| screen.focus());
    };
    view! {
        <dialog node_ref=dialog class="stage" aria-label=label on:close=move |_| _ = open.try_set(false)>
            <div node_ref=screen tabindex="-1" on:click=clicked>
                {content}
                <div class="stage-keys">
                    <Button label="Backward" icon=icon::BACK look=Look::Icon on_click=move || on_step.run(-1) />
                    <Button label="Forward" icon=icon::FORWARD look=Look::Icon on_click=move || on_step.run(1) />
                    <Button label="Leave" icon=icon::CLOSE look=Look::Icon on_click=leave />
                </div>
            </div>
        </dialog>
    }
}
