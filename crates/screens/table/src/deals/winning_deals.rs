use itertools::Itertools;
use leptos::prelude::*;
use platform::{route::Link, words::counted};
use shuffle_core::{
    Card, Deck,
    table::deals::{Deal, Win, dealer_wins},
};
use store::remembered;
use widgets::{Button, CardLabel, Select};

use super::{
    dealt_hands::{DealtHands, deal_name, hand_name},
    link,
    state::{LEAST, State},
};

/// A pack has about 100 wins. A shoe has too many to draw within a frame, so the rest wait to be asked for.
const AT_FIRST: usize = 150;
const JOKERS: &str = "A joker has no rank here, so a deal that puts one in any hand is left out.";

/// The deals that the dealer wins, best first.
#[component]
pub fn WinningDeals(state: RwSignal<State>, deck: Memo<Deck>) -> impl IntoView {
    let wins = Memo::new(move |_| dealer_wins(&deck.read()));
    let listed = Memo::new(move |_| wins.read().iter().copied().filter(|win| state.read().lists(win)).collect_vec());
    let show_all = remembered(|| RwSignal::new(false));
    let shown = Memo::new(move |_| {
        listed.read().iter().copied().take(if show_all.get() { usize::MAX } else { AT_FIRST }).collect_vec()
    });
    let open = Memo::new(move |_| state.read().open);
    let closed = Memo::new(move |_| link::without_deal(&state.read()));
    // A link may name any deal, won or not.
    let unlisted = Memo::new(move |_| open.get().filter(|&deal| shown.read().iter().all(|win| win.deal != deal)));
    let obstacle = Memo::new(move |_| no_poker(&deck.read()));
    view! {
        <section class="panel stack" aria-labelledby="deals-poker">
            <h2 id="deals-poker">"Poker deals that the dealer wins"</h2>
            <Show when=move || obstacle.read().is_none() fallback=move || view! { <p>{obstacle}</p> }>
                <Filters state deck />
                <p class="hint" role="status">
                    {move || summary(listed.read().len(), wins.read().len())} " "
                    {move || deck.read().cards().contains(&Card::Joker).then_some(JOKERS)}
                </p>
                {move || unlisted.get().map(|deal| view! { <DealtHands deck=deck.get() deal /> })}
                <ol class="deals-list">
                    <For each=move || shown.get() key=|&win| win let:win>
                        <WinningDeal deck win open closed />
                    </For>
                </ol>
                <Show when=move || shown.read().len() != listed.read().len()>
                    <Button
                        label=move || format!("Show all {}", counted(listed.read().len(), "deal"))
                        on_click=move || show_all.set(true)
                    />
                </Show>
            </Show>
        </section>
    }
}

#[component]
fn Filters(state: RwSignal<State>, deck: Memo<Deck>) -> impl IntoView {
    let sizes = move || {
        let sizes = Deal::sizes(deck.read().cards().len()).map(|hands| (Some(hands), hands.to_string()));
        [(None, "Any number".into())].into_iter().chain(sizes).collect_vec()
    };
    view! {
        <div class="row">
            <Select
                label="The dealer holds"
                options=LEAST.options().into_iter().sorted().collect_vec()
                value=move || state.read().least
                on_choose=move |least| state.update(|state| (state.least, state.open) = (least, None))
            />
            <Select
                label="Hands"
                options=sizes
                value=move || state.read().hands()
                on_choose=move |hands| state.update(|state| (state.hands, state.open) = (hands, None))
            />
        </div>
    }
}

/// A link that lays the deal out, or puts it away again by leading to the view with every deal `closed`.
#[component]
fn WinningDeal(deck: Memo<Deck>, win: Win, open: Memo<Option<Deal>>, closed: Memo<Link>) -> impl IntoView {
    let deal = win.deal;
    let is_open = Memo::new(move |_| open.get() == Some(deal));
    let href = move || link::with_deal(closed.get(), (!is_open.get()).then_some(deal)).to_string();
    view! {
        <li>
            <a class="unfolds" href=href data-deal=link::code(deal) data-once aria-expanded=move || is_open.get().to_string()>
                <b>{hand_name(win.strength)}</b>
                <span class="deals-cards">{win.cards.map(|card| view! { <CardLabel card /> })}</span>
                <span class="deals-how">{deal_name(deal)}</span>
            </a>
            {move || is_open.get().then(|| view! { <DealtHands deck=deck.get() deal /> })}
        </li>
    }
}

/// Why a deck cannot deal poker at all.
fn no_poker(deck: &Deck) -> Option<String> {
    match deck.cards() {
        [Card::Numbered(_), ..] => Some("Numbered cards make no poker hands. Choose a stack of playing cards.".into()),
        cards if Deal::sizes(cards.len()).is_empty() => {
            Some(format!("Two hands of poker take 10 cards, and this deck has {}.", cards.len()))
        }
        _ => None,
    }
}

fn summary(listed: usize, in_all: usize) -> String {
    match (listed, in_all) {
        (_, 0) => "The dealer wins no deal of this deck.".into(),
        (0, _) => {
            format!("None of the dealer’s {} is of this kind. Ask for less, to see them.", counted(in_all, "win"))
        }
        _ => format!("{}, best first. Five cards each are dealt singly, the dealer last.", counted(listed, "deal")),
    }
}
