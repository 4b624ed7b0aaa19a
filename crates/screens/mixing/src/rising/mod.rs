//! One deck, riffled step by step, and its rising sequences.

mod chart;
mod sequences;
mod slopes;
mod spread;

use charts::{
    ChartFigure,
    numbers::{brief, raised},
};
use leptos::prelude::*;
use platform::{
    route::{Params, use_params},
    words::counted,
    work::use_work,
};
pub use sequences::{LiftNext, Sequences};
use shuffle_core::{Permutation, mixing::Riffles};
use shuffle_worker::mixing::{RiffleDeck, Riffled};
pub use slopes::Slopes;
pub use spread::Spread;
use widgets::{Button, Fold, Look, icon};

use crate::{
    parts::{Heading, NumberSetting, SlowWork},
    settings::{RISING_CARDS, SEEDS, USUAL_CARDS, USUAL_SEED, fresh_seed},
    views::View,
    words::unbroken,
};

pub fn settings(params: &mut Params) -> [RwSignal<u32>; 4] {
    // Back leads from a new deck to the one before it.
    params.push_when(|before, after| before.text("seed") != after.text("seed"));
    [
        params.number("cards", RISING_CARDS, USUAL_CARDS),
        params.number("shuffles", Riffles::LIMITS, 1),
        params.number("seed", SEEDS, USUAL_SEED),
        Sequences::declare_lifted(params),
    ]
}

#[component]
pub fn Rising() -> impl IntoView {
    let ([cards, riffles, seed, lifted], link) = use_params(View::Rising.link(), settings);
    let work = use_work(move || Some(RiffleDeck { cards: cards.get(), riffles: riffles.get(), seed: seed.get() }));
    let shown = move || work.latest().and_then(|latest| Some((latest.job, latest.output.clone()?)));
    let order = move || shown().map_or_else(|| Permutation::identity(cards.get() as usize), |it| it.1.order);
    let sequences = Sequences::of(order, lifted);
    let caption =
        move || format!("Sequence {} of {}: {}", sequences.lifted(), sequences.count(), sequences.lifted_cards());
    let new_deck = move || {
        seed.set(fresh_seed());
        riffles.set(0);
    };
    view! {
        <div class="stack mixing-rising">
            <Heading
                title=move || shown().map_or(View::Rising.label(), |(deck, riffled)| title(deck, &riffled))
                lede="A rising sequence is a run of the starting order that is still in order, with other cards between, \
                    and a riffle can at most double their number."
                status=work
            />
            <SlowWork work />
            <div class="felt stack">
                <div class="row">
                    <Button
                        label="Riffle"
                        look=Look::Primary
                        disabled=move || riffles.get() == Riffles::LIMITS.max()
                        on_click=move || *riffles.write() += 1
                    />
                    <Button label="Step back" icon=icon::BACK disabled=move || riffles.get() == 0 on_click=move || *riffles.write() -= 1 />
                    <Button label="New deck" icon=icon::RESET once=true on_click=new_deck />
                    <NumberSetting label="Cards" limits=RISING_CARDS value=cards />
                </div>
                <div class="mixing-sequences">
                    <div class="stack">
                        <div class="row">
                            <LiftNext sequences />
                            <p aria-live="polite">{caption}</p>
                        </div>
                        <Spread sequences />
                    </div>
                    <Slopes sequences />
                </div>
            </div>
            <ChartFigure
                name="mixing.rising"
                chart=move || shown().map(|(deck, riffled)| chart::chart(deck, &riffled))
                csv=move || shown().map(|(deck, riffled)| chart::csv(deck, &riffled)).unwrap_or_default()
                link
                status=work
            />
            <Fold title="The chance of this order">
                <p class="prose">{move || shown().map(|(deck, riffled)| chance(deck, &riffled))}</p>
            </Fold>
        </div>
    }
}

fn title(deck: RiffleDeck, riffled: &Riffled) -> String {
    format!("{}: {}", counted(deck.riffles, "riffle"), counted(riffled.order.rising_sequences(), "rising sequence"))
}

fn chance(RiffleDeck { cards, riffles, .. }: RiffleDeck, riffled: &Riffled) -> String {
    let ways = (1u64 << riffles) + u64::from(cards) - riffled.order.rising_sequences() as u64;
    format!(
        "By Bayer and Diaconis’s Theorem 1, m riffles give an order of n cards with r rising sequences the chance {}. \
         For this order that is {} = {}. In a random deck it would be 1/{cards}! = {}, \
         so this order is {} times as likely.",
        unbroken("C(2ᵐ + n − r, n) / 2ᵐⁿ"),
        unbroken(&format!("C({ways}, {cards}) / 2{}", raised((riffles * cards) as i32))),
        brief(riffled.log10_chance),
        brief(riffled.log10_chance_if_random),
        brief(riffled.log10_chance - riffled.log10_chance_if_random),
    )
}
