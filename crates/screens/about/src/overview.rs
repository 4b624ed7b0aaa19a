//! What Dovetail is, and the way to each screen.

use leptos::prelude::*;
use platform::{
    offline::use_works_offline,
    route::{SCREENS, Screen, use_router},
};

#[component]
pub fn Overview() -> impl IntoView {
    let works_offline = use_works_offline();
    let offline = move || match works_offline.get() {
        true => "Dovetail is stored in this browser, and works offline.",
        false => {
            "Dovetail is not stored in this browser yet, so it needs a connection to open. Storing it takes HTTPS."
        }
    };
    let router = use_router();
    let card = move |screen, summary: &'static str| {
        let href = move || router.last_of_screen(screen).to_string();
        view! { <a class="panel" href=href><h2>{SCREENS.label(screen)}</h2> {summary}</a> }
    };
    view! {
        <h1>"Shuffle cards, exactly"</h1>
        <p class="lede">
            "Dovetail runs wholly in your browser. It has no account and no adverts, and sends nothing anywhere."
        </p>
        <div class="about-screens">
            {card(Screen::Table, "Drag cards, work out faros and learn a stack.")}
            {card(Screen::Deal, "Deal a real deck of any size into a fair, random order.")}
            {card(Screen::Mixing, "See how many riffles are enough, and why.")}
            {card(Screen::Patterns, "Play with the pictures that a perfect shuffle draws.")}
        </div>
        <h2>"Take it to the table"</h2>
        <p class="prose">{offline}</p>
        <p class="prose">
            "To keep Dovetail on your home screen, choose Share and then Add to Home Screen on an iPhone, or Install \
             in the browser’s menu on Android. On an iPhone it starts empty there, so take a backup with you. A new \
             version is offered when there is one, and never during a deal."
        </p>
        <h2>"Share what you see"</h2>
        <p class="prose">
            "The address always describes the view, so you can bookmark it or send it on. \
             It never holds the order of a deal, or a picture of your own."
        </p>
    }
}
