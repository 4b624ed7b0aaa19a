//! Finding the player's true place by the heights of the piles.

use leptos::{either::Either, prelude::*};
use platform::words::{counted, grouped};
use shuffle_core::{Count, dealing::Pile};
use store::deal_settings::Settings;
use widgets::{Button, Fold, Form, Look, NumberField};

use super::{
    call_picker::CallPicker,
    caller::{While, use_caller},
    focus::{Focus, use_focus},
    question::Asking,
    repair::Repair,
    state::{Action, State},
};
use crate::pictures::{MatGrid, Spread, Tile};

#[component]
pub fn CheckPiles() -> impl IntoView {
    let (caller, form, chosen) = (use_caller(), Form::default(), RwSignal::new(None));
    if !caller.state.read_untracked().progress.has_piles() {
        return Either::Left(view! { <p>"The piles are already gathered, so there is nothing to count."</p> });
    }
    // If the player has only looked, any question about the place still stands.
    let carry_on = form.submit(move || {
        let found = caller.state.with(|state| state.is_lost().then(|| state.progress.deal.dealt()));
        caller.act(chosen.get().or(found).map_or(Action::Open(None), |dealt| Action::Mend(Repair::CarryOn(dealt))));
    });
    Either::Right(view! {
        <PlaceFinder form chosen />
        <Button label="Carry on from here" look=Look::Primary on_click=carry_on />
    })
}

/// The last call that was shown may or may not have got a card, so the player is asked. If it did not, and the timer
/// gave it, the calls before it are in doubt too.
#[component]
pub fn LastCard() -> impl IntoView {
    let (caller, form, chosen) = (use_caller(), Form::default(), RwSignal::new(None));
    let dealt = caller.memo(|state| state.progress.deal.dealt());
    let (last_calls, group) = (caller.memo(State::last_calls), use_focus(Focus::LastCard));
    let end_at = move |cards| caller.mend(Repair::EndedAt(cards));
    let cards = move || chosen.get().unwrap_or(dealt.get());
    let end_here = form.submit(move || end_at(cards()));
    let is_only_way = caller.state.read_untracked().asked().is_none() && last_calls.read_untracked().is_none();
    view! {
        <While holds=|state| state.asked().is_some()>
            <Asking on_place=move |cards| caller.act(Action::DeckEnded(cards)) denial="I had no card for it" with_calls=true />
        </While>
        {move || last_calls.get().map(|cards| view! {
            <div node_ref=group class="deal-question" role="group" aria-label="Question" tabindex="-1">
                <p><b>"Which was the last card that you dealt?"</b> " The timer may have run on. Tap the last call whose count matches its pile."</p>
                <CallPicker cards on_pick=end_at />
            </div>
        })}
        <Fold title="Find the last card by the piles" open=RwSignal::new(is_only_way)>
            <PlaceFinder form chosen />
            <Button label=move || format!("The deck has {}", counted(cards(), "card")) look=Look::Primary on_click=end_here />
        </Fold>
    }
}

/// What each pile holds after a `chosen` number of cards, which is the deal's own until the player changes it.
#[component]
fn PlaceFinder(form: Form, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    const ROW: usize = Settings::ROW;
    let (progress, stride) =
        use_caller().state.with_untracked(|state| (state.progress.clone(), state.settings.stride()));
    let (mat, deal) = (Spread::in_use(&progress).mat, progress.deal);
    let (first, calls, is_counted) = (deal.dealt(), deal.calls().len(), !deal.is_uncounted());
    let dealt = Signal::derive(move || chosen.get().unwrap_or(first));
    let nearby = Memo::new(move |_| {
        let round = |at: usize| at.saturating_sub(ROW) / ROW * ROW..at / ROW * ROW + stride.max(ROW);
        Some(round(first))
            .filter(|calls| (calls.start..=calls.end).contains(&dealt.get()))
            .unwrap_or(round(dealt.get()))
    });
    let in_hand = move || is_counted.then(|| format!(", with {} in your hand", counted(calls - dealt.get(), "card")));
    let piles = move || {
        let heights = deal.heights(dealt.get());
        let tile = |pile: Pile| {
            let (note, class) = (grouped(heights[pile.index()]), if heights[pile.index()] > 0 { "" } else { "bare" });
            view! { <Tile mat pile note class /> }
        };
        mat.piles().map(tile).collect_view()
    };
    view! {
        <div class="stack deal-heights">
            <p>"Each pile should hold this many" {in_hand} "."</p>
            <MatGrid mat>{piles}</MatGrid>
        </div>
        <p class="hint">"If they differ, tap the last call that you dealt, or change the count, until they match."</p>
        {move || view! { <CallPicker cards=nearby.get() dealt on_pick=move |cards| chosen.set(Some(cards)) /> }}
        <NumberField
            form
            label="Cards dealt in this pass"
            limits=Count::new("The number of cards dealt", 0, calls as u32)
            value=move || dealt.get() as u32
            on_change=move |cards: u32| chosen.set(Some(cards as usize))
        />
    }
}
