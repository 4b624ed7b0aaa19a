//! Soft Shuffle: instructions for putting a real deck into a random or chosen order by dealing it to piles.

mod fields;
mod labels;
mod lesson;
mod picture;
mod play;
mod saved;
mod setup;
mod why;
mod words;

use leptos::prelude::*;
use shuffle_core::dealing::{Deal, Stage};
use strum::{IntoStaticStr, VariantArray};

use self::{
    saved::{Current, Decks, Settings},
    setup::Setup,
};
use crate::legacy::{
    reactive::memo,
    route::{self, History, Link, Router, Screen},
    saved::{Format, Stored},
    widgets::{Alert, Tabs, Text, dynamic},
};

pub const FORMATS: &[Format] = &[Format::of::<Current>(), Format::of::<Settings>(), Format::of::<Decks>()];

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum View {
    #[strum(serialize = "")]
    Setup,
    Labels,
    Why,
    /// The deal in progress. With no deal, it is the set-up.
    Now,
}

/// What the screen's parts share.
#[derive(Clone, Copy)]
struct Desk {
    router: Router,
    view: RwSignal<View>,
    setup: RwSignal<Setup>,
    /// What is wrong with the link that was opened.
    bad_link: RwSignal<Option<String>>,
    /// What a draw or a repair has just changed. It is shown until the next move.
    news: RwSignal<String>,
    deal: Stored<Current>,
    settings: Stored<Settings>,
}

impl Desk {
    fn settings(self) -> Settings {
        self.settings.with(|settings| *settings)
    }

    fn change_settings(self, change: &dyn Fn(&mut Settings)) {
        self.settings.update(change);
    }

    /// Reads the deal. Another tab may just have given it up, and then the answer is the default.
    fn with_deal<R: Default>(self, read: impl FnOnce(&Deal) -> R) -> R {
        self.deal.with(|current| current.0.as_ref().map(read).unwrap_or_default())
    }

    fn link(self, view: View) -> Link {
        if view == View::Now { Link::to(Screen::Deal) } else { self.setup.read().link() }.at(view)
    }

    fn go(self, view: View) {
        self.view.set(view);
        self.bad_link.set(None);
        self.router.show(&self.link(view), History::Push);
    }

    fn open(self, link: &Link) {
        let view = route::named(link.view());
        let (setup, mut problem) = Setup::from_link(link, &self.settings());
        if view.is_none() {
            problem = Some(format!("The link names “{}”, which is not a part of Soft Shuffle.", link.view()));
        }
        if view != Some(View::Now) {
            self.setup.set(setup);
        }
        self.view.set(view.unwrap_or(View::Setup));
        self.bad_link.set(problem);
    }
}

/// The way back to an unfinished deal, if one is saved.
pub fn waiting() -> Option<Link> {
    crate::legacy::saved::peek::<Current>()?.0.filter(|deal| deal.stage() != Stage::Done)?;
    Some(Link::to(Screen::Deal).at(View::Now))
}

pub fn screen() -> AnyView {
    let settings = Stored::<Settings>::open();
    let desk = Desk {
        router: Router::current(),
        view: RwSignal::new(View::Setup),
        setup: RwSignal::new(settings.with(Setup::new)),
        bad_link: RwSignal::default(),
        news: RwSignal::default(),
        deal: Stored::open(),
        settings,
    };
    desk.router.follow(move |link| desk.open(link));
    let dealing = memo(move || desk.view.get() == View::Now && desk.with_deal(|_| true));
    dynamic(move || {
        let build = if dealing.get() { play::view } else { pages };
        untrack(|| build(desk))
    })
}

/// Everything but the deal itself.
fn pages(desk: Desk) -> AnyView {
    const PAGES: [(&str, View); 3] =
        [("Set-up", View::Setup), ("Pile labels", View::Labels), ("Why it works", View::Why)];
    let tab = |(name, view)| (name, Text::from(move || desk.link(view).to_string()));
    let current = memo(move || PAGES.iter().position(|&(_, view)| view == desk.view.get()).unwrap_or(0));
    let page = move || {
        let build = [setup::view, labels::view, why::view][current.get()];
        untrack(|| build(desk))
    };
    view! {
        <div class="page stack deal-pages">
            <Tabs label="Soft Shuffle" tabs=PAGES.map(tab).to_vec() current=move || current.get() />
            <Alert message=move || desk.bad_link.get() />
            {setup::deal_in_progress(desk)}
            {dynamic(page)}
        </div>
    }
    .into_any()
}

#[component]
pub fn SoftShuffle() -> impl IntoView {
    screen()
}

/// The link to the saved deal, while it is unfinished.
pub fn use_waiting_deal() -> Signal<Option<crate::route::Link>> {
    let current = Stored::<Current>::open();
    Signal::derive(move || {
        current.with(|_| ());
        waiting().and_then(|link| crate::route::Link::parse(&link.to_string()).ok())
    })
}
