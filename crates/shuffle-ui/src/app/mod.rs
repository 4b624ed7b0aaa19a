//! The shell: navigation, notices and the open screen.

mod masthead;
mod notices;
mod welcome;

use leptos::{either::EitherOf5, ev, prelude::*};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener, use_event_listener_with_options};
use masthead::Masthead;
use notices::Notices;
use platform::{
    element, page,
    route::{SCREENS, Screen, provide_router},
    taps,
};
use store::provide_memory;
use welcome::Welcome;

use crate::screens::{self, About, Mixing, Patterns, SoftShuffle, Table};

#[component]
pub fn App() -> impl IntoView {
    taps::guard_double_taps();
    let router = provide_router();
    provide_memory();
    let screen = Memo::new(move |_| router.screen());
    Effect::new(move |before: Option<()>| {
        page::set_title(&format!("{} · Dovetail", SCREENS.label(screen.get())));
        if before.is_some() {
            page::enter_screen();
        }
    });
    // A bad link's message goes with the next action, even one that leaves the address as it is.
    let acted = move |event: ev::MouseEvent| {
        if element::is_within(&event, "button") {
            router.forget_problem();
        }
    };
    _ = use_event_listener_with_options(window(), ev::click, acted, UseEventListenerOptions::default().capture(true));
    _ = use_event_listener(window(), ev::input, move |_| router.forget_problem());
    view! {
        <Masthead />
        <Welcome />
        <main id="screen" tabindex="-1">
            <Notices />
            {move || match screen.get() {
                Screen::Table => EitherOf5::A(view! { <Table /> }),
                Screen::Deal => EitherOf5::B(view! { <SoftShuffle /> }),
                Screen::Mixing => EitherOf5::C(view! { <Mixing /> }),
                Screen::Patterns => EitherOf5::D(view! { <Patterns /> }),
                Screen::About => EitherOf5::E(view! { <About formats=screens::formats() /> }),
            }}
        </main>
    }
}
