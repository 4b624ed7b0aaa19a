//! What the player looks at.

use leptos::prelude::*;
use shuffle_core::dealing::Mat;
use widgets::{Button, Look};

use super::{
    call_picker::CallPicker,
    ending::{Ending, Message},
    game::use_game,
    queue::{CallsAndMat, Page},
    repair::Repair,
    state::{Action, Scene},
    words,
};
use crate::{
    pictures::{GatherFilm, LayoutPicture, Spread},
    words::summary,
};

#[component]
pub fn Stage() -> impl IntoView {
    let game = use_game();
    // The views of calls follow the deal themselves, so that the mat is not built again for each card.
    let scene = game.memo(|state| match state.scene() {
        Scene::Call(_) | Scene::CountIn => Scene::CountIn,
        Scene::Page(_) => Scene::Page(0..0),
        scene => scene,
    });
    let parts = move || match scene.get() {
        Scene::Call(_) | Scene::CountIn => view! { <CallsAndMat /> }.into_any(),
        Scene::Page(_) => view! { <Page /> }.into_any(),
        Scene::Doubt(cards) => {
            view! { <CallPicker cards on_pick=move |dealt| game.act(Action::Answer(dealt)) /> }.into_any()
        }
        Scene::Move => view! { <MoveCard /> }.into_any(),
        Scene::Gather => view! { <Gather /> }.into_any(),
        Scene::OutOfCalls => view! { <OutOfCalls /> }.into_any(),
        Scene::Swap => view! { <Swap /> }.into_any(),
        Scene::Done => view! { <Ending /> }.into_any(),
        Scene::Replaced => view! { <Replaced /> }.into_any(),
        Scene::Covered => ().into_any(),
    };
    view! { <div class="deal-scene">{parts}</div> }
}

#[component]
fn Gather() -> impl IntoView {
    let game = use_game();
    let text =
        game.memo(|state| words::gather(&state.sitting.deal, words::left_lying(&state.sitting.deal), Mat::label));
    let piles = game.memo(|state| {
        let (deal, mat) = (&state.sitting.deal, Spread::in_use(&state.sitting).mat);
        let (heights, left) = (deal.heights(deal.dealt()), words::left_lying(deal));
        (mat, mat.piles().filter(|&pile| heights[pile.index()] > 0 && Some(pile) != left).collect::<Vec<_>>())
    });
    view! {
        <Message title="Gather" text />
        <For each=move || [piles.get()] key=|(_, piles)| piles.clone() let:((mat, piles))>
            <GatherFilm mat piles rest=game.state.read_untracked().sitting.deal.rest() />
        </For>
    }
}

#[component]
fn MoveCard() -> impl IntoView {
    let game = use_game();
    let answer = move |is_moved| move || game.act(Action::Mend(Repair::Moved(is_moved)));
    view! {
        <Message title=words::MOVE_THE_CARD text=game.memo(|state| words::card_to_move(&state.sitting, Mat::label))>
            <Button label="I have moved it" look=Look::Primary once=true on_click=answer(true) />
            <Button label="Leave it there" once=true on_click=answer(false) />
        </Message>
    }
}

#[component]
fn OutOfCalls() -> impl IntoView {
    let game = use_game();
    view! {
        <Message title=words::OUT_OF_CALLS text=game.memo(|state| words::out_of_calls(&state.sitting.deal))>
            <Button label="I have more cards" look=Look::Primary on_click=move || game.act(Action::Mend(Repair::CallMore)) />
        </Message>
    }
}

#[component]
fn Swap() -> impl IntoView {
    let game = use_game();
    let spread = game.memo(|state| state.sitting.team().and_then(Spread::shared_out));
    view! {
        <Message title="Swap piles" text=game.memo(|state| state.sitting.team().map(words::swap).unwrap_or_default()) />
        {move || spread.get().map(|spread| view! { <LayoutPicture spread /> })}
    }
}

#[component]
fn Replaced() -> impl IntoView {
    let game = use_game();
    let text = game.memo(|state| {
        format!("Another tab or a restore has saved a different deal ({}). Only one is kept.", summary(state.saved()))
    });
    view! {
        <Message title=words::REPLACED text>
            <Button label="Go on with mine" look=Look::Primary on_click=move || game.act(Action::Switch(false)) />
            <Button label="Open the other" on_click=move || game.act(Action::Switch(true)) />
        </Message>
    }
}
