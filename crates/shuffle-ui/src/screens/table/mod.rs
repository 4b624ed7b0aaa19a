//! The Table screen: a deck on felt with its tools, and a stack trainer.

mod card_menu;
mod desk;
mod enter;
mod felt;
mod link;
mod spread;
mod stacks;
mod state;
mod tools;
mod trainer;

use leptos::prelude::*;
use shuffle_core::{Count, table::Step};

use self::{desk::Desk, link::View};
use crate::legacy::{
    platform::element,
    reactive::effect,
    route::{Link, Router, Screen},
    saved::Format,
    widgets::{Alert, Button, Live, Tabs, dynamic, later},
};

pub const FORMATS: &[Format] = &[Format::of::<stacks::OwnStacks>(), Format::of::<trainer::Records>()];

pub fn screen() -> AnyView {
    let desk = Desk::new();
    let drill = RwSignal::new(trainer::Drill::default());
    let view = RwSignal::new(View::Cards);
    Router::current().follow(move |link| {
        desk.stop_playing();
        let (opened, unknown) = link::view(link);
        let problem = match opened {
            View::Cards => desk.open(link),
            View::Trainer => drill.write().open(link),
        };
        desk.problem.set(unknown.or(problem));
        if view.get() != opened {
            view.set(opened);
        }
    });
    effect(move || {
        let start = desk.start.get();
        drill.write().follow(start);
    });
    let tabs = vec![
        ("Cards", (move || link::write(&desk.table.read()).to_string()).into()),
        ("Trainer", (move || drill.read().link().to_string()).into()),
    ];
    let shown = move || match view.get() {
        View::Cards => untrack(|| cards(desk)),
        View::Trainer => untrack(|| trainer::view(desk, drill)),
    };
    view! {
        <div class="page stack table-page">
            <Tabs label="Table views" tabs current=move || view.get() as usize />
            <Alert message=move || desk.problem.get() />
            {dynamic(shown)}
        </div>
    }
    .into_any()
}

fn cards(desk: Desk) -> AnyView {
    let undo_keys = window_event_listener(leptos::ev::keydown, move |event| {
        let is_undo = (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("z");
        if is_undo && !element::is_within(&event, "[type=text],dialog") {
            event.prevent_default();
            desk.act(if event.shift_key() { state::Action::Redo } else { state::Action::Undo });
        }
    });
    on_cleanup(|| undo_keys.remove());
    // A link to the solver gives the focus to its answer, which cannot wait.
    let tools = if desk.solver_open.get() { tools::view(desk) } else { later((move || tools::view(desk)).into()) };
    view! {
        <div class="stack">
            <header class="table-intro">
                <h1>"The card table"</h1>
                <p class="lede">"Faro, cut and drag a deck, and see exactly where every card goes."</p>
            </header>
            {felt::view(desk)}
            {tools}
        </div>
    }
    .into_any()
}

/// A plain button.
fn button(label: &str, on_click: Live<()>) -> AnyView {
    view! { <Button label on_click /> }.into_any()
}

/// The limits of a field that names a position in a deck of this size.
fn positions(cards: usize) -> Count {
    Count::new("A position", 1, cards as u32)
}

/// The steps of a list that the app itself wrote.
fn steps_of(codes: &str) -> Vec<Step> {
    codes.split(',').filter_map(|code| code.parse().ok()).collect()
}

/// A link to this screen with nothing set.
fn bare_link() -> Link {
    Link::to(Screen::Table)
}

/// `1 step`, `2 steps`.
fn counted(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", Count::grouped(count as u128), if count == 1 { "" } else { "s" })
}

#[component]
pub fn Table() -> impl IntoView {
    screen()
}
