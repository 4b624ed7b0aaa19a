//! Files and the clipboard: what people bring to the app and take from it.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
pub use web_sys::File;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlAnchorElement, HtmlCanvasElement, HtmlInputElement, Url};

pub fn download_text(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options) {
        download(name, &blob);
    }
}

pub fn download_png(name: String, canvas: &HtmlCanvasElement) {
    let save = Closure::once_into_js(move |blob: Option<Blob>| match blob {
        Some(blob) => download(&name, &blob),
        None => crate::legacy::notices::report("This browser could not make a picture of that size.".into()),
    });
    _ = canvas.to_blob(save.unchecked_ref());
}

fn download(name: &str, blob: &Blob) {
    let (Ok(address), Ok(anchor)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return;
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(60));
}

/// The file that a file input's change event chose. The input is cleared, so the same file can be chosen again.
pub fn chosen(change: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(change);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Reads a file as UTF-8 text, or says why it cannot.
pub fn read_text(file: &File, most_bytes: usize, done: impl FnOnce(Result<String, String>) + 'static) {
    let name = file.name();
    if file.size() > most_bytes as f64 {
        let limit = shuffle_core::Count::grouped(most_bytes as u128 / 1000);
        return done(Err(format!("“{name}” is over the limit of {limit} kB.")));
    }
    settle(file.text(), move |text| {
        done(text.and_then(|text| text.as_string()).ok_or_else(|| format!("“{name}” could not be read.")));
    });
}

/// Copies `text`, and tells `done` whether that worked. There is no clipboard over plain HTTP.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"clipboard".into()) == Ok(true) {
        settle(navigator.clipboard().write_text(text), move |result| done(result.is_some()));
    } else {
        done(false);
    }
}

/// Calls `done` with a promise's value, or with nothing if it fails.
pub(super) fn settle(promise: Promise, done: impl FnOnce(Option<JsValue>) + 'static) {
    fn wait(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
        wasm_bindgen_futures::spawn_local(async { done(wasm_bindgen_futures::JsFuture::from(promise).await.ok()) });
    }
    wait(promise, Box::new(done));
}
