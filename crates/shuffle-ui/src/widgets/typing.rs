//! Half-typed is not typed: when a field's text counts as finished.

use leptos::{ev, prelude::*};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};

/// How long after the last key a text counts as typed.
const PAUSE_MS: f64 = 600.0;

#[derive(Clone, Copy)]
pub struct Typing {
    under_way: RwSignal<bool>,
    finish: Callback<()>,
    finish_after_pause: Callback<()>,
}

/// Runs `take` once the typing pauses, something is tapped, or the field calls [`Typing::finish`].
pub fn use_typing(take: impl Fn() + Copy + Send + Sync + 'static) -> Typing {
    let under_way = RwSignal::new(false);
    let finish = move || {
        if under_way.try_get_untracked() == Some(true) {
            under_way.set(false);
            take();
        }
    };
    let UseTimeoutFnReturn { start, .. } = use_timeout_fn(move |()| finish(), PAUSE_MS);
    // On an iPhone, a tap on a button does not take the focus from the field.
    let first = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::pointerdown, move |_| finish(), first);
    Typing { under_way, finish: finish.into(), finish_after_pause: Callback::new(start) }
}

impl Typing {
    /// Notes that the text has changed.
    pub fn go_on(self) {
        self.under_way.set(true);
        self.finish_after_pause.run(());
    }

    /// A field that is being removed has a last change event, after its component has gone.
    pub fn finish(self) {
        self.finish.try_run(());
    }

    /// The message to show for `fault`. It goes as soon as the text is good, but a new one waits for the typing to end.
    pub fn problem(self, fault: impl Fn() -> Option<String> + Send + Sync + 'static) -> Memo<Option<String>> {
        Memo::new(move |shown: Option<&Option<String>>| match fault() {
            Some(_) if self.under_way.get() => shown.cloned().flatten(),
            fault => fault,
        })
    }
}
