//! Shared work: who this player is, and how the others join.

use leptos::prelude::*;
use platform::address;
use qrcodegen::{QrCode, QrCodeEcc};
use shuffle_core::dealing::Together;
use widgets::{CopyButton, Select};

use super::{SetupForm, use_setup, wishes::number};
use crate::{link, words};

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

widgets::lazy! { deal_together, pub fn players() { view! { <Players /> } } }
widgets::lazy! { deal_together, pub fn invitation() { view! { <Invitation /> } } }

#[component]
fn Players() -> impl IntoView {
    let state = use_setup().state;
    let (players, seat) = (move || state.read().players, move || state.read().seat());
    let seats = move || {
        let numbers = (1..=players()).map(|player| (Some(player), format!("Player {player}")));
        seat().is_none().then(|| (None, "Choose".to_owned())).into_iter().chain(numbers).collect::<Vec<_>>()
    };
    view! {
        {number("Players", Together::PLAYERS, |it| it.players, |it| &mut it.players)}
        <Select label="I am" options=seats value=seat on_choose=move |player| state.write().player = player />
    }
}

#[component]
fn Invitation() -> impl IntoView {
    let SetupForm { state, offer, .. } = use_setup();
    let text = Memo::new(move |_| address::absolute(link::invitation(&state.read())));
    let layout = move || offer.read().as_ref().ok().map(|offer| format!(", in {}", words::layout(offer.layout)));
    view! {
        <section class="felt deal-offer deal-invitation" aria-label="Invitation">
            <div class="stack">
                <h2>"First invite the others"</h2>
                <QrPicture text />
                <p><a href=text>{text}</a></p>
                <div class="row"><CopyButton label="Copy link" text /></div>
            </div>
            <ol>
                <li><b>"Join."</b> " Everyone opens the link, takes a different number, and presses Start."</li>
                <li><b>"Share out."</b> " Each takes any part of the deck, and deals it to a pile for each player."</li>
                <li><b>"Swap."</b> " Everyone collects the piles that are theirs."</li>
                <li><b>"Shuffle."</b> " Each shuffles their own, with no counting" {layout} "."</li>
                <li><b>"Stack."</b> " Player 1’s pile goes on top, and the others under it in order."</li>
            </ol>
        </section>
    }
}

#[component]
fn QrPicture(#[prop(into)] text: Signal<String>) -> impl IntoView {
    move || {
        let code = QrCode::encode_text(&text.read(), QrCodeEcc::Medium).ok()?;
        let modules = itertools::iproduct!(0..code.size(), 0..code.size()).filter(|&(y, x)| code.get_module(x, y));
        let dark: String = modules.map(|(y, x)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
        let side = code.size() + 2 * QUIET_ZONE;
        Some(view! {
            <svg class="deal-qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label="QR code of the link">
                <rect width=side height=side fill="#fff" />
                <path d=dark fill="#000" />
            </svg>
        })
    }
}
