//! Looks at single cards: the next one to make, and those that were made.
//! Their buttons go when they are pressed, and give the focus to the answer's `frame`.

use leptos::{html, prelude::*};
use shuffle_core::{Card, Position, table::Sighting};
use widgets::{Button, CardLabel, Look, icon};

use crate::handle::use_table;

/// Asks which of `cards` lies at a position. `is_other` holds while the answer is that none does.
#[component]
pub fn NextLook(
    position: Position,
    cards: Vec<Card>,
    is_other: RwSignal<bool>,
    frame: NodeRef<html::Div>,
) -> impl IntoView {
    let table = use_table();
    let choice = move |card: Card| {
        let see = move |_| {
            table.ask(|questions| questions.see(position, card));
            frame.get_untracked().inspect(|frame| _ = frame.focus());
        };
        view! { <button type="button" class="button" data-once on:click=see><CardLabel card /></button> }
    };
    view! {
        <p data-look=position.number()>{look_at(position, table.read_untracked().cards())}</p>
        <div class="row" role="group" aria-label="The card that you see there">
            {cards.into_iter().map(choice).collect_view()}
            <Button label="None of these" pressed=is_other once=true on_click=move || is_other.set(!is_other.get()) />
        </div>
    }
}

/// The cards that were seen below the top ones. Each can be taken back.
#[component]
pub fn Looks(frame: NodeRef<html::Div>) -> impl IntoView {
    let table = use_table();
    let seen = Memo::new(move |_| table.read().setup().questions.seen.clone());
    let look = move |(position, card): Sighting| {
        let forget = move || {
            table.ask(|questions| questions.forget(position));
            frame.get_untracked().inspect(|frame| _ = frame.focus());
        };
        view! {
            <li>
                <span><CardLabel card /> " at " {position.number()}</span>
                <Button label=format!("Forget the card at {position}") icon=icon::CLOSE look=Look::Icon once=true on_click=forget />
            </li>
        }
    };
    view! {
        <Show when=move || !seen.read().is_empty()>
            <ul class="workbench-looks" aria-label="Also seen">{move || seen.get().into_iter().map(look).collect_view()}</ul>
        </Show>
    }
}

fn look_at(position: Position, cards: usize) -> String {
    let card = match (position.number(), cards - position.index()) {
        (1, _) => "the top card".into(),
        (_, 1) => "the bottom card".into(),
        (from_top, from_bottom) if from_top <= from_bottom => format!("card {from_top} from the top"),
        (from_top, from_bottom) => format!("card {from_bottom} from the bottom (position {from_top})"),
    };
    format!("To tell which, look at {card}. What is it?")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_is_counted_from_the_nearer_end() {
        let asked = [3, 51, 52].map(|number| look_at(Position::from_number(number).unwrap(), 52));
        let cards = ["card 3 from the top", "card 2 from the bottom (position 51)", "the bottom card"];
        assert!(asked.iter().zip(cards).all(|(asked, card)| asked.contains(card)), "{asked:?}");
    }
}
