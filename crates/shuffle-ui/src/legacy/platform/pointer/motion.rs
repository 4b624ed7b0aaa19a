//! Sends elements along paths. The browser runs the animation off the page's thread.

use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::Point;

#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &Object, duration: f64) -> Animation;

    pub type Animation;
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);
}

/// The CSS transform that puts an element at `point`.
pub fn translation(point: Point) -> String {
    format!("translate({}px,{}px)", point.x as i32, point.y as i32)
}

/// Takes the element with this id through `path`, easing in and out of each point.
pub fn travel(id: &str, path: &[Point], milliseconds: f64) -> Option<Animation> {
    let element: Animated = document().get_element_by_id(id)?.unchecked_into();
    let (keyframes, transforms) = (Object::new(), Array::new());
    for &point in path {
        transforms.push(&translation(point).into());
    }
    Reflect::set(&keyframes, &"transform".into(), &transforms).ok()?;
    Reflect::set(&keyframes, &"easing".into(), &"ease-in-out".into()).ok()?;
    Some(element.animate(&keyframes, milliseconds))
}

/// Sets attributes of the element with this id.
pub fn set_attributes<'a>(id: &str, attributes: impl Iterator<Item = (&'a str, &'a str)>) {
    if let Some(element) = document().get_element_by_id(id) {
        attributes.for_each(|(name, value)| _ = element.set_attribute(name, value));
    }
}

/// Sets one property in the style of the element with this id.
pub fn set_style(id: &str, property: &str, value: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        _ = web_sys::HtmlElement::style(element.unchecked_ref()).set_property(property, value);
    }
}
