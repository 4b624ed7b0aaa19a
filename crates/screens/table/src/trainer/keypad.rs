use leptos::prelude::*;
use platform::page;
use shuffle_core::{Card, Rank, Suit};
use widgets::Button;

use super::state::State;

/// Keys for a thumb.
#[component]
pub fn Keypad(state: RwSignal<State>, typed: RwSignal<String>, #[prop(into)] on_done: Callback<()>) -> impl IntoView {
    let has_joker = Memo::new(move |_| state.read().drill.stack.cards().contains(&Card::Joker));
    let key =
        move |digit: char| view! { <Button label=digit.to_string() on_click=move || typed.write().push(digit) /> };
    view! {
        <Show when=move || state.read().wants_a_number() fallback=move || view! { <CardKeys typed has_joker on_done /> }>
            <div class="table-keypad numbers">
                {"1234567890".chars().map(key).collect_view()}
                <Button label="Clear" on_click=move || typed.write().clear() />
            </div>
        </Show>
    }
}

/// A rank replaces what was typed, and a suit ends the answer.
#[component]
fn CardKeys(typed: RwSignal<String>, has_joker: Memo<bool>, on_done: Callback<()>) -> impl IntoView {
    let rank_key = |rank: Rank| {
        let index = move || if rank.value() == 10 { "10".into() } else { rank.letter().to_string() };
        view! { <Button label=index() on_click=move || typed.set(index()) /> }
    };
    let suit_key = |suit: Suit| {
        let press = move || {
            typed.write().push(suit.letter());
            on_done.run(());
            // The next question may need the other keypad.
            request_animation_frame(|| page::focus("body:not(:has(:focus)) .table-keypad button"));
        };
        view! { <Button label=suit.name() once=true on_click=press /> }
    };
    view! {
        <div class="table-keypad cards">
            {Rank::all().map(rank_key).collect_view()}
            <Button
                label=move || if has_joker.get() { "Joker" } else { "Clear" }
                on_click=move || typed.set(if has_joker.get() { "JK" } else { "" }.into())
            />
            {Suit::ALL.map(suit_key)}
        </div>
    }
}
