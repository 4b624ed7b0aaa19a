use leptos::{html, prelude::*};
use platform::{element, words::listed};
use shuffle_core::{
    Card, Deck,
    table::deals::{Category, Deal, Strength},
};
use widgets::CardFace;

use super::link;
use crate::words::{how_to_cut, plural, seat};

/// Every hand of a deal, face up on the felt.
#[component]
pub fn DealtHands(deck: Deck, deal: Deal) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    node.on_load(|node| request_animation_frame(move || element::bring_into_view(&node)));
    let dealer_wins = deal.win(&deck).is_some();
    let hand = |(index, cards): (usize, [Card; 5])| {
        view! {
            <li class:winner=dealer_wins && index + 1 == deal.hands>
                <div class="deals-fan" role="img" aria-label=listed(cards.map(Card::name))>
                    {cards.map(|card| view! { <CardFace card /> })}
                </div>
                <b>{seat(index, deal.hands)}</b>
                <span class="hint">{Strength::of(cards).map(hand_name)}</span>
            </li>
        }
    };
    deal.dealt(&deck).map(|hands| {
        view! {
            <div node_ref=node class="felt stack deals-felt" role="group" aria-label=deal_name(deal)>
                <p>
                    {how_to_cut(&deck, deal.cut)} " " {(!dealer_wins).then_some("The dealer does not win this one. ")}
                    <a href=link::to_hands(&deck, deal).to_string()>"Deal it on the Table"</a>
                </p>
                <ol class="deals-hands">{hands.into_iter().enumerate().map(hand).collect_view()}</ol>
            </div>
        }
    })
}

pub fn deal_name(Deal { hands, cut }: Deal) -> String {
    if cut == 0 { format!("{hands} hands, no cut") } else { format!("{hands} hands, cut {cut}") }
}

pub fn hand_name(strength: Strength) -> String {
    let [first, _, third, fourth, _] = strength.ranks();
    let (high, many) = (first.name(), plural(first));
    match strength.category() {
        Category::Pair => format!("Pair of {many}"),
        Category::TwoPairs => format!("Two pairs, {many} and {}", plural(third)),
        Category::ThreeOfAKind => format!("Three of a kind, {many}"),
        Category::Straight => format!("Straight, {high} high"),
        Category::Flush => format!("Flush, {high} high"),
        Category::FullHouse => format!("Full house, {many} over {}", plural(fourth)),
        Category::FourOfAKind => format!("Four of a kind, {many}"),
        Category::StraightFlush if first.value() == 1 => "Royal straight flush".into(),
        Category::StraightFlush => format!("Straight flush, {high} high"),
        Category::FiveOfAKind => format!("Five of a kind, {many}"),
        Category::HighCard => format!("High card, {high}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_named_by_the_ranks_that_make_it() {
        for (cards, name) in [
            ("6SAH6DAC6H", "Full house, sixes over aces"),
            ("KS2H9D2C9H", "Two pairs, nines and twos"),
            ("AS2H3D4C5H", "Straight, five high"),
            ("AHQHKHJHTH", "Royal straight flush"),
        ] {
            let hand = cards.parse::<Deck>().unwrap().cards().try_into().unwrap();
            assert_eq!(hand_name(Strength::of(hand).unwrap()), name);
        }
    }
}
