//! Sorting by the faces, checked with piles that know nothing of labels.

use itertools::Itertools;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use shuffle_core::dealing::{Deal, Layout, Pile, Request};

/// Deals each card to its pile, and gathers.
fn pass(deck: &[usize], pile_of: impl Fn(usize, usize) -> Pile) -> Vec<usize> {
    let mut piles = vec![Vec::new(); 100];
    for (at, &card) in deck.iter().enumerate() {
        piles[pile_of(at, card).index()].insert(0, card);
    }
    piles.concat()
}

/// The calls and the charts of the whole order both sort `deck`, whichever cards it lacks.
fn check(blank: &Deal, deck: &[usize]) {
    let mut deal = blank.clone();
    deal.follow_faces(deck, blank.cards(), true).unwrap();
    let mut cards = deck.to_vec();
    for (at, calls) in deal.passes().iter().enumerate() {
        assert_eq!(deal.order_in_pass(at).iter().map(|&start| deck[start]).collect_vec(), cards);
        let chart = blank.order_in_pass(at).into_iter().zip(&blank.passes()[at]).sorted().collect_vec();
        let by_chart = pass(&cards, |_, card| *chart[card].1);
        cards = pass(&cards, |at, _| calls[at]);
        assert_eq!(cards, by_chart);
    }
    cards.reverse();
    assert_eq!(cards, deck.iter().copied().sorted().collect_vec());
    assert_eq!(serde_json::from_str::<Deal>(&serde_json::to_string(&deal).unwrap()).unwrap(), deal);
}

fn blanks(cards: usize) -> impl Iterator<Item = Deal> {
    let request = Request::sort(cards).unwrap();
    let layouts = Layout::choices(&request, None).unwrap().into_iter().chain(Layout::new(2, 30, None));
    layouts.map(move |layout| Deal::new(&request, layout, &mut ChaCha8Rng::seed_from_u64(1)).unwrap())
}

#[test]
fn every_order_of_five_cards_and_of_any_few_of_them_is_sorted() {
    for blank in blanks(5) {
        (2..=5).flat_map(|cards| (0..5).permutations(cards)).for_each(|deck| check(&blank, &deck));
    }
}

#[test]
fn shuffled_packs_are_sorted_on_every_layout() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for blank in [32, 52, 54, 104, 416].into_iter().flat_map(blanks) {
        let mut deck = (0..blank.cards()).collect_vec();
        deck.shuffle(&mut rng);
        check(&blank, &deck);
        check(&blank, &deck[3..]);
    }
}

#[test]
fn a_pack_takes_eight_piles_and_then_seven_or_three_passes_on_four() {
    let piles = |deal: Deal| deal.passes().iter().map(|calls| calls.iter().unique().count()).collect_vec();
    assert_eq!(blanks(52).take(2).map(piles).collect_vec(), [vec![8, 7], vec![4, 4, 4]]);
}

#[test]
fn a_card_twice_or_a_stranger_is_refused_and_changes_nothing() {
    let blank = blanks(5).next().unwrap();
    for (seen, wanted, all) in [(&[1, 1][..], 5, false), (&[5], 5, false), (&[1], 5, true), (&[1], 400, false)] {
        let mut deal = blank.clone();
        assert!(deal.follow_faces(seen, wanted, all).is_err());
        assert_eq!(deal, blank);
    }
}
