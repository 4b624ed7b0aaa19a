//! Soft Shuffle: instructions for putting a real deck into a random or chosen order by dealing it to piles.

mod afresh;
mod boards;
mod labels;
mod link;
mod my_decks;
mod offer;
mod pictures;
mod play;
mod setup;
mod state;
mod waiting;
mod why;
mod words;

use std::sync::Arc;

use leptos::prelude::*;
use platform::route::{History, use_address, use_router};
use play::Dealing;
use setup::Setup;
use state::{State, View};
use store::{Stored, deal_settings::Settings, deals::Deals, decks::Decks, remembered};
use widgets::{Tab, Tabs};

#[component]
pub fn SoftShuffle() -> impl IntoView {
    platform::page::use_styles(concat!(
        include_str!("../style/dealing.css"),
        include_str!("../style/together.css"),
        include_str!("../style/setup.css"),
        include_str!("../style/play.css"),
        include_str!("../style/calls.css"),
        include_str!("../style/paper.css")
    ));
    let settings = Stored::<Settings>::open();
    let usual = move || settings.with(|settings| *settings);
    let state = remembered(|| RwSignal::new(State::new(usual())));
    provide_context(state);
    let decks = Stored::<Decks>::open();
    let follow_store = move || {
        state.update(|state| (state.usual, state.decks) = (usual(), Arc::new(decks.with(Decks::clone))));
    };
    follow_store();
    Effect::new(follow_store);
    use_address(state);

    let deal = Memo::new(move |_| state.with(|state| (state.view == View::Now).then_some(state.deal)));
    move || deal.get().map_or_else(|| view! { <Pages /> }.into_any(), |asked| view! { <Now asked /> }.into_any())
}

/// The deal that is `asked` for, or else the one that this tab follows. With none, or once it is given up elsewhere, the set-up opens.
#[component]
fn Now(asked: Option<u32>) -> impl IntoView {
    let (state, router, deals) = (expect_context::<RwSignal<State>>(), use_router(), Deals::open());
    let is_missing = asked.is_some_and(|id| !deals.choose(id));
    if is_missing {
        waiting::use_feedback().fail("The link’s deal is not in this browser. It may have been given up.");
    }
    let followed = if is_missing { None } else { deals.follow() };
    let id = followed.as_ref().map(|(place, _)| place.id);
    Effect::new(move || {
        if !deals.places.with(|places| id.is_some_and(|id| places.find(id).is_some())) {
            // A deal that was withdrawn here has already chosen the view to go back to.
            let view = Some(state.read_untracked().view).filter(|&view| view != View::Now).unwrap_or(View::Setup);
            state.write().view = view;
            router.show(&link::to_view(&state.read_untracked(), view), History::Replace);
        }
    });
    followed.map(|(place, progress)| view! { <Dealing deals place progress /> })
}

/// Everything but the deal itself.
#[component]
fn Pages() -> impl IntoView {
    let (state, deals) = (expect_context::<RwSignal<State>>(), Deals::open());
    let open = Memo::new(move |_| state.read().view);
    let tab = move |(view, label): (View, &'static str)| {
        view! { <Tab label link=move || link::to_view(&state.read(), view) current=move || open.get() == view /> }
    };
    let tabs = [
        (View::Setup, "Set-up"),
        (View::Decks, "My decks"),
        (View::Boards, "Bridge boards"),
        (View::Labels, "Pile labels"),
        (View::Why, "Why it works"),
    ];
    view! {
        <div class="page stack deal-pages">
            <Tabs label="Soft Shuffle">{tabs.map(tab)}</Tabs>
            {move || match open.get() {
                View::Setup => view! { <Setup deals /> }.into_any(),
                View::Decks => my_decks::my_decks(),
                View::Boards => boards::boards(deals),
                View::Labels => labels::pile_labels(),
                View::Why => why::why_it_works(),
                View::Now => ().into_any(),
            }}
        </div>
    }
}
