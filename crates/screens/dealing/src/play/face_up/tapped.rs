//! The card that was tapped, and where it goes.

use leptos::prelude::*;
use widgets::CardLabel;

use crate::{
    pictures::{LayoutPicture, MatGrid, Space, Spread, Tile},
    play::{caller::use_caller, state::Remark, words::SAME_CARD},
};

#[component]
pub fn Tapped() -> impl IntoView {
    let caller = use_caller();
    let spread = Spread::in_use(&caller.state.read_untracked().progress);
    let (mat, turn) = (spread.mat, caller.memo(|state| state.turn as usize));
    let called = move || {
        let (is_odd, state) = (turn.get() % 2 == 1, caller.state.read_untracked());
        let at = state.present().next().filter(|_| state.remark.is_none())?;
        let note = String::from(if state.same_card { SAME_CARD } else { "" });
        Some((state.progress.face(at)?, state.progress.deal.calls()[at], note, is_odd))
    };
    let call = move || match called() {
        Some((card, pile, note, is_odd)) => view! { <Tile mat pile note is_odd><CardLabel card /></Tile> }.into_any(),
        None => {
            let (word, card) = match caller.state.read_untracked().remark {
                Some(Remark::Stranger(card)) => ("Put aside", Some(card)),
                Some(Remark::Again(card)) => ("Seen before", Some(card)),
                Some(Remark::TakenBack(card, _)) => ("Taken back", Some(card)),
                None => ("Which card?", None),
            };
            view! { <div class="deal-tile bare"><b>{word}</b> {card.map(|card| view! { <CardLabel card /> })}</div> }
                .into_any()
        }
    };
    let lit = move || called().map(|(_, pile, ..)| view! { <Space mat pile class="lit"><Tile mat pile /></Space> });
    view! {
        <div class="deal-tapped">{call}</div>
        <div class="deal-layer"><LayoutPicture spread bare=true /></div>
        <div class="deal-layer"><MatGrid mat>{lit}</MatGrid></div>
    }
}
