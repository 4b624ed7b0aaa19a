//! The user's own picture, decoded by the browser.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::canvas;

const MOST_MEGABYTES: u32 = 40;
const MOST_MEGAPIXELS: u32 = 52;

/// Why a file is refused, as the end of a sentence that begins with its name.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum PhotoError {
    #[error("is too large: the limit is {MOST_MEGABYTES} MB")]
    TooManyBytes,
    #[error("is too large: it has {0} × {1} pixels, and the limit is {MOST_MEGAPIXELS} million")]
    TooManyPixels(u32, u32),
    #[error("is not a picture that this browser can read. Try a PNG or a JPEG")]
    Unreadable,
}

/// The middle square of a picture, on white.
#[derive(Clone, PartialEq)]
pub struct Photo(HtmlCanvasElement);

impl Photo {
    /// Reads a file, keeping at most `side` pixels a side.
    pub async fn open(file: &File, side: u32) -> Result<Self, PhotoError> {
        if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
            return Err(PhotoError::TooManyBytes);
        }
        let image = HtmlImageElement::new().or(Err(PhotoError::Unreadable))?;
        let address = Url::create_object_url_with_blob(file).or(Err(PhotoError::Unreadable))?;
        image.set_src(&address);
        // An image knows its size once it has loaded, and is not decoded until it is drawn.
        let settled = Promise::new(&mut |settle, _| {
            image.set_onload(Some(&settle));
            image.set_onerror(Some(&settle));
        });
        _ = JsFuture::from(settled).await;
        _ = Url::revoke_object_url(&address);
        let (width, height) = (image.natural_width(), image.natural_height());
        if width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000 {
            return Err(PhotoError::TooManyPixels(width, height));
        }
        Self::crop(&image, side).ok_or(PhotoError::Unreadable)
    }

    /// The red, green, blue and opacity of each pixel, at `side` pixels a side.
    pub fn pixels(&self, side: u32) -> Option<Vec<u8>> {
        let side = f64::from(side);
        let context = canvas::prepare(&canvas::offscreen()?, (side, side), 1.0)?;
        smooth(&context);
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&self.0, 0.0, 0.0, side, side).ok()?;
        Some(context.get_image_data(0.0, 0.0, side, side).ok()?.data().0)
    }

    fn crop(image: &HtmlImageElement, most: u32) -> Option<Self> {
        let shorter = image.natural_width().min(image.natural_height());
        if shorter == 0 {
            return None;
        }
        let side = f64::from(shorter.min(most));
        let [width, height] =
            [image.natural_width(), image.natural_height()].map(|length| f64::from(length) * side / f64::from(shorter));
        let square = canvas::offscreen()?;
        let context = canvas::prepare(&square, (side, side), 1.0)?;
        context.set_fill_style_str("#fff");
        context.fill_rect(0.0, 0.0, side, side);
        smooth(&context);
        let (left, top) = ((side - width) / 2.0, (side - height) / 2.0);
        context.draw_image_with_html_image_element_and_dw_and_dh(image, left, top, width, height).ok()?;
        Some(Self(square))
    }
}

/// Asks for every pixel to count when a picture is reduced. web-sys has no setter for this.
fn smooth(context: &JsValue) {
    _ = js_sys::Reflect::set(context, &"imageSmoothingQuality".into(), &"high".into());
}
