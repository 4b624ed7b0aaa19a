//! A finished deal.

use leptos::prelude::*;
use platform::words::grouped;
use shuffle_core::{Count, dealing::Goal};
use widgets::Button;

use super::{advice::last_step, game::use_game, repair::Repair, state::Action};
use crate::{
    form::{Form, Number},
    pictures::{LayoutPicture, Spread},
    words,
};

/// An instruction that is not a call, with any buttons that go with it.
#[component]
pub fn Message(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="deal-message">
            <h2>{title}</h2>
            <p>{text}</p>
            {children.map(|children| view! { <div class="row">{children()}</div> })}
        </div>
    }
}

#[component]
pub fn Ending() -> impl IntoView {
    let game = use_game();
    let hands = game.memo(|state| state.sitting.is_of_hands().then(|| Spread::in_use(&state.sitting)));
    let more = game.memo(|state| match (state.sitting.deal.goal(), state.sitting.deal.unshuffled()) {
        (Goal::Top(top), rest @ 2..) => Some((top.min(rest) as u32, rest as u32)),
        _ => None,
    });
    let backs = || [(); 5].map(|()| view! { <svg viewBox="0 0 100 140"><use href="#card-back" /></svg> });
    view! {
        <Message title=game.memo(|state| words::result(&state.sitting)) text=game.memo(|state| last_step(&state.sitting)) />
        {move || match (hands.get(), more.get()) {
            (Some(spread), _) => view! { <LayoutPicture spread /> }.into_any(),
            (_, Some((usual, rest))) => view! { <SomeMore usual rest /> }.into_any(),
            _ => view! { <div class="deal-done" aria-hidden="true">{backs()}</div> }.into_any(),
        }}
    }
}

#[component]
fn SomeMore(usual: u32, rest: u32) -> impl IntoView {
    let (game, form, top) = (use_game(), Form::default(), RwSignal::new(usual));
    let start = move || {
        if form.is_good() {
            game.act(Action::Mend(Repair::SomeMore(top.get() as usize)));
        }
    };
    view! {
        <div class="stack deal-some-more">
            <p>"The other " {grouped(rest)} " lie underneath, unshuffled. If you need them, now or later, come back here."</p>
            <div class="row">
                <Number form label="How many more" limits=Count::new("The number of cards", 1, rest) value=top on_change=move |more| top.set(more) />
                <Button label="Shuffle some more" on_click=start />
            </div>
        </div>
    }
}
