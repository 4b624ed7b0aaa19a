//! Ways to fill in all the solver's cards, or all its positions, at once.

use leptos::{html, prelude::*};
use shuffle_core::{Position, Rank};
use widgets::{Button, Select};

use crate::{
    handle::{TableHandle, use_table},
    questions::{Aim, Pick, Seat},
    words::plural,
};

/// Each menu shows the first of its choices that would change nothing.
#[component]
pub fn Shortcuts(aim: Memo<Aim>) -> impl IntoView {
    let table = use_table();
    let cards = Memo::new(move |_| table.cards());
    let picks = Memo::new(move |_| {
        let is_in_deck = |pick: &Pick| *pick == Pick::Marked || !pick.cards(&table.start.read(), &[]).is_empty();
        menu(Pick::all().filter(is_in_deck), pick_name)
    });
    let picked = Memo::new(move |_| {
        aim.read().places().next()?;
        Pick::all().find(|&pick| aim.read().is_as_after(|aim| aim.take(&cards_of(table, Some(pick)))))
    });
    let seated = Memo::new(move |_| {
        Seat::all(cards.get()).find(|&seat| aim.read().is_as_after(|aim| aim.send(seat, cards.get())))
    });
    let take = move |pick| table.ask(|questions| questions.aim.take(&cards_of(table, pick)));
    let send = move |seat: Option<Seat>| {
        if let Some(seat) = seat {
            table.ask(|questions| questions.aim.send(seat, cards.get()));
        }
    };
    view! {
        <div class="workbench-shortcuts">
            <Select label="Take" options=picks value=picked on_choose=take />
            <Select label="Send them to" options=move || menu(Seat::all(cards.get()), seat_name) value=seated on_choose=send />
        </div>
    }
}

#[component]
pub fn Example(
    /// It takes the focus from the button, which goes.
    frame: NodeRef<html::Div>,
) -> impl IntoView {
    const DEALER: Seat = Seat { number: 5, players: 5 };
    let table = use_table();
    let try_it = move || {
        table.ask(|questions| questions.aim.take(&cards_of(table, Rank::all().next().map(Pick::FourOf))));
        table.ask(|questions| questions.aim.send(DEALER, table.cards()));
        table.ask(|questions| questions.aim.cuts = true);
        frame.get_untracked().inspect(|frame| _ = frame.focus());
    };
    view! {
        <p class="hint">"Name up to five cards and where they should go. The route is the shortest there is."</p>
        <Show when=move || Seat::all(table.cards()).any(|seat| seat == DEALER)>
            <Button label="Try the aces to the dealer of five hands" on_click=try_it />
        </Show>
    }
}

fn cards_of(table: TableHandle, pick: Option<Pick>) -> Vec<Position> {
    let table = table.read();
    pick.map(|pick| pick.cards(&table.setup().start, &table.setup().marks)).unwrap_or_default()
}

/// The choices by name, after “Choose…”.
fn menu<T: Copy>(choices: impl Iterator<Item = T>, name: fn(T) -> String) -> Vec<(Option<T>, String)> {
    [(None, "Choose…".into())].into_iter().chain(choices.map(|choice| (Some(choice), name(choice)))).collect()
}

fn pick_name(pick: Pick) -> String {
    match pick {
        Pick::Marked => "The marked cards".into(),
        Pick::FourOf(rank) => format!("The {}", plural(rank)),
        Pick::RoyalFlush(suit) => format!("A royal flush in {}", suit.name()),
    }
}

fn seat_name(Seat { number, players }: Seat) -> String {
    match players {
        1 => "The top".into(),
        _ if number == players => format!("Dealer of {players}"),
        _ => format!("Player {number} of {players}"),
    }
}
