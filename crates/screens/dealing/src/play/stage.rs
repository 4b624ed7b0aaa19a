//! What the player looks at.

use leptos::prelude::*;
use shuffle_core::dealing::Mat;
use widgets::{Button, Look};

use super::{
    board,
    call_picker::CallPicker,
    caller::{Caller, use_caller},
    ending::{Ending, Message},
    face_up,
    queue::{CallsAndMat, Page},
    repair::Repair,
    state::{Action, Scene, State},
    words,
};
use crate::pictures::{GatherFilm, LayoutPicture, Spread};

#[component]
pub fn Stage() -> impl IntoView {
    let caller = use_caller();
    // The views of calls follow the deal themselves, so a scene is built again only for another plan or pass.
    let scene = caller.memo(|state| {
        let scene = match state.scene() {
            Scene::Call(_) => Scene::CountIn,
            Scene::Page(_) => Scene::Page(0..0),
            scene => scene,
        };
        (scene, state.progress.revision, state.progress.deal.passes_done())
    });
    let class = caller.memo(|state| {
        let layout = match state.scene() {
            Scene::Call(_) | Scene::CountIn if state.is_streaming() => "streaming",
            Scene::Call(_) | Scene::CountIn => "stepping",
            Scene::Page(_) | Scene::Doubt(_) | Scene::Chart | Scene::Covered => "",
            _ => "telling",
        };
        format!("deal-scene {layout}")
    });
    view! { <div class=class>{move || parts(caller, scene.get().0, &caller.state.read_untracked())}</div> }
}

fn parts(caller: Caller, scene: Scene, state: &State) -> AnyView {
    let (progress, deal) = (&state.progress, &state.progress.deal);
    let mend = move |repair| move || caller.mend(repair);
    match scene {
        Scene::Call(_) | Scene::CountIn => {
            let spread = Spread::in_use(progress);
            view! { <CallsAndMat spread /> }.into_any()
        }
        Scene::Page(_) => {
            let mat = Spread::in_use(progress).mat;
            view! { <Page mat /> }.into_any()
        }
        Scene::Chart => face_up::tapped(),
        Scene::Doubt(cards) => {
            view! { <CallPicker cards on_pick=move |dealt| caller.act(Action::Answer(dealt)) /> }.into_any()
        }
        Scene::Move => {
            let text = words::card_to_move(progress, Mat::label);
            view! {
                <Message title=words::MOVE_THE_CARD text>
                    <Button label="I have moved it" look=Look::Primary once=true on_click=mend(Repair::Moved(true)) />
                    <Button label="Leave it there" once=true on_click=mend(Repair::Moved(false)) />
                </Message>
            }
            .into_any()
        }
        Scene::Gather => {
            let (mat, heights, left) =
                (Spread::in_use(progress).mat, deal.heights(deal.dealt()), words::left_lying(deal));
            let piles = mat.piles().filter(|&pile| heights[pile.index()] > 0 && Some(pile) != left).collect();
            let (text, rest) = (words::gather(deal, left, Mat::label), deal.rest());
            view! {
                <Message title="Gather" text />
                <GatherFilm mat piles rest />
            }
            .into_any()
        }
        Scene::OutOfCalls => {
            let text = words::out_of_calls(deal);
            view! {
                <Message title=words::OUT_OF_CALLS text>
                    <Button label="I have more cards" look=Look::Primary on_click=mend(Repair::CallMore) />
                </Message>
            }
            .into_any()
        }
        Scene::Swap => {
            let (text, spread) = (progress.team().map(words::swap), progress.team().and_then(Spread::shared_out));
            view! {
                <Message title="Swap piles" text=text.unwrap_or_default() />
                {spread.map(|spread| view! { <LayoutPicture spread /> })}
            }
            .into_any()
        }
        Scene::Lost if progress.has_tapped_piles() => view! {
            <Message title=words::FIND_YOUR_PLACE text=words::TAPS_NOT_SAVED>
                <Button label="Begin again" look=Look::Primary once=true on_click=mend(Repair::BeginAgain) />
            </Message>
        }
        .into_any(),
        Scene::Lost => {
            let first = usize::from(progress.is_face_up());
            let passes = if deal.is_uncounted() { 1 } else { deal.passes().len() };
            let pass = move |pass: usize| {
                view! { <Button label=format!("Pass {}", pass + 1) look=Look::Primary on_click=move || caller.act(Action::FindIn(pass)) /> }
            };
            view! { <Message title=words::FIND_YOUR_PLACE text=words::PLACE_NOT_SAVED>{(first..passes).map(pass).collect_view()}</Message> }.into_any()
        }
        Scene::Done if progress.board().is_some() => board::ending(),
        Scene::Done => view! { <Ending /> }.into_any(),
        Scene::Covered => ().into_any(),
    }
}
