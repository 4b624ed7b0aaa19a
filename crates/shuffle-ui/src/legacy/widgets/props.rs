//! Type-erased properties, so that a closure passed to a widget adds its body to the bundle and little else.

use std::sync::Arc;

use leptos::prelude::*;

use crate::legacy::{platform::page, reactive::memo};

/// A value that may change: a closure that reads signals.
pub struct Live<T>(Arc<dyn Fn() -> T + Send + Sync>);

impl<T> Live<T> {
    pub fn get(&self) -> T {
        (self.0)()
    }
}

impl<T> Clone for Live<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Live<T> {
    fn from(read: F) -> Self {
        Self(Arc::new(read))
    }
}

/// Words that are fixed or that change.
pub type Text = Live<String>;

impl From<String> for Text {
    fn from(text: String) -> Self {
        (move || text.clone()).into()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// What a control does with the value that the user gave it.
pub struct Handler<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T> Handler<T> {
    pub fn run(&self, value: T) {
        (self.0)(value);
    }
}

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn(T) + Send + Sync + 'static> From<F> for Handler<T> {
    fn from(handle: F) -> Self {
        Self(Arc::new(handle))
    }
}

/// A part of the page that is built afresh when a signal that `build` reads changes.
pub fn dynamic(build: impl Into<Live<AnyView>>) -> AnyView {
    fn erased(build: Live<AnyView>) -> AnyView {
        (move || build.get()).into_any()
    }
    erased(build.into())
}

/// A part low on the page, which is built after the rest has been painted.
pub fn later(build: Live<AnyView>) -> AnyView {
    let ready = RwSignal::new(false);
    page::after_paint(Box::new(move || _ = ready.try_set(true)));
    dynamic(move || if ready.get() { untrack(|| build.get()) } else { ().into_any() })
}

/// Shows its children while `when` holds. They are built when it turns true, not each time it is checked.
#[component]
pub fn When(#[prop(into)] when: Live<bool>, children: ChildrenFn) -> impl IntoView {
    let holds = memo(move || when.get());
    dynamic(move || if holds.get() { untrack(|| children()) } else { ().into_any() })
}
