//! The shell: navigation, notices and the open screen.

mod masthead;
mod notices;

use leptos::{ev, prelude::*};
use masthead::Masthead;
use notices::Notices;
use platform::{
    element, events, page,
    route::{SCREENS, Screen, provide_router},
    taps,
};
use store::provide_memory;

use crate::screens;

#[component]
pub fn App() -> impl IntoView {
    taps::guard_double_taps();
    let router = provide_router();
    provide_memory();
    let screen = Memo::new(move |_| router.screen());
    Effect::new(move |before: Option<()>| {
        if screen.get() != Screen::Front {
            page::set_title(&format!("{} · Dovetail", SCREENS.label(screen.get())));
            if before.is_some() {
                page::enter_screen();
            }
        }
    });
    // A bad link's message goes with the next action, even one that leaves the address as it is.
    let acted = move |event: ev::MouseEvent| {
        if element::is_within(&event, "button") {
            router.forget_problem();
        }
    };
    events::intercept(ev::click, acted);
    events::listen(window(), ev::input, move |_| router.forget_problem());
    view! {
        <Masthead />
        <Show when=move || screen.get() != Screen::Front>
            <main id="screen" tabindex="-1">
                <Notices />
                {move || screens::open(screen.get())}
            </main>
        </Show>
    }
}
