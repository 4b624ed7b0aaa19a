//! Ways to fill in all the solver's cards, or all its positions, at once.

use leptos::prelude::*;
use platform::page;
use shuffle_core::Rank;
use widgets::{Button, Select};

use super::words;
use crate::{
    handle::{TableHandle, use_table},
    questions::{Aim, AimAction, Pick, Seat},
};

/// Each menu shows the first of its choices that would change nothing.
#[component]
pub fn Shortcuts(aim: Memo<Aim>, act: Callback<AimAction>) -> impl IntoView {
    let table = use_table();
    let cards = Memo::new(move |_| table.start.read().cards().len());
    let picks = Memo::new(move |_| {
        let is_in_deck = |pick: &Pick| *pick == Pick::Marked || !pick.cards(&table.start.read(), &[]).is_empty();
        words::menu(Pick::all().filter(is_in_deck), words::pick)
    });
    let picked = Memo::new(move |_| {
        let aim = aim.read();
        aim.places().next().and_then(|_| Pick::all().find(|&pick| aim.is_as_after(take(table, Some(pick)))))
    });
    let seated = Memo::new(move |_| {
        Seat::all(cards.get()).find(|&seat| aim.read().is_as_after(AimAction::Send(seat, cards.get())))
    });
    let send = move |seat: Option<Seat>| seat.into_iter().for_each(|seat| act.run(AimAction::Send(seat, cards.get())));
    view! {
        <div class="workbench-shortcuts">
            <Select label="Take" options=picks value=picked on_choose=move |pick| act.run(take(table, pick)) />
            <Select label="Send them to" options=move || words::menu(Seat::all(cards.get()), words::seat) value=seated on_choose=send />
        </div>
    }
}

#[component]
pub fn Example(act: Callback<AimAction>) -> impl IntoView {
    const DEALER: Seat = Seat { number: 5, players: 5 };
    let table = use_table();
    let try_it = move || {
        act.run(take(table, Rank::all().next().map(Pick::FourOf)));
        act.run(AimAction::Send(DEALER, table.cards()));
        act.run(AimAction::Cuts(true));
        page::focus(".workbench-place select");
    };
    view! {
        <p class="hint">"Name up to five cards and where they should go. The route is the shortest there is."</p>
        <Show when=move || Seat::all(table.start.read().cards().len()).any(|seat| seat == DEALER)>
            <Button label="Try the aces to the dealer of five hands" on_click=try_it />
        </Show>
    }
}

fn take(table: TableHandle, pick: Option<Pick>) -> AimAction {
    let table = table.read();
    AimAction::Take(pick.map(|pick| pick.cards(&table.setup().start, &table.setup().marks)).unwrap_or_default())
}
