//! Top only, an unknown count and shared work, over every possible draw.

use std::collections::HashMap;

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use shuffle_core::dealing::{Deal, Layout, Request, Stage, Together};

use crate::table::*;

#[test]
fn top_only_is_exactly_uniform_and_deals_the_rest_once() {
    for top in 1..6 {
        let request = Request::top_only(6, top).unwrap();
        let cramped = [Layout::new(2, 3, None), Layout::new(1, 1, None), Layout::new(1, 3, mat("3x1"))];
        for layout in Layout::choices(&request, None).unwrap().into_iter().chain(cramped.map(Result::unwrap)) {
            let results = every_throw(2..=6).map(|mut dice| {
                let deal = Deal::new(&request, layout, &mut dice).unwrap();
                assert!(deal.passes()[1..].iter().all(|pass| pass.len() == top));
                assert_eq!(play(&deal), deal.target().indices());
                play(&deal)[..top].to_vec()
            });
            assert_uniform(results, factorial(6) / factorial(6 - top));
        }
    }
}

#[test]
fn shuffling_some_more_continues_the_uniform_order() {
    for (more, shuffled) in [(1, 3), (2, 4), (9, 5)] {
        let request = Request::top_only(5, 2).unwrap();
        let results = every_throw((2..=5).chain(2..=3)).map(|mut dice| {
            let first = Deal::new(&request, Layout::new(2, 3, None).unwrap(), &mut dice).unwrap();
            let (deck, next) = (play(&first), first.some_more(more).unwrap());
            let rest = play(&Deal::new(&next, offered(&next, None), &mut dice).unwrap());
            deck[..2].iter().copied().chain(rest.iter().map(|&at| deck[2 + at])).take(shuffled).collect_vec()
        });
        assert_uniform(results, factorial(5) / factorial(5 - shuffled));
    }
}

#[test]
fn top_only_refuses_a_mat_with_no_room_for_the_rest() {
    let request = Request::top_only(52, 10).unwrap();
    assert!(Layout::choices(&request, mat("2x1")).unwrap_err().to_string().contains("three spaces"));
    assert!(Deal::new(&request, Layout::new(4, 2, mat("2x1")).unwrap(), &mut seeded(1)).is_err());
}

/// Deals a deck of `cards` that the deal knows nothing of, asking for more calls whenever they run out.
fn play_uncounted(deal: &mut Deal, cards: usize, rng: &mut impl rand::Rng) -> Vec<usize> {
    let (mut table, fits) = (Table::new(cards), cards <= deal.cards());
    while !table.hand.is_empty() {
        match deal.stage() {
            Stage::Dealing(_) => table.follow(deal, 1),
            _ => deal.call_more(rng).unwrap(),
        }
    }
    let before = deal.layout();
    deal.ended_at(cards).unwrap();
    assert!(deal.layout().passes() <= before.passes());
    assert!(!fits || deal.layout().piles() == before.piles() || deal.layout().passes() < before.passes());
    table.finish(deal)
}

#[test]
fn an_uncounted_deck_is_exactly_uniform_even_if_it_outlasts_the_layout() {
    // Two passes on two piles hold four cards, and more calls make that six.
    let (request, layout) = (Request::uncounted(2).unwrap(), Layout::new(2, 2, mat("2x1")).unwrap());
    for cards in 2..=6 {
        let results = every_throw(2..=6).map(|mut dice| {
            let mut deal = Deal::new(&request, layout, &mut dice).unwrap();
            assert_eq!(deal.cards(), 4);
            play_uncounted(&mut deal, cards, &mut dice)
        });
        assert_uniform(results, factorial(cards));
    }
}

#[test]
fn an_uncounted_deal_is_not_gathered_until_it_has_a_size_within_the_limits() {
    let request = Request::uncounted(10_000).unwrap();
    let mut deal = Deal::new(&request, offered(&request, None), &mut seeded(1)).unwrap();
    deal.seek(10_000);
    let before = deal.clone();
    deal.advance();
    assert!(deal.call_more(&mut seeded(1)).unwrap_err().to_string().contains("at most 10,000"));
    assert!(deal.ended_at(1).is_err() && deal == before);
}

