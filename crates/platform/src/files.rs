//! Files and the clipboard: what people bring to the app and take from it.

use std::time::Duration;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
pub use web_sys::File;
use web_sys::{
    DomException, Event, FilePropertyBag, HtmlAnchorElement, HtmlCanvasElement, HtmlInputElement, ShareData, Url,
};

use super::page;
use crate::words::{grouped, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("{} is over the limit of {} kB.", quoted(.name), grouped(.most_bytes / 1000))]
    TooLarge { name: String, most_bytes: usize },
    #[error("{} could not be read.", quoted(.0))]
    Unreadable(String),
    #[error("This browser could not make a file of that size.")]
    NotMade,
    #[error("This browser did not take the file. Try again, or open Dovetail in the browser itself.")]
    NotSaved,
    #[error("This browser did not take the file. Try again, or open Dovetail in the browser itself.")]
    NeedsTap,
    #[error("This browser does not let the page copy. Select the text or the address, and copy it yourself.")]
    NotCopied,
}

pub fn text_file(name: &str, media_type: &str, text: &str) -> Result<File, FileError> {
    file(name, media_type, &text.into())
}

pub async fn png_file(name: &str, canvas: &HtmlCanvasElement) -> Result<File, FileError> {
    let encoded =
        Promise::new(&mut |resolve, reject| _ = canvas.to_blob(&resolve).map_err(|why| reject.call1(&why, &why)));
    let blob = JsFuture::from(encoded).await.ok().filter(JsValue::is_object).ok_or(FileError::NotMade)?;
    file(name, "image/png", &blob)
}

fn file(name: &str, media_type: &str, content: &JsValue) -> Result<File, FileError> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_blob_sequence_and_options(&Array::of1(content), name, &options).or(Err(FileError::NotMade))
}

/// Hands a file to the user. Downloads are unreliable from an iPhone's home screen, so there it is shared, which is
/// allowed only just after a tap.
pub async fn save(file: &File) -> Result<(), FileError> {
    if page::is_on_ios_home_screen() && Reflect::has(&window().navigator(), &"share".into()) == Ok(true) {
        share(file).await
    } else {
        download(file).or(Err(FileError::NotSaved))
    }
}

async fn share(file: &File) -> Result<(), FileError> {
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    let Err(why) = JsFuture::from(window().navigator().share_with_data(&data)).await else { return Ok(()) };
    match why.dyn_ref::<DomException>().map(DomException::name).as_deref() {
        // Closing the sheet is the user's choice, and no failure.
        Some("AbortError") => Ok(()),
        Some("NotAllowedError") => Err(FileError::NeedsTap),
        _ => Err(FileError::NotSaved),
    }
}

fn download(file: &File) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(file)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(&file.name());
    anchor.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_secs(60));
    Ok(())
}

/// The file that a file input's change event chose. The input is cleared, so the same file can be chosen again.
pub fn chosen(change: &Event) -> Option<File> {
    let input = event_target::<HtmlInputElement>(change);
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn check_size(file: &File, most_bytes: usize) -> Result<(), FileError> {
    if file.size() > most_bytes as f64 { Err(FileError::TooLarge { name: file.name(), most_bytes }) } else { Ok(()) }
}

/// Reads a file as UTF-8 text.
pub async fn read_text(file: &File, most_bytes: usize) -> Result<String, FileError> {
    check_size(file, most_bytes)?;
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| FileError::Unreadable(file.name()))
}

/// There is no clipboard over plain HTTP.
pub async fn copy(text: &str) -> Result<(), FileError> {
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"clipboard".into()) != Ok(true) {
        return Err(FileError::NotCopied);
    }
    JsFuture::from(navigator.clipboard().write_text(text)).await.map(drop).or(Err(FileError::NotCopied))
}
