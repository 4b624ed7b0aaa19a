//! The less common moves, and ways to change which cards are on the table.

use leptos::prelude::*;
use shuffle_core::{
    Card, Count, Deck, DeckError,
    table::{Step, Weave},
};
use shuffle_worker::table::ReadSteps;

use super::super::{button, desk::Desk, steps_of};
use crate::legacy::{
    platform::worker::Task,
    reactive::effect,
    widgets::{Alert, Button, NumberField, TextField},
};

type Counted = fn(usize) -> Step;

pub fn more(desk: Desk) -> AnyView {
    const COUNTED: [Counted; 6] = [
        Step::Cut,
        Step::Run,
        Step::ReverseTop,
        Step::Deal,
        |count| Step::OffCentre(Weave::Out, count),
        |count| Step::OffCentre(Weave::In, count),
    ];
    let cards = desk.cards();
    let (count, refused) = (RwSignal::new(3.min(cards as u32 - 1)), RwSignal::new(false));
    let counted = move |make: Counted| {
        let step = move || make(count.get() as usize);
        let label = move || match step() {
            Step::OffCentre(..) => format!("Off-centre {}", step().name().replace(" faro", "").to_ascii_lowercase()),
            step => step.name(),
        };
        let disabled = move || refused.get() || step().permutation(cards).is_err();
        view! { <Button label disabled on_click=move || desk.make_in_view(step()) /> }.into_any()
    };
    let plain = [Step::Reverse, Step::MongeOver, Step::MongeUnder, Step::Milk, Step::DownUnder, Step::UnderDown];
    let plain_button = |step: Step| button(&step.name(), (move || desk.make_in_view(step.clone())).into());
    let plain: Vec<AnyView> = plain.into_iter().map(plain_button).collect();

    let (text, problem, task) = (RwSignal::new(String::new()), RwSignal::new(None), Task::new());
    let play = move || {
        task.run(&ReadSteps { text: text.get_untracked(), cards }, move |read| {
            problem.set(read.map(|steps| desk.play(steps_of(&steps.code))).err());
        });
    };
    effect(move || {
        desk.table.track();
        problem.set(None);
    });
    let limits = Count::new("The count", 1, cards as u32);
    view! {
        <div class="table-grid">{plain}</div>
        <div class="row">
            <NumberField label="Cards or piles" limits refused value=move || count.get() on_change=move |new| count.set(new) />
        </div>
        <div class="table-grid">{COUNTED.into_iter().map(counted).collect::<Vec<_>>()}</div>
        <p class="hint">
            "Monge puts cards over and under in turn. Milk takes the top and bottom cards together. Run reverses the top cards and leaves them at the bottom; Reverse leaves them on top."
        </p>
        <div class="row table-line">
            <TextField label="Or type steps" text placeholder="out, in 18, cut 9" on_enter=play />
            {button("Play them", play.into())}
        </div>
        <Alert message=move || problem.get() />
    }
    .into_any()
}

/// Makes a new deck from the present cards and a number.
type Change = fn(&[Card], usize) -> Result<Deck, DeckError>;

pub fn resize(desk: Desk) -> AnyView {
    const SIZE: Count = Count::new("The number of cards", Deck::MIN_CARDS as u32, Deck::MAX_CARDS as u32);
    const CHANGES: [(&str, Change); 4] = [
        ("Numbered cards", |_, count| Deck::numbered(count)),
        ("Packet from the top", |cards, count| cards[..count.min(cards.len())].to_vec().try_into()),
        ("Add a joker", |cards, _| [cards, &[Card::Joker]].concat().try_into()),
        ("Add a pack", |cards, _| cards.iter().copied().chain(Card::standard()).collect::<Vec<_>>().try_into()),
    ];
    let (count, refused, problem) = (RwSignal::new(13), RwSignal::new(false), RwSignal::new(None));
    let change = move |(label, change): (&'static str, Change), counts: bool| {
        let lay = move || {
            let deck = change(desk.table.read_untracked().deck().cards(), count.get_untracked() as usize);
            problem.set(deck.map(|deck| desk.lay(deck)).err().map(|why| format!("That cannot be done: {why}.")));
        };
        view! { <Button label disabled=move || counts && refused.get() on_click=lay /> }.into_any()
    };
    view! {
        <div class="row">
            <NumberField label="How many" limits=SIZE refused value=move || count.get() on_change=move |new| count.set(new) />
            {change(CHANGES[0], true)} {change(CHANGES[1], true)}
        </div>
        <div class="row">{change(CHANGES[2], false)} {change(CHANGES[3], false)}</div>
        <Alert message=move || problem.get() />
        <p class="hint">"Each starts a new list of steps. Cards are added at the bottom."</p>
    }
    .into_any()
}
