//! Which link is open, and where each view was left.

use itertools::Itertools;
use leptos::{ev, prelude::*};

use super::link::{Link, LinkError, Screen};
use crate::{
    address::{self, History, Writer},
    element, events, page,
    storage::Area,
};

/// Where the tab keeps its visited links, so that after a reload the bar still leads to each view as it was left.
const VISITED: &str = "dovetail.visited";

#[derive(Clone, Copy)]
pub struct Router {
    /// The link that was last opened from outside a screen: by loading, a click, Back or Forward.
    opened: RwSignal<Link>,
    /// The last good link of each view that has been visited, the latest last.
    visited: RwSignal<Vec<Link>>,
    /// What was wrong with the opened link.
    problem: RwSignal<Option<LinkError>>,
    writer: Writer,
}

pub fn provide_router() -> Router {
    let router = Router {
        opened: RwSignal::default(),
        visited: RwSignal::new(visited_before_reload()),
        problem: RwSignal::default(),
        writer: Writer::default(),
    };
    address::catch_up();
    router.read_address();
    events::listen(window(), ev::hashchange, move |_| router.read_address());
    events::listen(window(), ev::click, move |click| {
        if element::is_within(&click, "a[href]") {
            router.writer.settle();
        }
    });
    events::listen(window(), ev::pagehide, move |_| router.keep());
    events::listen(document(), ev::visibilitychange, move |_| router.keep());
    provide_context(router);
    router
}

fn visited_before_reload() -> Vec<Link> {
    Area::Tab.read(VISITED).unwrap_or_default().lines().filter_map(|link| Link::parse(link).ok()).collect()
}

pub fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub fn screen(self) -> Screen {
        self.opened.read().screen()
    }

    pub fn problem(self) -> Option<LinkError> {
        self.problem.get()
    }

    pub fn forget_problem(self) {
        self.problem.maybe_update(|problem| problem.take().is_some());
    }

    /// The link that leads back to a screen as it was left, or else to where a newcomer starts.
    pub fn last_of_screen(self, screen: Screen) -> Link {
        let first = Link::to(screen).at(if screen == Screen::Mixing { "why" } else { "" });
        self.visited.read().iter().rfind(|link| link.screen() == screen).cloned().unwrap_or(first)
    }

    /// The link that leads back to the view of `first` as it was left, or `first` if it has not been visited.
    pub fn last_of_view(self, first: Link) -> Link {
        self.visited.read().iter().find(|link| link.is_same_view(&first)).cloned().unwrap_or(first)
    }

    /// Opens a link as a click on it would.
    pub fn go(self, link: &Link) {
        self.writer.settle();
        address::go(&link.to_string());
    }

    /// Calls `open` with the opened link at once, and with each later one while the calling component lives.
    pub fn follow(self, open: Box<dyn Fn(&Link)>) {
        let first = self.opened.get_untracked();
        untrack(|| open(&first));
        Effect::new(move |before: Option<()>| {
            let link = self.opened.get();
            if before.is_some() || link != first {
                untrack(|| open(&link));
            }
        });
    }

    /// Makes the address describe the open screen's view. The link is not opened again.
    pub fn show(self, link: &Link, history: History) {
        if link.screen() == self.opened.read_untracked().screen() {
            self.note(link);
            page::after_paint(move || self.visited.notify());
            self.forget_problem();
            self.writer.write(link.to_string(), history);
        }
    }

    pub(super) fn visit(self, link: &Link) {
        self.note(link);
        self.visited.notify();
    }

    fn note(self, link: &Link) {
        self.visited.update_untracked(|visited| {
            visited.retain(|other| !other.is_same_view(link));
            visited.push(link.clone());
        });
    }

    /// Keeps all that a reload would lose. A phone may drop a page that is out of sight with no more warning.
    fn keep(self) {
        _ = Area::Tab.write(VISITED, &self.visited.read_untracked().iter().join("\n"));
        self.writer.keep();
    }

    /// Opens another link in place of the one in the address, which stays as it was typed.
    pub(super) fn redirect(self, link: Link) {
        self.opened.set(link);
    }

    pub(super) fn refuse(self, problem: LinkError) {
        self.problem.set(Some(problem));
    }

    fn read_address(self) {
        self.writer.cancel();
        let link = Link::parse(&address::fragment());
        self.problem.set(link.as_ref().err().cloned());
        let mut link = link.unwrap_or_else(|_| untrack(|| self.last_of_screen(Screen::default())));
        // The front page's tiles are fixed links, and lead to each view as it was left.
        if self.opened.read_untracked().screen() == Screen::Front && link.is_bare() {
            link = untrack(|| self.last_of_view(link));
            if !link.is_bare() {
                self.writer.write(link.to_string(), History::Replace);
            }
        }
        self.opened.set(link);
    }
}
