//! Views whose code is fetched when they are first shown.

use std::{pin::Pin, time::Duration};

use futures::FutureExt;
use leptos::{either::Either, prelude::*, task::spawn_local};
use platform::page;

use super::button::Button;

/// How long a part may take before the user is told.
const PATIENCE: Duration = Duration::from_secs(10);

/// Declares a function that gives a view, and names the part of the site that holds its code.
///
/// A part is named `screen` or `screen_view`, after the address that needs it, so that it is fetched with the page.
/// Without the feature `split` this is a plain function.
///
/// ```ignore
/// widgets::lazy! { mixing_lab, fn lab(cards: usize) { view! { <Lab cards /> } } }
/// ```
#[cfg(feature = "split")]
#[macro_export]
macro_rules! lazy {
    ($part:ident, $(#[$doc:meta])* $vis:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $body:block) => {
        $(#[$doc])*
        $vis fn $name($($argument: $kind),*) -> ::leptos::prelude::AnyView {
            use ::leptos::{prelude::{AnyView, IntoAny}, wasm_split};

            #[wasm_split::wasm_split($part, wasm_split_path = ::leptos::wasm_split, fallible)]
            fn $name() -> Result<fn($($kind),*) -> AnyView, wasm_split::SplitLoaderError> {
                Ok(|$($argument),*| $body.into_any())
            }

            $crate::lazy::when_loaded(Box::pin(async move {
                let view = $name().await.ok()?;
                Some(Box::new(move || view($($argument),*)) as $crate::lazy::Loaded)
            }))
        }
    };
}

#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! lazy {
    ($part:ident, $(#[$doc:meta])* $vis:vis fn $name:ident($($argument:ident: $kind:ty),* $(,)?) $body:block) => {
        $(#[$doc])*
        $vis fn $name($($argument: $kind),*) -> ::leptos::prelude::AnyView {
            ::leptos::prelude::untrack(|| ::leptos::prelude::IntoAny::into_any($body))
        }
    };
}

/// Makes a view whose code is here.
pub type Loaded = Box<dyn FnOnce() -> AnyView>;

/// The view, at once if its code is here. Until then, or if it does not come, a line that says so.
pub fn when_loaded(mut load: Pin<Box<dyn Future<Output = Option<Loaded>>>>) -> AnyView {
    let at_once = load.as_mut().now_or_never();
    if let Some(Some(view)) = at_once {
        return untrack(view);
    }
    let (loaded, is_late) = (StoredValue::new_local(None::<Loaded>), RwSignal::new(at_once.is_some()));
    let arrived = Trigger::new();
    if at_once.is_none() {
        set_timeout(move || _ = is_late.try_set(true), PATIENCE);
        spawn_local(async move {
            match load.await {
                Some(view) => {
                    loaded.try_update_value(|loaded| *loaded = Some(view)).into_iter().for_each(|()| arrived.notify())
                }
                None => _ = is_late.try_set(true),
            }
        });
    }
    let show = move || {
        arrived.track();
        let view = loaded.write_value().take();
        view.map_or_else(|| view! { <Waiting is_late /> }.into_any(), untrack)
    };
    show.into_any()
}

#[component]
fn Waiting(is_late: RwSignal<bool>) -> impl IntoView {
    move || match is_late.get() {
        false => Either::Left(view! { <p class="hint loading-part" aria-busy="true">"Loading…"</p> }),
        true => Either::Right(view! {
            <div class="alert notice late-part">
                <p role="alert">"This part of Dovetail has not come. Your saved data is safe. Check the connection and reload."</p>
                <Button label="Reload" on_click=page::reload />
            </div>
        }),
    }
}
