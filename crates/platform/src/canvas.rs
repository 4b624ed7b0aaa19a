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
    canvas.set_width((size.0 * density).round() as u32);
    canvas.set_height((size.1 * density).round() as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.scale(density, density).ok()?;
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
