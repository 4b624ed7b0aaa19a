use platform::route::{Link, LinkError, Screen};
use shuffle_core::{Permutation, Rank, Suit};

use super::*;

fn deck(text: &str) -> Deck {
    text.parse().unwrap()
}

fn read(query: &str) -> Result<Questions, LinkError> {
    Questions::read(&Link::parse(&format!("#/table?{query}")).unwrap(), &deck("52"), &Permutation::identity(52))
}

fn query(questions: &Questions) -> String {
    let link = questions.write(Link::to(Screen::Table), &Permutation::identity(52));
    link.to_string().replace("#/table?", "")
}

#[test]
fn every_question_reads_back_and_opens_its_tool() {
    for (text, tool) in [
        ("place=9:52,37:49,1:2,2:3,3:4&cuts=yes", Some(Tool::Solver)),
        ("place=1:5&cuts=no&order=any&hand=5,10,15,20,25", Some(Tool::Solver)),
        ("target=fournier&moves=faro,off-centre,cut,run,reverse", Some(Tool::Route)),
        ("target=3.1.2&moves=", Some(Tool::Route)),
        ("found=AH2H&seen=52:9D,30:JK", Some(Tool::Slips)),
        ("found=7", Some(Tool::Slips)),
        ("found=7.12", Some(Tool::Slips)),
        ("moves=reverse-faro&reverse-faros=no", None),
    ] {
        let questions = read(text).unwrap();
        assert_eq!((query(&questions).as_str(), questions.tool()), (text, tool));
    }
    assert_eq!(read("moves=Cut,off-center,cut&found=10h,2h"), read("moves=off-centre,cut&found=TH2H"));
}

#[test]
fn a_bad_question_is_named() {
    for (text, cause) in [
        ("place=1:1,2:2,3:3,4:4,5:5,6:6", "at most 5 cards, so “6:6”"),
        ("place=1:53", "“1:53”"),
        ("hand=1,2,3,4,5,6", "“6”"),
        ("target=tamariz", "“tamariz”"),
        ("moves=faro,riffle", "“riffle”"),
        ("found=AH2Z", "“2Z”"),
        ("seen=53:AH", "“53:AH”"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_look_at_the_next_card_joins_the_top_cards() {
    let mut questions = read("found=AH").unwrap();
    for (number, card) in [(52, "9D"), (2, "2H")] {
        questions.see(Position::from_number(number).unwrap(), card.parse().unwrap());
    }
    assert_eq!(query(&questions), "found=AH2H&seen=52:9D");
    questions.forget(Position::from_index(51));
    assert_eq!(query(&questions), "found=AH2H");
}

#[test]
fn a_seat_takes_any_of_its_five_cards_until_a_position_is_changed() {
    let mut aim = Aim::new(52);
    aim.take(&Pick::FourOf(Rank::try_from(1).unwrap()).cards(&deck("bicycle"), &[]));
    aim.send(Seat { number: 4, players: 4 }, 52);
    let questions = |aim: &Aim| Questions { aim: aim.clone(), ..Questions::new(&deck("52")) };
    assert_eq!(query(&questions(&aim)), "place=1:4,14:8,39:12,52:16&cuts=no&order=any&hand=4,8,12,16,20");
    assert_eq!(aim.players(), Some(4));
    aim.set_target(0, Position::TOP);
    assert_eq!((aim.players(), aim.hand.len()), (None, 0));
}

#[test]
fn a_royal_flush_needs_all_its_cards() {
    let spades = |start| {
        Pick::RoyalFlush(Suit::Spades).cards(&deck(start), &[]).iter().map(|at| at.number()).collect::<Vec<_>>()
    };
    assert_eq!(["fournier", "ASKSQSJS"].map(spades), [vec![10, 11, 12, 13, 1], vec![]]);
}

#[test]
fn another_deck_keeps_the_target_and_the_moves_alone() {
    let questions = read("target=fournier&moves=cut&found=AH&place=1:2").unwrap();
    assert_eq!(query(&questions.carried_to(&deck("aronson"))), "target=fournier&moves=cut");
    assert_eq!(questions.carried_to(&deck("8")).target, None);
}
