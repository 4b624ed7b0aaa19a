//! The screens, each loaded when it is opened. They never import each other: they hand over by link.

use about_screen::About;
use dealing_screen::SoftShuffle;
use leptos::prelude::*;
use mixing_screen::Mixing;
use patterns_screen::Patterns;
use platform::route::Screen;
use table_screen::Table;
use widgets::lazy;

lazy! { table, fn table() { view! { <Table /> } } }
lazy! { deal, fn deal() { view! { <SoftShuffle /> } } }
lazy! { mixing, fn mixing() { view! { <Mixing /> } } }
lazy! { patterns, fn patterns() { view! { <Patterns /> } } }
lazy! { about, fn about() { view! { <About /> } } }

pub fn open(screen: Screen) -> AnyView {
    match screen {
        Screen::Table => table(),
        Screen::Deal => deal(),
        Screen::Mixing => mixing(),
        Screen::Patterns => patterns(),
        Screen::About => about(),
        Screen::Front => ().into_any(),
    }
}
