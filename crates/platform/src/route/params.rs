//! A view's settings as signals, each declared once with its place in the link.

use std::{fmt::Display, str::FromStr};

use leptos::prelude::*;
use shuffle_core::Count;

use super::{
    link::{Link, LinkError},
    linked::{Linked, use_address},
    router::use_router,
};
use crate::{address::History, words::Choices};

/// The settings of one view. A link sets all of them or none, and they are written in the order of their declaration.
pub struct Params {
    view: Link,
    readers: Vec<Reader>,
    writers: Vec<Box<dyn Fn(Link) -> Link + Send + Sync>>,
    is_new_entry: fn(&Link, &Link) -> bool,
    /// The link that is written without its parameters.
    usual: Option<Link>,
}

/// Checks a setting's part of a link, and gives the change that it asks for.
type Reader = Box<dyn Fn(&Link) -> Result<Box<dyn FnOnce()>, LinkError> + Send + Sync>;

/// The settings that `declare` takes, and the link that leads to them. They start as the view was left, and are tied
/// to the address for as long as the calling component lives.
///
/// ```ignore
/// let (cards, link) = use_params(view, |params| params.number("cards", CARDS, 52));
/// ```
pub fn use_params<T>(view: Link, declare: impl FnOnce(&mut Params) -> T) -> (T, Signal<Link>) {
    let (params, settings) = Params::new(view, declare);
    (settings, params.follow())
}

impl Params {
    /// As [`use_params`], but apart from any address, as a test needs them.
    pub fn new<T>(view: Link, declare: impl FnOnce(&mut Self) -> T) -> (Self, T) {
        let mut params =
            Self { view, readers: Vec::new(), writers: Vec::new(), is_new_entry: |_, _| false, usual: None };
        let settings = declare(&mut params);
        (params, settings)
    }

    /// It is always written.
    pub fn number(&mut self, name: &'static str, limits: Count, usual: u32) -> RwSignal<u32> {
        self.value(
            move |link| Ok(link.number(name, limits)?.unwrap_or(usual)),
            move |link, value| link.with(name, value),
        )
    }

    /// "No" is left out.
    pub fn flag(&mut self, name: &'static str) -> RwSignal<bool> {
        self.value(move |link| link.flag(name), move |link, &on| link.with_flag(name, on))
    }

    /// The first choice is left out.
    pub fn choice<T>(&mut self, name: &'static str, choices: &'static Choices<T>) -> RwSignal<T>
    where
        T: Copy + PartialEq + Send + Sync,
    {
        self.value(move |link| link.choice(name, choices), move |link, &value| link.with_choice(name, choices, value))
    }

    /// None while the link leaves it out.
    pub fn parsed<T>(&mut self, name: &'static str) -> RwSignal<Option<T>>
    where
        T: FromStr<Err: Display> + Display + PartialEq + Send + Sync + 'static,
    {
        self.value(move |link| link.parsed(name), move |link, value: &Option<T>| link.with_some(name, value.as_ref()))
    }

    /// A setting with a form of its own, which may take several parameters. It must be able to do without them.
    pub fn value<T: PartialEq + Send + Sync + 'static>(
        &mut self,
        read: impl Fn(&Link) -> Result<T, LinkError> + Send + Sync + 'static,
        write: impl Fn(Link, &T) -> Link + Send + Sync + 'static,
    ) -> RwSignal<T> {
        let setting = RwSignal::new(read(&self.view).unwrap_or_else(|_| panic!("a view's bare link is good")));
        self.tie(setting, move |link, _| read(link), write);
        setting
    }

    /// Takes in a state that holds more than its link does, such as a game with its score. `read` is given that state.
    pub fn tie<T: PartialEq + Send + Sync + 'static>(
        &mut self,
        state: RwSignal<T>,
        read: impl Fn(&Link, &T) -> Result<T, LinkError> + Send + Sync + 'static,
        write: impl Fn(Link, &T) -> Link + Send + Sync + 'static,
    ) {
        self.readers.push(Box::new(move |link| {
            let new = read(link, &state.read())?;
            Ok(Box::new(move || {
                if *state.read() != new {
                    state.set(new);
                }
            }))
        }));
        self.writers.push(Box::new(move |link| write(link, &state.read())));
    }

    /// Makes a change a history entry if `is_new_entry` holds for the links before and after it.
    pub fn push_when(&mut self, is_new_entry: fn(&Link, &Link) -> bool) {
        self.is_new_entry = is_new_entry;
    }

    /// Leaves every parameter out while all are as they began. Call it after the last is declared.
    pub fn bare_while_usual(&mut self) {
        self.usual = Some(untrack(|| self.link()));
    }

    fn follow(mut self) -> Signal<Link> {
        // A link that an older version left behind may be refused, and the usual settings then stand.
        untrack(|| _ = self.open(&use_router().last_of_view(self.view.clone())));
        let params = RwSignal::new(self);
        use_address(params);
        Signal::derive(move || params.read().link())
    }
}

impl Linked for Params {
    fn link(&self) -> Link {
        let link = self.writers.iter().fold(self.view.clone(), |link, write| write(link));
        if self.usual.as_ref() == Some(&link) { self.view.clone() } else { link }
    }

    fn open(&mut self, link: &Link) -> Result<(), LinkError> {
        let changes: Vec<_> = self.readers.iter().map(|read| read(link)).collect::<Result<_, _>>()?;
        changes.into_iter().for_each(|change| change());
        Ok(())
    }

    fn history(&self, before: &Link) -> History {
        if (self.is_new_entry)(before, &self.link()) { History::Push } else { History::Replace }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::Screen, *};

    #[test]
    fn a_link_sets_every_setting_or_none() {
        let (mut params, (cards, cut)) = Params::new(Link::to(Screen::Mixing), |params| {
            (params.number("cards", Count::new("It", 2, 99), 52), params.flag("cut"))
        });
        let mut open = |link| (params.open(&Link::parse(link).unwrap()).is_ok(), cards.get(), cut.get());
        assert_eq!(open("#/mixing?cut=yes&cards=8"), (true, 8, true));
        assert_eq!(open("#/mixing?cards=9&cut=perhaps"), (false, 8, true));
        assert_eq!(open("#/mixing"), (true, 52, false));
        cut.set(true);
        assert_eq!(params.link().to_string(), "#/mixing?cards=52&cut=yes");
    }
}
