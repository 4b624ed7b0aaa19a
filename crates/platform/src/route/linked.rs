//! How a view's state follows the address, and the address follows the state.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    link::{Link, LinkError, Screen},
    router::use_router,
};
use crate::{address::History, words::Choices};

/// A state that a link describes. Each view implements this in its `link.rs`.
pub trait Linked: Send + Sync + 'static {
    /// The link that leads to this state.
    fn link(&self) -> Link;

    /// Goes to the state that `link` describes. On an error the settings stay as they were.
    fn open(&mut self, link: &Link) -> Result<(), LinkError>;

    /// Whether `link` is this state's to open. A state that serves several views widens this.
    fn takes(&self, link: &Link) -> bool {
        link.is_same_view(&self.link())
    }

    /// Whether Back should lead from this state to the link `before` it.
    fn history(&self, _before: &Link) -> History {
        History::Replace
    }
}

/// Ties `state` to the address for as long as the calling component lives.
///
/// The state's own link is not opened again, so coming back to a view keeps all that no link holds.
/// A bad link is reported above the screen, until the next action.
pub fn use_address<S: Linked>(state: RwSignal<S>) {
    follow_address(Arc::new(state));
}

/// What the address is tied to. Its methods are [`Linked`]'s, and they track what they read.
pub(super) trait Addressed: Send + Sync {
    fn link(&self) -> Link;
    fn open(&self, link: &Link) -> Result<(), LinkError>;
    fn takes(&self, link: &Link) -> bool;
    fn history(&self, before: &Link) -> History;
}

impl<S: Linked> Addressed for RwSignal<S> {
    fn link(&self) -> Link {
        self.read().link()
    }

    fn open(&self, link: &Link) -> Result<(), LinkError> {
        self.write().open(link)
    }

    fn takes(&self, link: &Link) -> bool {
        self.read().takes(link)
    }

    fn history(&self, before: &Link) -> History {
        self.read().history(before)
    }
}

pub(super) fn follow_address(state: Arc<dyn Addressed>) {
    let (router, opener) = (use_router(), state.clone());
    // The link of the state that the address now stands for, and none while the address is another view's.
    let shown = StoredValue::new(None::<Link>);
    router.follow(Box::new(move |link| {
        if !opener.takes(link) {
            return shown.set_value(None);
        }
        if *link != opener.link() {
            opener.open(link).unwrap_or_else(|problem| router.refuse(problem));
        }
        let link = opener.link();
        router.visit(&link);
        shown.set_value(Some(link));
    }));
    Effect::new(move || {
        let link = state.link();
        if let Some(before) = shown.get_value().filter(|before| *before != link) {
            router.show(&link, state.history(&before));
            shown.set_value(Some(link));
        }
    });
}

/// Which of a screen's views the address names, for a screen whose views each have a state of their own.
/// After a link to no view, the one that was open stays.
pub fn use_view<V>(screen: Screen, views: &'static Choices<V>) -> Memo<V>
where
    V: Copy + PartialEq + Send + Sync,
{
    let (router, view) = (use_router(), RwSignal::new(views.first()));
    router.follow(Box::new(move |link| {
        if link.screen() != screen {
            return;
        }
        let named = link.view(views).inspect_err(|problem| router.refuse(problem.clone()));
        named.iter().for_each(|&named| view.set(named));
        let bare = Link::to(screen).at(views.name(view.get()));
        match named {
            Ok(_) if link.is_same_view(&bare) => router.visit(&router.last_of_view(bare)),
            // The link calls the view by its label, or by no name.
            Ok(named) => router.redirect(link.clone().at(views.name(named))),
            Err(_) => router.redirect(router.last_of_view(bare)),
        }
    }));
    Memo::new(move |_| view.get())
}
