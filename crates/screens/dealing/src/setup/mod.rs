//! The set-up: the deck, what the player wants of it, and on what layout.

mod context;
mod deck_size;
mod invitation;
mod layout;
mod lesson;
mod named_decks;
mod orders;
mod own_mat;
mod packs;
mod wishes;
mod words;

use context::{Desk, use_desk};
use deck_size::DeckSize;
use invitation::{Invitation, Players};
use layout::OfferedLayout;
use leptos::{either::EitherOf5, prelude::*};
use lesson::Lesson;
use named_decks::NamedDecks;
use orders::Orders;
use own_mat::OwnMat;
use packs::Packs;
use platform::random;
use shuffle_core::dealing::Goal;
use store::Stored;
use widgets::{Alert, Button, Feedback, FeedbackLine, Look, icon};
use wishes::Wishes;

use super::{
    form::Number,
    offer::Offer,
    saved::Current,
    settings::Settings,
    state::{Action, View, Wish},
    waiting::GiveUpDialog,
};

#[component]
pub fn Setup() -> impl IntoView {
    let desk = context::provide_desk();
    let Desk { state, form, offer } = desk;
    let wish = Memo::new(move |_| state.read().wish);
    // The list of sections shows it under its own field.
    let obstacle =
        move || offer.read().as_ref().err().filter(|_| !state.read().uses_sections()).map(ToString::to_string);
    let top = move || {
        let (value, on_change) = (move || state.read().top, move |top| desk.act(Action::Top(top)));
        view! { <Number form label="How many on top" limits=Goal::TOP value on_change /> }
    };
    view! {
        <div class="deal-title">
            <h1>"Soft Shuffle"</h1>
            <p class="lede">{move || words::lede(wish.get())}</p>
        </div>
        <div class="deal-setup">
            <div class="panel stack deal-form">
                <DeckSize />
                <Wishes />
                {move || match wish.get() {
                    Wish::All => EitherOf5::A(()),
                    Wish::Top => EitherOf5::B(top()),
                    Wish::Hands => EitherOf5::C(view! { <Packs /> }),
                    Wish::Together => EitherOf5::D(view! { <Players /> }),
                    Wish::Arrange => EitherOf5::E(view! { <Orders /> }),
                }}
                <Alert message=obstacle />
                <Show when=move || wish.get() == Wish::Together && state.read().seat() == Some(1)>
                    <p class="hint">"Before you start, let the others open the invitation."</p>
                </Show>
                <Start />
            </div>
            <Show when=move || wish.get() == Wish::Together fallback=OfferedLayout>
                <Invitation />
            </Show>
            <div class="stack deal-extras">
                <OwnMat />
                <NamedDecks />
            </div>
        </div>
        <Lesson />
    }
}

#[component]
fn Start() -> impl IntoView {
    let desk = use_desk();
    let (current, settings) = (Stored::<Current>::open(), Stored::<Settings>::open());
    let (feedback, confirming) = (Feedback::default(), RwSignal::new(false));
    let without_mat = Memo::new(move |_| Offer::without_mat(&desk.state.read()));
    let begin = move || {
        confirming.set(false);
        let state = without_mat.get().unwrap_or_else(|| desk.state.get());
        let sitting = match Offer::of(&state).and_then(|offer| offer.begin(&state, &mut random::system())) {
            Ok(sitting) => sitting,
            Err(why) => return feedback.fail(why),
        };
        let (mat, keeps_mat) = (sitting.deal.layout().own_mat(), without_mat.read().is_some());
        current.update(|current| {
            let worth_keeping = current.0.take().filter(|earlier| !earlier.is_finished());
            current.0 = Some(sitting.replacing(worth_keeping));
        });
        settings.update(|settings| {
            if !keeps_mat {
                settings.mat = mat;
            }
            if !state.is_uncounted() {
                settings.cards = state.size() as u32;
            }
        });
        desk.act(Action::Show(View::Now));
    };
    let start = move || {
        if desk.form.is_good() && (desk.offer.read().is_ok() || without_mat.read().is_some()) {
            if current.with(|current| current.unfinished().is_some()) { confirming.set(true) } else { begin() }
        }
    };
    let label = move || String::from(if without_mat.read().is_some() { "Start without the mat" } else { "Start" });
    view! {
        <Button label look=Look::Primary icon=icon::PLAY class="deal-start" on_click=start />
        <FeedbackLine feedback />
        <GiveUpDialog open=confirming label="Give it up and deal afresh" on_confirm=begin />
    }
}
