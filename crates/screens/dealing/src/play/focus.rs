//! Keeps the focus on whatever the space bar should press, or else on what has to be read.

use leptos::{html::ElementType, prelude::*, wasm_bindgen::JsCast};
use platform::element;

use super::{
    caller::use_caller,
    state::{Panel, Scene, State},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Heading,
    Question,
    LastCard,
    Next,
}

fn wanted(state: &State) -> Option<Focus> {
    match state.question() {
        _ if state.panel == Some(Panel::LastCard) && state.last_calls().is_some() => Some(Focus::LastCard),
        _ if state.panel.is_some() => None,
        Some(_) if !state.can_go_next() => Some(Focus::Question),
        _ if matches!(state.scene(), Scene::Move | Scene::Done | Scene::Lost) => Some(Focus::Heading),
        _ if state.progress.awaits_faces() => Some(Focus::Heading),
        _ => Some(Focus::Next),
    }
}

/// The element that takes the focus when it comes to be wanted, and takes it back from an answer that has gone.
pub fn use_focus<E: ElementType<Output: JsCast + Clone> + 'static>(own: Focus) -> NodeRef<E> {
    let (node, turn) = (NodeRef::<E>::new(), use_caller().memo(|state| (wanted(state), state.question().is_some())));
    Effect::new(move || {
        if node.get().is_some() && turn.get().0 == Some(own) {
            element::focus_soon(node);
        }
    });
    node
}