#[test]
fn shared_work_is_exactly_uniform_however_the_deck_is_parted() {
    const CARDS: usize = 4;
    for parts in [vec![2, 2], vec![4, 0], vec![1, 2, 1]] {
        let together = Together::new(parts.len(), CARDS).unwrap();
        let (share, pile) = (together.share(), together.pile());
        let start = |request, mut dice| Deal::new(request, offered(request, None), &mut dice).unwrap();
        // What one phone can do to a part of each size, and to a pile of each size, with how many draws do it.
        let sharings = |cards| {
            let calls = |dice| start(&share, dice).calls()[..cards].iter().map(|pile| pile.index()).collect_vec();
            every_throw([parts.len(); CARDS]).map(calls).counts()
        };
        let shuffles = (0..=CARDS).map(|cards| {
            let order = |dice| match cards {
                0 | 1 => (0..cards).collect(),
                _ => play_uncounted(&mut start(&pile, dice), cards, &mut seeded(0)),
            };
            every_throw(2..=CARDS).map(order).counts().into_iter().collect_vec()
        });
        let (shuffles, mut decks) = (shuffles.collect_vec(), HashMap::<Vec<usize>, usize>::new());
        for sharing in parts.iter().map(|&cards| sharings(cards).into_iter().collect_vec()).multi_cartesian_product() {
            let owners = sharing.iter().flat_map(|(calls, _)| calls.clone()).collect_vec();
            let piles = (0..parts.len()).map(|player| owners.iter().positions(|&to| to == player).collect_vec());
            let piles = piles.collect_vec();
            for orders in piles.iter().map(|pile| &shuffles[pile.len()]).multi_cartesian_product() {
                let deck = piles.iter().zip(&orders).flat_map(|(pile, (order, _))| order.iter().map(|&at| pile[at]));
                let draws: usize = sharing.iter().chain(orders.iter().copied()).map(|(_, draws)| draws).product();
                *decks.entry(deck.collect()).or_default() += draws;
            }
        }
        assert!(decks.len() == factorial(CARDS) && decks.values().all_equal(), "{parts:?}");
    }
}

#[test]
fn a_share_that_outlasts_its_calls_gets_more() {
    let share = Together::new(3, 10).unwrap().share();
    let mut deal = Deal::new(&share, offered(&share, None), &mut seeded(1)).unwrap();
    deal.seek(10);
    deal.call_more(&mut seeded(2)).unwrap();
    assert!(matches!(deal.stage(), Stage::Dealing(_)) && (deal.dealt(), deal.cards()) == (10, 15));
    assert_eq!(serde_json::from_str::<Deal>(&serde_json::to_string(&deal).unwrap()).unwrap(), deal);
    assert!(Together::new(5, 4).unwrap_err().to_string().contains("more players than cards"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn any_uncounted_deck_ends_in_the_drawn_order(most in 2..600_usize, cards in 2..600_usize, seed: u64, own: bool) {
        let request = Request::uncounted(most).unwrap();
        let mut deal = Deal::new(&request, offered(&request, mat("3x2").filter(|_| own)), &mut seeded(seed)).unwrap();
        let deck = play_uncounted(&mut deal, cards, &mut seeded(!seed));
        prop_assert_eq!(deck, deal.target().indices());
    }
}

#[test]
fn a_few_cards_past_the_layout_cost_piles_and_no_pass() {
    for seed in 0..20 {
        let (rng, request) = (&mut ChaCha8Rng::seed_from_u64(seed), Request::uncounted(400).unwrap());
        let mut deal = Deal::new(&request, Layout::choices(&request, None).unwrap()[0], rng).unwrap();
        let cards = deal.cards() + 3;
        deal.call_more(rng).unwrap();
        deal.ended_at(cards).unwrap();
        assert_eq!((deal.cards(), deal.passes().len()), (cards, 2));
        assert_eq!(serde_json::from_value::<Deal>(serde_json::to_value(&deal).unwrap()).unwrap(), deal);
    }
}
