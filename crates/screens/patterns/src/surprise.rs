//! A fractal by chance.

use leptos::prelude::*;
use platform::{random, worker::Worker};
use rand::Rng;
use shuffle_worker::patterns::Surprise;
use widgets::{Button, Feedback, FeedbackLine, Look, icon};

use super::{state::State, trouble};

#[component]
pub fn SurpriseButton() -> impl IntoView {
    let State { settings, .. } = expect_context();
    let (worker, feedback) = (StoredValue::new_local(Worker::default()), Feedback::default());
    let surprise = move || {
        let job = Surprise { picture: settings.read().fractal, seed: random::system().next_u32() };
        trouble::ask(worker.get_value(), job, feedback, move |recipe| settings.write().fractal.recipe = recipe);
    };
    view! {
        <Button label="Surprise me" icon=icon::DICE look=Look::Primary class="pattern-surprise" on_click=surprise />
        <FeedbackLine feedback />
    }
}
