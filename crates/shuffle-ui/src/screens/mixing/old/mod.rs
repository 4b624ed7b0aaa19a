//! The Mixing screen: how many shuffles, exactly. The worker computes each view; this part holds the controls.

mod cards;
mod curves;
mod feed;
mod guessing;
mod params;
mod rising;
mod settings;
mod testing;
mod threshold;

use leptos::prelude::*;
use shuffle_worker::mixing::Show;
use strum::VariantArray;

use self::{
    feed::Feed,
    params::{Param, View},
    settings::{Action, Settings},
};
use crate::legacy::{
    platform::{address, worker::Task},
    reactive::memo,
    route::{History, Router},
    saved::Format,
    widgets::{Alert, NumberField, Segments, Tabs, Text, Toggle, dynamic},
};

pub const FORMATS: &[Format] = &[Format::of::<testing::ShuffleTests>()];

/// The screen's settings, and the worker that its views share.
#[derive(Clone, Copy)]
struct Mixing {
    settings: RwSignal<Settings>,
    router: Router,
    task: Task,
}

impl Mixing {
    /// Applies an action, and makes the address follow. Back restores a game that the action has ended.
    fn act(self, action: Action) {
        let mut settings = self.settings.write();
        let guesses = settings.list(Param::Guesses).len();
        settings.apply(action);
        let history = if settings.list(Param::Guesses).len() < guesses { History::Push } else { History::Replace };
        let link = settings.link();
        drop(settings);
        self.router.show(&link, history);
    }

    fn get(self, param: Param) -> u32 {
        self.settings.read().get(param)
    }

    fn set(self, param: Param, value: u32) {
        self.act(Action::Set(param, value));
    }

    /// Keeps a view's report up to date with the settings, for as long as that view is open.
    fn feed(self, task: Task, request: fn(&Settings) -> Show) -> Feed {
        let view = self.settings.read_untracked().view();
        let link = move || address::absolute(&self.settings.read().link().to_string());
        let request = move || Some(self.settings.read()).filter(|now| now.view() == view).map(|now| request(&now));
        Feed::new(task, view.name(), request.into(), link.into())
    }

    fn number(self, label: &'static str, param: Param) -> AnyView {
        let limits = param.limits(self.settings.read_untracked().view());
        view! { <NumberField label limits value=move || self.get(param) on_change=move |value| self.set(param, value) /> }
            .into_any()
    }

    fn toggle(self, label: &'static str, param: Param) -> AnyView {
        view! { <Toggle label on=move || self.get(param) == 1 on_change=move |on: bool| self.set(param, on.into()) /> }
            .into_any()
    }

    fn axis(self) -> AnyView {
        view! {
            <Segments
                label="Axis"
                options=vec!["Linear", "Log"]
                chosen=move || self.get(Param::Axis) as usize
                on_choose=move |at| self.set(Param::Axis, at as u32)
            />
        }
        .into_any()
    }
}

pub fn screen() -> AnyView {
    let mixing = Mixing { settings: RwSignal::default(), router: Router::current(), task: Task::new() };
    let settings = mixing.settings;
    mixing.router.follow(move |link| settings.write().open(link));

    let open = memo(move || settings.read().view() as usize);
    let body = move || {
        let build = match View::VARIANTS[open.get()] {
            View::Curves => curves::riffles,
            View::Rising => rising::view,
            View::TopToRandom => curves::top_to_random,
            View::Meanings => meanings,
            View::Guess => guessing::view,
            View::Papers => papers,
            View::Test => testing::view,
        };
        // A list of one per view makes Leptos build each view afresh, with none of the last one's elements.
        let mut views: Vec<AnyView> = View::VARIANTS.iter().map(|_| ().into_any()).collect();
        views[open.get()] = untrack(|| build(mixing)).into_any();
        views.into_any()
    };
    dynamic(body)
}

/// Things above one another, or side by side, as the class has it.
fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// The main thing, with its controls beside it.
fn split(main: AnyView, controls: Vec<AnyView>) -> AnyView {
    group("split", vec![main, group("panel stack", controls)])
}

fn meanings(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, |settings| Show::Meanings { cards: settings.get(Param::Cards) });
    let controls = group("row", vec![mixing.number("Cards", Param::Cards)]);
    group("stack mixing-meanings", vec![feed.heading(), controls, feed.sections()])
}

fn papers(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, |_| Show::Papers);
    let (games, table_5) = guessing::table_5(mixing);
    group(
        "stack mixing-papers",
        vec![feed.heading(), games.paragraph("mixing-played", |report| &report.spoken), feed.sections(), table_5],
    )
}
