//! Sends elements along paths. The browser runs the animation off the page's thread.

use std::time::Duration;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::Point;

// web-sys has `animate` only among its unstable calls.
#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &Object, milliseconds: f64) -> Animation;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
    #[wasm_bindgen(method, setter = currentTime)]
    fn set_current_time(this: &Animation, milliseconds: f64);
}

/// The CSS transform that puts an element at `point`.
pub fn translation(point: Point) -> String {
    format!("translate({}px,{}px)", point.x as i32, point.y as i32)
}

/// An element on its way. Dropping this ends the journey.
pub struct Motion(Animation);

impl Motion {
    /// Takes the element through `path`, easing in and out of each point.
    pub fn along(element: &Element, path: &[Point], time: Duration) -> Self {
        let (keyframes, transforms) = (Object::new(), path.iter().map(|&point| JsValue::from(translation(point))));
        _ = Reflect::set(&keyframes, &"transform".into(), &transforms.collect::<Array>());
        _ = Reflect::set(&keyframes, &"easing".into(), &"ease-in-out".into());
        Self(element.unchecked_ref::<Animated>().animate(&keyframes, time.as_secs_f64() * 1000.0))
    }

    /// Skips the start of the journey.
    pub fn skip(&self, time: Duration) {
        self.0.set_current_time(time.as_secs_f64() * 1000.0);
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
