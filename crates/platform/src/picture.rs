//! Pictures: showing the worker's pixels, decoding what people open, and the gestures of a viewer.

mod gestures;
mod photo;

pub use gestures::{Gesture, use_gestures};
pub use photo::Photo;
use shuffle_worker::patterns::{Align, Labelled, Sheet};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

/// Puts a sheet on a canvas, pixel for pixel, first giving the canvas the sheet's size.
pub fn show(canvas: &HtmlCanvasElement, sheet: &Sheet, words: fn(Labelled) -> String) -> Option<()> {
    let [width, height] = sheet.size;
    if [canvas.width(), canvas.height()] != sheet.size {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&sheet.pixels), width).ok()?;
    context.put_image_data(&pixels, 0.0, sheet.top.into()).ok()?;
    for label in &sheet.labels {
        context.set_font(&format!("{}px system-ui, sans-serif", sheet.type_size));
        context.set_fill_style_str("#eee8d8");
        context.set_text_baseline("middle");
        context.set_text_align(match label.align {
            Align::Left => "left",
            Align::Centre => "center",
            Align::Right => "right",
        });
        context.fill_text(&words(label.subject), label.at[0].into(), label.at[1].into()).ok()?;
    }
    Some(())
}

/// Frees a canvas's pixels now, rather than when it is collected.
pub fn release(canvas: &HtmlCanvasElement) {
    canvas.set_width(0);
}
