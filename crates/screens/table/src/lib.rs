//! The Table screen: a deck on felt with its tools, routines, what a stack deals, and a stack trainer.

mod after_paint;
mod card_menu;
mod card_moves;
mod cards_view;
mod deals;
mod enter_deck;
mod felt;
mod handle;
mod link;
mod note_field;
mod parameters;
mod position_field;
mod questions;
mod ready;
mod real_deck;
mod routines;
mod spread;
mod stack_menu;
mod state;
mod steps;
mod tool;
mod tools;
mod trainer;
mod typed_steps;
mod words;
mod workbench;

use cards_view::CardsView;
use deals::Deals;
use leptos::prelude::*;
use platform::{
    route::{Link, Screen, use_router, use_view},
    words::Choices,
};
use routines::RoutinesView;
use trainer::Trainer;
use widgets::{Tab, Tabs, lazy};

#[derive(Clone, Copy, PartialEq)]
enum View {
    Cards,
    Routines,
    Deals,
    Trainer,
}

const VIEWS: Choices<View> = Choices(&[
    (View::Cards, "", "Cards"),
    (View::Routines, "routines", "Routines"),
    (View::Deals, "deals", "Deals"),
    (View::Trainer, "trainer", "Trainer"),
]);

lazy! { table_routines, fn routines_view() { view! { <RoutinesView /> } } }
lazy! { table_deals, fn deals_view() { view! { <Deals /> } } }
lazy! { table_trainer, fn trainer_view() { view! { <Trainer /> } } }

#[component]
pub fn Table() -> impl IntoView {
    platform::page::use_styles(concat!(
        include_str!("../style/table.css"),
        include_str!("../style/spread.css"),
        include_str!("../style/steps.css"),
        include_str!("../style/tools.css")
    ));
    let (table, router) = (handle::provide_table(), use_router());
    let open = use_view(Screen::Table, &VIEWS);
    // The trainer looks at the table as it was saved, before any link is laid over it.
    let trainer = trainer::use_link();
    table.follow_address();
    let tab = move |view: View, link: Signal<Link>| {
        view! { <Tab label=VIEWS.label(view) link current=move || open.get() == view /> }
    };
    view! {
        <div class="page stack table-page">
            <Tabs label="Table views">
                {tab(View::Cards, Signal::derive(move || router.last_of_view(Link::to(Screen::Table))))}
                {tab(View::Routines, routines::list_link().into())}
                {tab(View::Deals, deals::use_link())}
                {tab(View::Trainer, trainer)}
            </Tabs>
            {move || match open.get() {
                View::Cards => view! { <CardsView /> }.into_any(),
                View::Routines => routines_view(),
                View::Deals => deals_view(),
                View::Trainer => trainer_view(),
            }}
        </div>
    }
}
