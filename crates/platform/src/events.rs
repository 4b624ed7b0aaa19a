//! Listeners that last as long as the calling component. The code that attaches them is compiled once.

use leptos::{
    ev::{self, EventDescriptor},
    html::ElementType,
    prelude::*,
};
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

type Handler = Box<dyn FnMut(Event)>;

pub fn listen<E>(target: impl Into<EventTarget>, event: E, handler: impl FnMut(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    attach(target.into(), &event.name(), untyped(handler), false);
}

/// Hears an event before anything on the page does.
pub fn intercept<E: EventDescriptor<EventType: JsCast>>(event: E, handler: impl FnMut(E::EventType) + 'static) {
    attach(window().into(), &event.name(), untyped(handler), true);
}

/// Listens to an element from when it is there.
pub fn listen_to<N, E>(node: NodeRef<N>, event: E, handler: impl FnMut(E::EventType) + 'static)
where
    N: ElementType<Output: JsCast + Clone> + 'static,
    E: EventDescriptor<EventType: JsCast>,
{
    attach_to(node, event.name().into(), untyped(handler));
}

fn untyped<T: JsCast>(mut handler: impl FnMut(T) + 'static) -> Handler {
    Box::new(move |event| handler(event.unchecked_into()))
}

fn attach(target: EventTarget, name: &str, handler: Handler, capture: bool) {
    // No listener is passive: an iPhone heeds a prevented `touchmove` only then.
    let options = UseEventListenerOptions::default().passive(false).capture(capture);
    _ = use_event_listener_with_options(target, ev::Custom::new(name.to_owned()), handler, options);
}

fn attach_to<N: ElementType<Output: JsCast + Clone> + 'static>(node: NodeRef<N>, name: String, handler: Handler) {
    node.on_load(move |element| attach(element.unchecked_into(), &name, handler, false));
}
