//! Half-typed is not typed: when a field's text counts as finished.

use leptos::{ev, prelude::*};
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use platform::{element, events::intercept};

/// How long after the last key a text counts as typed.
const PAUSE_MS: f64 = 600.0;

/// Controls that act on a click, some time after they are pressed.
const CLICKED: &str = "a, button, input, label, summary, textarea";
/// Those among them, or within them, that act as soon as they are pressed.
const ACTS_AT_ONCE: &str = "select, [type=range]";

/// A press of a control, made while the text was unfinished. Taking the text could change or move that control,
/// so it waits for the click.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Down,
    Lifted,
}

#[derive(Clone, Copy)]
pub struct Typing {
    under_way: RwSignal<bool>,
    press: StoredValue<Option<Press>>,
    finish: Callback<()>,
    finish_after_pause: Callback<()>,
}

/// Runs `take` once the typing pauses, something is tapped, or the field calls [`Typing::finish`].
/// It runs before a tapped control acts, but never between that control's press and its click.
pub fn use_typing(take: impl Fn() + Send + Sync + 'static) -> Typing {
    watch_typing(take.into())
}

fn watch_typing(take: Callback<()>) -> Typing {
    let (under_way, press) = (RwSignal::new(false), StoredValue::new(None));
    let finish = move || {
        press.try_set_value(None);
        if under_way.try_get_untracked() == Some(true) {
            under_way.set(false);
            take.run(());
        }
    };
    let paused = move |()| {
        if press.try_get_value().flatten() != Some(Press::Down) {
            finish();
        }
    };
    let UseTimeoutFnReturn { start, .. } = use_timeout_fn(paused, PAUSE_MS);
    let finish_after_pause = Callback::new(start);
    // On an iPhone, a tap on a button does not take the focus from the field.
    intercept(ev::pointerdown, move |down| {
        let is_clicked = element::is_within(&down, CLICKED) && !element::is_within(&down, ACTS_AT_ONCE);
        if is_clicked && down.button() == 0 && under_way.get_untracked() {
            press.set_value(Some(Press::Down));
        } else {
            finish();
        }
    });
    // A press that ends elsewhere may have no click.
    intercept(ev::pointerup, move |_| {
        if press.get_value().is_some() {
            press.set_value(Some(Press::Lifted));
            finish_after_pause.run(());
        }
    });
    intercept(ev::pointercancel, move |_| finish());
    intercept(ev::click, move |_| finish());
    Typing { under_way, press, finish: finish.into(), finish_after_pause }
}

impl Typing {
    /// Notes that the text has changed.
    pub fn go_on(self) {
        self.under_way.set(true);
        self.press.set_value(None);
        self.finish_after_pause.run(());
    }

    /// A field that is being removed has a last change event, after its component has gone.
    pub fn finish(self) {
        if self.press.try_get_value() == Some(None) {
            self.finish.run(());
        }
    }

    /// The message to show for `fault`. It goes as soon as the text is good, but a new one waits for the typing to end.
    pub fn problem(self, fault: impl Fn() -> Option<String> + Send + Sync + 'static) -> Memo<Option<String>> {
        Memo::new(move |shown: Option<&Option<String>>| match fault() {
            Some(_) if self.under_way.get() => shown.cloned().flatten(),
            fault => fault,
        })
    }
}
