//! What the parts of the set-up share.

use leptos::prelude::*;

use crate::{
    form::Form,
    offer::{Obstacle, Offer},
    state::{Action, State},
};

#[derive(Clone, Copy)]
pub struct SetupForm {
    pub state: RwSignal<State>,
    pub form: Form,
    pub offer: Memo<Result<Offer, Obstacle>>,
}

pub fn provide_setup() -> SetupForm {
    let state = expect_context::<RwSignal<State>>();
    let setup = SetupForm { state, form: Form::default(), offer: Memo::new(move |_| Offer::of(&state.read())) };
    provide_context(setup);
    setup
}

pub fn use_setup() -> SetupForm {
    expect_context()
}

impl SetupForm {
    pub fn act(self, action: Action) {
        self.state.write().apply(action);
    }
}
