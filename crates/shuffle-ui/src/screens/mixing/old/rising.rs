//! A deck that is riffled step by step, with its rising sequences coloured.

use leptos::prelude::*;
use rand::Rng;
use shuffle_core::{Card, mixing::Riffles};
use shuffle_worker::mixing::{Show, Tile};

use super::{Mixing, feed::Feed, group, params::Param};
use crate::legacy::{
    platform::random,
    widgets::{Button, CardFace, Look, dynamic, icon},
};

pub fn view(mixing: Mixing) -> AnyView {
    let feed = mixing.feed(mixing.task, |settings| Show::Rising {
        cards: settings.get(Param::Cards),
        riffles: settings.get(Param::Shuffles),
        seed: settings.get(Param::Seed),
    });
    let riffles = move || mixing.get(Param::Shuffles);
    let restart = move || {
        mixing.set(Param::Seed, random::system().next_u32() % 1_000_000);
        mixing.set(Param::Shuffles, 0);
    };
    let cards = feed.cards();
    let deck = move || {
        let cards = cards.get().into_iter().enumerate().map(|(at, card)| laid(feed, at, card)).collect::<Vec<_>>();
        let rows = format!("--rows:{};--long-rows:{}", cards.len().div_ceil(13), cards.len().div_ceil(26));
        let spoken = move || feed.with(|report| report.spoken.clone());
        view! { <div class="mixing-deck" role="img" aria-label=spoken style=rows>{cards}</div> }.into_any()
    };
    let table = view! {
        <div class="felt stack">
            <div class="row">
                <Button
                    label="Riffle"
                    look=Look::Primary
                    disabled=move || riffles() == Riffles::LIMITS.max()
                    on_click=move || mixing.set(Param::Shuffles, riffles() + 1)
                />
                <Button
                    label="Step back"
                    icon=icon::BACK
                    disabled=move || riffles() == 0
                    on_click=move || mixing.set(Param::Shuffles, riffles() - 1)
                />
                <Button label="New deck" icon=icon::RESET on_click=restart />
                {mixing.number("Cards", Param::Cards)}
            </div>
            {dynamic(deck)}
        </div>
    };
    group(
        "stack mixing-rising",
        vec![feed.heading(), table.into_any(), group("split", vec![feed.chart(0), feed.sections()])],
    )
}

/// A card that travels to its place, in rows of 13 or of 26 as the style sheet chooses.
fn laid(feed: Feed, at: usize, card: Card) -> AnyView {
    let tile = move || feed.with(|report| report.tiles.get(at).copied()).unwrap_or(Tile { card, above: 0, group: 1 });
    let style = move || {
        let Tile { above, group, .. } = tile();
        let (across, down) = (above % 13, above / 13);
        format!(
            "z-index:{above};--x:{across};--y:{down};--long-x:{};--long-y:{};--group:{group}",
            above % 26,
            above / 26
        )
    };
    view! {
        <div style=style>
            <CardFace card />
            <b>{move || tile().group.to_string()}</b>
        </div>
    }
    .into_any()
}
