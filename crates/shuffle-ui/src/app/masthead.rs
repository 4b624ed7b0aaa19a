//! The bar that leads to each screen as it was left.

use leptos::prelude::*;
use platform::route::{Link, SCREENS, Screen, use_router};
use store::deals::{Waiting, use_waiting};

#[component]
pub fn Masthead() -> impl IntoView {
    let (router, deals) = (use_router(), use_waiting());
    let waiting = move || match deals.get() {
        Waiting::Nothing => None,
        Waiting::LastUsed => Some(Link::to(Screen::Deal).at("now")),
        Waiting::Earlier => Some(Link::to(Screen::Deal)),
    };
    view! {
        <header class="masthead">
            <a class="brand" href="#/" aria-current=move || (router.screen() == Screen::Front).then_some("page")>
                <img src="icon.svg" alt="" />
                "Dovetail"
            </a>
            <nav aria-label="Screens">
                <ScreenLink screen=Screen::Table />
                <ScreenLink screen=Screen::Deal waiting=Signal::derive(waiting) />
                <ScreenLink screen=Screen::Mixing />
                <ScreenLink screen=Screen::Patterns />
            </nav>
            <div class="masthead-more">
                <ScreenLink screen=Screen::About />
            </div>
        </header>
    }
}

#[component]
fn ScreenLink(
    screen: Screen,
    /// The link to an unfinished deal, or to the list of them.
    #[prop(optional)]
    waiting: Signal<Option<Link>>,
) -> impl IntoView {
    let router = use_router();
    let is_open = move || router.screen() == screen;
    let waiting = move || if is_open() { None } else { waiting.get() };
    view! {
        <a
            href=move || waiting().unwrap_or_else(|| router.last_of_screen(screen)).to_string()
            title=move || waiting().map(|_| "Your deal is waiting")
            aria-current=move || is_open().then_some("page")
        >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <use href=format!("#icon-{}", SCREENS.name(screen)) />
            </svg>
            <span>{SCREENS.label(screen)}</span>
        </a>
    }
}
