//! The guessing game: played by hand, and two million times over.

use leptos::prelude::*;
use rand::Rng;
use shuffle_core::Card;
use shuffle_worker::mixing::Show;

use super::{
    Mixing,
    cards::{Picking, picker},
    feed::Feed,
    group,
    params::Param,
    settings::Action,
    split,
};
use crate::legacy::{
    platform::{random, worker::Task},
    widgets::{Button, CardBack, CardFace, Look, dynamic, icon},
};

struct Guessing(Mixing, Feed);

impl Picking for Guessing {
    fn is_taken(&self, at: usize, _: Card) -> bool {
        self.1.with(|report| report.tiles.get(at).is_some_and(|tile| tile.group > 0))
    }

    fn pick(&self, at: usize, _: Card) {
        self.0.act(Action::Guess(at as u32 + 1));
    }
}

pub fn view(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, |settings| Show::Game {
        riffles: settings.get(Param::Shuffles),
        cut: settings.get(Param::Cut) == 1,
        seed: settings.get(Param::Deal),
        guesses: settings.list(Param::Guesses).to_vec(),
    });
    let turn = dynamic(move || {
        let turn = feed.with(|report| report.turn.clone());
        group("mixing-turn", (0..3).map(|at| turned(&turn, at)).collect())
    });
    let table = group("felt stack", vec![turn, picker(feed.cards(), Box::new(Guessing(mixing, feed)))]);
    let new_game = move || mixing.set(Param::Deal, random::system().next_u32() % 1_000_000);
    let controls = vec![
        group("row", vec![mixing.number("Riffles", Param::Shuffles), mixing.toggle("Then a cut", Param::Cut)]),
        view! { <Button label="New game" icon=icon::RESET on_click=new_game /> }.into_any(),
        feed.sections(),
    ];
    group("stack", vec![feed.heading(), split(table, controls), table_5(mixing).1])
}

/// One card of the last turn: the one turned up, the player's guess or the strategy's.
fn turned(turn: &[Card], at: usize) -> AnyView {
    let (face, verdict) = match turn.get(at).copied() {
        Some(card) if at == 0 => (view! { <CardFace card /> }.into_any(), ""),
        Some(card) => (view! { <CardFace card /> }.into_any(), if card == turn[0] { "✓ right" } else { "✗ wrong" }),
        None => (view! { <CardBack /> }.into_any(), ""),
    };
    view! {
        <div>
            {face}
            <p>
                {["Turned up", "You", "McGrath"][at]}
                <span class="unseen">{turn.get(at).map_or(String::new(), |card| card.name())}</span>
                <b>{verdict}</b>
            </p>
        </div>
    }
    .into_any()
}

/// Table 5, which starts by itself. It has a worker of its own, so that it holds up nothing else.
pub fn table_5(mixing: Mixing) -> (Feed, AnyView) {
    let feed = mixing.feed(Task::new(), |settings| Show::Table5 {
        games: settings.get(Param::Games),
        seed: settings.get(Param::Seed),
    });
    let run_or_stop = move || if feed.task.busy() { feed.task.stop() } else { feed.run(true) };
    let label = move || String::from(if feed.task.busy() { "Stop" } else { "Run again" });
    let controls = vec![
        feed.paragraph("hint", |report| &report.lede),
        group("row", vec![mixing.number("Games a cell", Param::Games), mixing.number("Seed", Param::Seed)]),
        view! { <Button label look=Look::Primary on_click=run_or_stop /> }.into_any(),
        feed.paragraph("mixing-played", |report| &report.heading),
    ];
    let title = view! { <h2>"Bayer and Diaconis’s Table 5, played again"</h2> }.into_any();
    let parts = vec![title, split(feed.chart(0), controls), feed.sections()];
    (feed, group("stack mixing-table-5", parts))
}
