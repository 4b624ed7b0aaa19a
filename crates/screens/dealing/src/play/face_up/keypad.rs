//! A keypad for the number on a card.

use leptos::prelude::*;
use platform::page;
use shuffle_core::Card;

use crate::play::caller::use_caller;

const DELETE: &str = "Delete";
const ENTER: &str = "Enter";

/// The digits that are typed after a `key`, and whether they are the card's whole number. That needs no Enter if
/// another digit would pass the `highest`.
fn typed_after(typed: usize, key: &str, highest: usize) -> Option<(usize, bool)> {
    match key {
        DELETE | "Backspace" => Some((typed / 10, false)),
        ENTER => (typed > 0).then_some((typed, true)),
        _ => key.parse().ok().map(|digit: usize| 10 * typed + digit).map(|typed| (typed, 10 * typed > highest)),
    }
}

#[component]
pub fn Keypad() -> impl IntoView {
    let (caller, typed) = (use_caller(), RwSignal::new(0_usize));
    let number = |card| if let Card::Numbered(number) = card { number.get().into() } else { 0 };
    let highest = caller.state.read_untracked().progress.faces().into_iter().map(number).max().unwrap_or(0);
    let press = move |key: &str| {
        let Some((number, is_whole)) = typed_after(typed.get_untracked(), key, highest) else { return false };
        typed.set(if is_whole { 0 } else { number });
        if let Some(card) = number.to_string().parse().ok().filter(|_| is_whole) {
            caller.change(&|state| state.tap(card));
        }
        true
    };
    page::use_keys(press);
    let key = move |key: &'static str| view! { <button type="button" on:click=move |_| _ = press(key)>{key}</button> };
    view! {
        <div class="deal-keys deal-keypad" role="group" aria-label="The card that is showing">
            <output>{move || if typed.get() == 0 { "Type the card’s number".into() } else { format!("{}…", typed.get()) }}</output>
            {["1", "2", "3", "4", "5", "6", "7", "8", "9", DELETE, "0", ENTER].map(key)}
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_is_given_by_its_digits_and_at_most_one_enter() {
        for (highest, number) in [9, 10, 52, 416].into_iter().flat_map(|most| (1..=most).map(move |it| (most, it))) {
            let mut typed = (0, false);
            for digit in number.to_string().chars() {
                assert!(!typed.1);
                typed = typed_after(typed.0, &digit.to_string(), highest).unwrap();
            }
            assert_eq!(typed, (number, 10 * number > highest));
            assert_eq!(typed_after(number, ENTER, highest), Some((number, true)));
        }
    }
}
