//! Canvases that stay sharp on dense screens.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Device pixels to a CSS pixel.
pub fn density() -> f64 {
    window().device_pixel_ratio()
}

/// A canvas that is not on the page, for downloads.
pub fn offscreen() -> Option<HtmlCanvasElement> {
    Some(document().create_element("canvas").ok()?.unchecked_into())
}

/// Clears `canvas` and gives it `density` pixels for each unit of `size`. The context draws in those units.
pub fn prepare(canvas: &HtmlCanvasElement, size: (f64, f64), density: f64) -> Option<CanvasRenderingContext2d> {
    let [width, height] = [size.0, size.1].map(|side| (side * density).round() as u32);
    // Setting the size, even to what it is, has the browser make a new surface and lay the page out.
    if (width, height) != (canvas.width(), canvas.height()) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0).ok()?;
    context.clear_rect(0.0, 0.0, size.0 + 1.0 / density, size.1 + 1.0 / density);
    Some(context)
}

/// The present red, green and blue of a design token that is written `#rrggbb`, such as `--ink`.
pub fn token(name: &str) -> [u8; 3] {
    let value = || {
        let style = window().get_computed_style(&document().document_element()?).ok()??;
        u32::from_str_radix(style.get_property_value(name).ok()?.trim().strip_prefix('#')?, 16).ok()
    };
    let [_, red, green, blue] = value().unwrap_or(0x80_80_80).to_be_bytes();
    [red, green, blue]
}
