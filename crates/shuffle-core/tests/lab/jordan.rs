//! Jordan's trick.

use shuffle_core::{
    lab::{Successes, Trick, published},
    mixing::Riffles,
};

use crate::{assert_near, reference, rng};

#[test]
fn table_2_is_as_printed() {
    let printed = &reference("published")["bd_table2"];
    for (guesses, row) in published::TRICK_GUESSES.into_iter().zip(published::TRICK_SUCCESS) {
        for (at, figure) in row.into_iter().enumerate() {
            let thousandths: f64 = printed["rows"][guesses.to_string()][at].as_str().unwrap().parse().unwrap();
            assert_eq!(figure.value(), thousandths / 1000.0);
            assert_eq!(printed["m"][at].as_u64(), published::TRICK_RIFFLES[at].map(u64::from));
        }
    }
}

#[test]
fn each_score_is_two_walks_round_the_ring() {
    let trick = Trick::perform(Riffles::new(4).unwrap(), &mut rng(1));
    let deck = trick.order().indices();
    let walk = |from: usize, to: usize| {
        deck.iter().cycle().skip_while(|&&card| card != from % 52).take_while(|&&card| card != to % 52).count() as u32
    };
    for suspect in trick.suspects() {
        let card = deck[suspect.place.index()];
        assert_eq!(suspect.score, walk(card + 51, card) + walk(card, card + 1));
    }
    assert!(trick.suspects().len() == 52 && trick.suspects().is_sorted_by(|one, next| one.score >= next.score));
}

#[test]
fn tricks_played_one_by_one_succeed_as_often_as_the_simulation() {
    let (three, mut rng) = (Riffles::new(3).unwrap(), rng(1));
    let first_time = (0..4000).filter(|_| Trick::perform(three, &mut rng).guesses_needed() == 1).count();
    assert_near(first_time as f64 / 4000.0, 0.84, 0.02, "played");
    assert_near(Successes::simulate(Some(three), 50_000, &mut rng).within(1), 0.84, 0.006, "simulated");
}

#[test]
fn a_random_deck_gives_nothing_away() {
    let successes = Successes::simulate(None, 100_000, &mut rng(1));
    for guesses in [1, 13, 26, 52] {
        assert_near(successes.within(guesses), f64::from(guesses) / 52.0, 0.005, guesses);
    }
}

#[test]
fn a_cell_agrees_only_with_its_own_column() {
    let four = Successes::simulate(Riffles::new(4).ok(), 50_000, &mut rng(1));
    let agreeing = published::TRICK_SUCCESS[0].map(|figure| published::trick_agrees(figure, &four, 1));
    assert_eq!(agreeing, published::TRICK_RIFFLES.map(|riffles| riffles == Some(4)));
}
