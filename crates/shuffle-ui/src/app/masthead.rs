//! The bar that leads to each screen as it was left.

use leptos::prelude::*;
use platform::route::{Link, SCREENS, Screen, use_router};
use store::deals::{Waiting, use_waiting};
use widgets::icon::{self, Glyph, Icon};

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
            <a class="brand" href=move || router.last_of_screen(Screen::Table).to_string()>
                <img src="icon.svg" alt="" />
                "Dovetail"
            </a>
            <nav aria-label="Screens">
                <ScreenLink screen=Screen::Table icon=icon::CARDS />
                <ScreenLink screen=Screen::Deal icon=icon::MAT waiting=Signal::derive(waiting) />
                <ScreenLink screen=Screen::Mixing icon=icon::CURVE />
                <ScreenLink screen=Screen::Patterns icon=icon::PATTERN />
            </nav>
            <div class="masthead-more">
                <ScreenLink screen=Screen::About icon=icon::INFO />
            </div>
        </header>
    }
}

#[component]
fn ScreenLink(
    screen: Screen,
    icon: Glyph,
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
            <Icon icon />
            <span>{SCREENS.label(screen)}</span>
        </a>
    }
}
