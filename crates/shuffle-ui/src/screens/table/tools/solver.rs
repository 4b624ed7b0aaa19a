//! The solver: name up to four cards and their positions, and get a shortest route.

use leptos::prelude::*;
use shuffle_core::{Card, Deck, Position, Rank};
use shuffle_worker::table::{Found, Outcome, Solve};

use super::super::{
    button,
    desk::Desk,
    positions,
    state::{Action, Aim, CardId},
    steps_of,
};
use crate::legacy::{
    platform::{page, worker::Task},
    reactive::{effect, memo},
    widgets::{Alert, Button, Look, NumberField, Select, Toggle, dynamic, icon},
};

const LABELS: [(&str, &str); 4] = [
    ("First card", "First goes to"),
    ("Second card", "Second goes to"),
    ("Third card", "Third goes to"),
    ("Fourth card", "Fourth goes to"),
];

pub fn view(desk: Desk) -> AnyView {
    let aim = move || desk.table.read().setup().aim;
    let (task, solved) = (Task::new(), RwSignal::new(None));
    let goal = memo(move || if desk.is_playing() { None } else { desk.table.read().goal() });
    effect(move || {
        solved.set(None);
        match goal.get() {
            Some(goal) => task.run(&Solve(goal), move |answer| solved.set(Some(answer))),
            None => task.stop(),
        }
    });
    let answer = move || match solved.get() {
        Some(solved) => answer(desk, solved),
        None if desk.is_playing() => view! { <p class="hint">"Playing…"</p> }.into_any(),
        None if goal.read().is_some() => view! { <p class="hint">"Searching…"</p> }.into_any(),
        None => {
            let example = move || {
                change(desk, &|aim| {
                    take_kind(aim, &desk.start.read_untracked(), 1);
                    deal_to(aim, desk.cards(), 5, 5);
                    aim.cuts = true;
                });
                page::focus(".table-places select");
            };
            view! {
                <p class="hint">"Name up to four cards and where they should go. The route is the shortest there is."</p>
                {button("Try the aces to the dealer of five hands", example.into())}
            }
            .into_any()
        }
    };
    let rows = move || {
        let cards = in_menu_order(&desk.start.read());
        untrack(|| (0..LABELS.len()).map(|row| place(desk, row, &cards)).collect::<Vec<_>>().into_any())
    };
    view! {
        <div class="table-answer" tabindex="-1" aria-live="polite">{dynamic(answer)}</div>
        <div class="table-grid">{shortcuts(desk)}</div>
        <div class="table-places">{dynamic(rows)}</div>
        <div class="row">
            <Toggle label="Allow cuts" on=move || aim().cuts on_change=move |on| change(desk, &|aim| aim.cuts = on) />
            <Toggle label="In any order" on=move || aim().any_order on_change=move |on| change(desk, &|aim| aim.any_order = on) />
        </div>
    }
    .into_any()
}

fn change(desk: Desk, edit: &dyn Fn(&mut Aim)) {
    let mut aim = desk.table.read_untracked().setup().aim;
    edit(&mut aim);
    if !aim.any_order {
        aim.hand = Default::default();
    }
    desk.act(Action::Aim(aim));
}

fn answer(desk: Desk, solved: Outcome) -> AnyView {
    let Found { code: route, words } = match solved {
        Ok(found) => found,
        Err(why) => return view! { <Alert message=move || Some(why.clone()) /> }.into_any(),
    };
    let steps = steps_of(&route);
    let play = (!steps.is_empty()).then(|| {
        let play = move || {
            desk.act(Action::MarkAim);
            desk.play(steps.clone());
        };
        view! { <Button label="Play this route" look=Look::Primary icon=icon::PLAY on_click=play /> }.into_any()
    });
    view! { <p data-route=route>{words.unwrap_or_default()}</p> {play} }.into_any()
}

/// One card and its goal.
fn place(desk: Desk, row: usize, cards: &[(CardId, String)]) -> AnyView {
    let aim = move || desk.table.read().setup().aim;
    let (mut choices, mut names) = (vec![None], vec!["None".to_owned()]);
    for (card, name) in cards {
        choices.push(Some(*card));
        names.push(name.clone());
    }
    let listed = choices.clone();
    let chosen = memo(move || {
        let card = aim().cards[row];
        listed.iter().position(|&other| other == card).unwrap_or(0)
    });
    let choose = move |at: usize| change(desk, &|aim| aim.cards[row] = choices.get(at).copied().flatten());
    let send = move |to: u32| {
        change(desk, &|aim| {
            aim.targets[row] = Position::from_index(to as usize - 1);
            aim.hand = Default::default();
        });
    };
    view! {
        <Select label=LABELS[row].0 options=move || names.clone() chosen=move || chosen.get() on_choose=choose />
        <NumberField label=LABELS[row].1 limits=positions(desk.cards()) value=move || aim().targets[row].number() as u32 on_change=send />
    }
    .into_any()
}

