//! What the parts of the set-up share.

use leptos::prelude::*;

use crate::{
    form::Form,
    offer::{Obstacle, Offer},
    state::{Action, State},
};

#[derive(Clone, Copy)]
pub struct Desk {
    pub state: RwSignal<State>,
    pub form: Form,
    pub offer: Memo<Result<Offer, Obstacle>>,
}

pub fn provide_desk() -> Desk {
    let state = expect_context::<RwSignal<State>>();
    let desk = Desk { state, form: Form::default(), offer: Memo::new(move |_| Offer::of(&state.read())) };
    provide_context(desk);
    desk
}

pub fn use_desk() -> Desk {
    expect_context()
}

impl Desk {
    pub fn act(self, action: Action) {
        self.state.write().apply(action);
    }
}
