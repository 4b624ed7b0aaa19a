//! Soft Shuffle: instructions for putting a real deck into a random or chosen order by dealing it to piles.

mod decks;
mod form;
mod labels;
mod link;
mod offer;
mod pictures;
mod play;
mod saved;
mod settings;
mod setup;
mod sitting;
mod state;
mod waiting;
mod why;
mod words;

use decks::Decks;
use labels::PileLabels;
use leptos::{either::EitherOf3, prelude::*};
use platform::route::{History, Link, use_address, use_router};
use play::Dealing;
use saved::Current;
use settings::Settings;
use setup::Setup;
use state::{Action, State, View};
use store::{Format, Stored, remembered};
use waiting::WaitingDeal;
use why::WhyItWorks;
use widgets::{Tab, Tabs};

pub const FORMATS: &[Format] = &[Format::of::<Current>(), Format::of::<Settings>(), Format::of::<Decks>()];

/// The link to the saved deal, while it is unfinished.
pub fn use_waiting_deal() -> Signal<Option<Link>> {
    let current = Stored::<Current>::open();
    Memo::new(move |_| current.with(|current| current.unfinished().map(|_| link::to_deal()))).into()
}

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
    let (current, settings, router) = (Stored::<Current>::open(), Stored::<Settings>::open(), use_router());
    let usual = move || settings.with(|settings| *settings);
    let state = remembered(|| RwSignal::new(State::new(usual())));
    provide_context(state);
    state.write().apply(Action::Usual(usual()));
    Effect::new(move || state.write().apply(Action::Usual(usual())));
    use_address(state);

    let open = Memo::new(move |_| state.read().view);
    let has_deal = Memo::new(move |_| current.with(|current| current.0.is_some()));
    // With no deal this view is left, or one that another tab began would appear here unasked.
    Effect::new(move || {
        if open.get() == View::Now && !has_deal.get() {
            state.write().apply(Action::Show(View::Setup));
            router.show(&link::to_view(&state.read_untracked(), View::Setup), History::Replace);
        }
    });
    let dealing = move || current.with(|current| current.0.clone()).map(|sitting| view! { <Dealing sitting /> });
    view! {
        <Show when=move || open.get() == View::Now && has_deal.get() fallback=move || view! { <Pages open /> }>
            {untrack(dealing)}
        </Show>
    }
}

/// Everything but the deal itself.
#[component]
fn Pages(open: Memo<View>) -> impl IntoView {
    let state = expect_context::<RwSignal<State>>();
    let tab = move |(view, label): (View, &'static str)| {
        view! { <Tab label link=move || link::to_view(&state.read(), view) current=move || open.get() == view /> }
    };
    let tabs = [(View::Setup, "Set-up"), (View::Labels, "Pile labels"), (View::Why, "Why it works")];
    view! {
        <div class="page stack deal-pages">
            <Tabs label="Soft Shuffle">{tabs.map(tab)}</Tabs>
            <WaitingDeal />
            {move || match open.get() {
                View::Setup | View::Now => EitherOf3::A(view! { <Setup /> }),
                View::Labels => EitherOf3::B(view! { <PileLabels /> }),
                View::Why => EitherOf3::C(view! { <WhyItWorks /> }),
            }}
        </div>
    }
}
