//! Keys for a thumb.

use leptos::prelude::*;
use shuffle_core::{Card, Rank, Suit};
use widgets::{Button, Feedback, Look, icon::Glyph};

use super::{answer, handle::TrainerHandle};

/// Digits or cards, as the question needs. A rank replaces what was typed, and a suit ends the answer.
#[component]
pub fn Keypad(
    trainer: TrainerHandle,
    typed: RwSignal<String>,
    /// An answer that this has refused is replaced by the next key.
    feedback: Feedback,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let add = move |key: char| {
        if feedback.has_outcome() {
            feedback.clear();
            typed.write().clear();
        }
        typed.write().push(key);
    };
    let digit = move |digit: char| view! { <Button label=digit.to_string() on_click=move || add(digit) /> };
    let replace = move |text: &str| {
        feedback.clear();
        typed.set(text.into());
    };
    let rank = move |rank: Rank| {
        let index = move || if rank.value() == 10 { "10".into() } else { rank.letter().to_string() };
        view! { <Button label=index() on_click=move || replace(&index()) /> }
    };
    let suit = move |suit: Suit| {
        let press = move || {
            add(suit.letter());
            on_done.run(());
        };
        let class = if suit.is_red() { "suit red" } else { "suit" };
        view! { <Button label=suit.name() icon=glyph(suit) look=Look::Icon class once=true on_click=press /> }
    };
    let has_joker = move || trainer.drill.read().stack.cards().contains(&Card::Joker);
    let class = move || {
        let stack = &trainer.drill.read().stack;
        let wants_number =
            answer::is_numbered(stack) || trainer.asking().is_some_and(|task| task.numbers(stack).is_some());
        if wants_number { "trainer-keys for-number" } else { "trainer-keys for-card" }
    };
    view! {
        <div class=class>
            <div class="digits">
                {"1234567890".chars().map(digit).collect_view()}
                <Button label="Clear" on_click=move || replace("") />
            </div>
            <div class="faces">
                {Rank::all().map(rank).collect_view()}
                <Button
                    label=move || if has_joker() { "Joker" } else { "Clear" }
                    class="word"
                    on_click=move || replace(if has_joker() { "JK" } else { "" })
                />
                {Suit::ALL.into_iter().map(suit).collect_view()}
            </div>
        </div>
    }
}

fn glyph(suit: Suit) -> Glyph {
    Glyph(match suit {
        Suit::Clubs => "M8.6 9.6A4.6 4.6 0 1 1 15.4 9.6a4.6 4.6 0 1 1-2.4 6.4l1.5 6h-5l1.5-6a4.6 4.6 0 1 1-2.4-6.4z",
        Suit::Hearts => "M12 22C8 17 2 13 2 8a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 5-6 9-10 14z",
        Suit::Spades => "M12 2c4 5 9 7 9 12a4.3 4.3 0 0 1-8 2l1.5 6h-5l1.5-6a4.3 4.3 0 0 1-8-2c0-5 5-7 9-12z",
        Suit::Diamonds => "M12 1l8.5 11L12 23 3.5 12z",
    })
}
