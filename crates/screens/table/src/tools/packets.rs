//! Ways to change which cards are on the table.

use leptos::prelude::*;
use platform::words::counted;
use shuffle_core::{Card, Count, Deck, DeckError};
use store::remembered;
use widgets::{Button, Feedback, FeedbackLine, NumberField};

use crate::handle::use_table;

const SIZE: Count = Count::new("The number of cards", Deck::MIN_CARDS as u32, Deck::MAX_CARDS as u32);

#[component]
pub fn Packets() -> impl IntoView {
    let (table, feedback) = (use_table(), Feedback::default());
    let (count, refused) = (remembered(|| RwSignal::new(13)), RwSignal::new(false));
    let lay = move |deck: Result<Deck, DeckError>| {
        let laid = deck.map(|deck| table.lay(deck)).map_err(|why| format!("That cannot be done: {why}."));
        feedback.report(laid.map(|()| format!("Laid out {}.", counted(table.cards(), "card"))));
    };
    let present = move || table.read_untracked().deck().cards().to_vec();
    let packet = move || lay(present().into_iter().take(count.get() as usize).collect::<Vec<_>>().try_into());
    let add = move |cards: Vec<Card>| lay([present(), cards].concat().try_into());
    view! {
        <div class="row">
            <NumberField label="How many" limits=SIZE refused value=count on_change=move |new| count.set(new) />
            <Button label="Numbered cards" disabled=refused on_click=move || lay(Deck::numbered(count.get() as usize)) />
            <Button label="Packet from the top" disabled=refused on_click=packet />
        </div>
        <div class="row">
            <Button label="Add a joker" once=true on_click=move || add(vec![Card::Joker]) />
            <Button label="Add a pack" once=true on_click=move || add(Card::standard().collect()) />
        </div>
        <FeedbackLine feedback />
        <p class="hint">"Each starts a new list of steps, and can be undone. Cards are added at the bottom, a pack from ace to king in each suit."</p>
    }
}