/// The cards by suit and value, with their names. Copies are told apart by where they started.
fn in_menu_order(start: &Deck) -> Vec<(CardId, String)> {
    let faces = start.cards();
    let mut order: Vec<usize> = Vec::new();
    let key = |at: usize| (if let Card::Playing(_, suit) = faces[at] { suit as u8 } else { u8::MAX }, faces[at]);
    for at in 0..faces.len() {
        order.insert(order.partition_point(|&other| key(other) <= key(at)), at);
    }
    let named = |at: usize| {
        let (card, name) = (CardId::from_index(at), faces[at].name());
        let repeats = faces.iter().filter(|&&face| face == faces[at]).count() > 1;
        (card, if repeats { format!("{name} (from {card})") } else { name })
    };
    order.into_iter().map(named).collect()
}

/// Menus that fill in all four cards, or all four positions.
fn shortcuts(desk: Desk) -> AnyView {
    let mut kinds = vec!["Choose…".to_owned(), "The marked cards".to_owned()];
    for rank in Rank::all() {
        kinds.push(format!("The {}{}s", rank.name(), if rank.value() == 6 { "e" } else { "" }));
    }
    let take: Fill = |desk, aim, choice| {
        let table = desk.table.read_untracked();
        match choice {
            0 => aim.cards = Default::default(),
            1 => aim.cards = std::array::from_fn(|row| table.setup().marks.get(row).copied()),
            _ => take_kind(aim, &table.setup().start, choice as u8 - 1),
        }
    };
    let mut seat_names = vec!["Choose…".to_owned()];
    for (seat, players) in seats(desk.cards()) {
        seat_names.push(match (seat == players, players) {
            (_, 1) => "The top".into(),
            (true, _) => format!("Dealer of {players}"),
            _ => format!("Player {seat} of {players}"),
        });
    }
    let send: Fill = |desk, aim, choice| {
        if let Some(&(seat, players)) = seats(desk.cards()).get(choice.wrapping_sub(1)) {
            deal_to(aim, desk.cards(), seat, players);
        }
    };
    vec![shortcut(desk, "Take", kinds, take), shortcut(desk, "Send them to", seat_names, send)].into_any()
}

/// Each seat that would be dealt four cards, with its number of players. The top of the deck is a game for one.
fn seats(cards: usize) -> Vec<(usize, usize)> {
    let mut seats = Vec::new();
    for players in 1..=10 {
        for seat in (1..=players).rev().filter(|seat| seat + 3 * players <= cards) {
            seats.push((seat, players));
        }
    }
    seats
}

/// Fills in the aim for a menu's choice.
type Fill = fn(Desk, &mut Aim, usize);

/// A menu that shows the first of its choices that would change nothing.
fn shortcut(desk: Desk, label: &'static str, options: Vec<String>, fill: Fill) -> AnyView {
    let choices = options.len();
    let chosen = memo(move || {
        let aim = desk.table.read().setup().aim;
        let holds = |&choice: &usize| {
            let mut filled = aim;
            fill(desk, &mut filled, choice);
            filled == aim
        };
        (1..choices).find(holds).filter(|_| aim.cards.iter().any(Option::is_some) || aim.any_order).unwrap_or(0)
    });
    let choose = move |choice| change(desk, &|aim| fill(desk, aim, choice));
    view! { <Select label options=move || options.clone() chosen=move || chosen.get() on_choose=choose /> }.into_any()
}

/// Names the first four cards of a value. Numbered cards count as suits of thirteen.
fn take_kind(aim: &mut Aim, start: &Deck, value: u8) {
    let matches = |&at: &usize| match start.cards()[at] {
        Card::Playing(rank, _) => rank.value() == value,
        Card::Numbered(number) => (number.get() - 1) % 13 + 1 == u16::from(value),
        Card::Joker => false,
    };
    let mut found = (0..start.cards().len()).filter(matches).map(CardId::from_index);
    aim.cards = std::array::from_fn(|_| found.next());
}

/// Aims at any of the five cards that a seat is dealt, or at the top of the deck.
fn deal_to(aim: &mut Aim, cards: usize, seat: usize, players: usize) {
    let dealt = |round: usize| seat - 1 + round * players;
    aim.targets = std::array::from_fn(|round| Position::from_index(dealt(round) % cards));
    aim.hand =
        std::array::from_fn(|round| (players > 1 && dealt(round) < cards).then(|| Position::from_index(dealt(round))));
    aim.any_order = true;
}
