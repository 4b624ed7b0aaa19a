//! Giving the focus in the next frame, when the view has been built and any dialog has opened or closed.

use leptos::{html::ElementType, prelude::*, wasm_bindgen::JsCast, web_sys::HtmlElement};

/// A label passes it to its field.
pub fn soon<E: ElementType<Output: JsCast + Clone> + 'static>(node: NodeRef<E>) {
    let give = |element: E::Output| _ = element.unchecked_ref::<HtmlElement>().focus();
    request_animation_frame(move || _ = node.try_get_untracked().flatten().map(give));
}
