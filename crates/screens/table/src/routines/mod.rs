//! Routines: the list of them, and one routine's crib and rehearsal.

mod crib;
mod list;
mod page_fit;
mod quiz;
mod rehearsal;
mod state;

use crib::Crib;
use leptos::prelude::*;
use list::RoutineList;
use platform::{
    page,
    route::{Link, Screen, use_address},
};
use rehearsal::Rehearsal;
use state::{Page, State};
use store::{Format, Undos, routines::Routines};

use crate::state::Setup;

const FORMATS: &[Format] = &[Format::of::<Routines>()];

pub fn list_link() -> Link {
    Link::to(Screen::Table).at("routines")
}

pub fn use_undos() -> Undos {
    Undos::open("dovetail.undo.routines", FORMATS)
}

#[component]
pub fn RoutinesView() -> impl IntoView {
    page::use_styles(include_str!("../../style/routines.css"));
    let state = RwSignal::new(State::default());
    use_address(state);
    let shown = Memo::new(move |_| (state.read().page, state.read().routine.clone()));
    move || {
        let (page, routine) = shown.get();
        window().scroll_to_with_x_and_y(0.0, 0.0);
        match page {
            Page::List => view! { <RoutineList /> }.into_any(),
            Page::Crib => view! { <Crib routine /> }.into_any(),
            Page::Rehearsal => view! { <Rehearsal routine state /> }.into_any(),
        }
    }
}

/// The ways to a list's rehearsal and its crib, whether or not it is saved.
#[component]
pub fn PractiseLinks(setup: Setup) -> impl IntoView {
    let link = |page: Page, label: &'static str| {
        let name = (!setup.name.is_empty()).then(|| format!("{label}: {}", setup.name));
        view! { <a class="button" href=page.of(&setup).to_string() aria-label=name>{label}</a> }
    };
    (!setup.steps.is_empty()).then(|| [link(Page::Rehearsal, "Rehearse"), link(Page::Crib, "Crib")])
}

fn title(routine: &Setup) -> String {
    if routine.name.is_empty() { "Untitled routine".into() } else { routine.name.clone() }
}
