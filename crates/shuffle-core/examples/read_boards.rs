//! Prints the boards of a PBN file, a LIN file or a hand record: `cargo run --example read_boards FILE`.

use std::{env, error::Error, fs};

use shuffle_core::{
    Card,
    bridge::{Hands, SUITS, Seat, Vulnerable, read_boards},
};

fn main() -> Result<(), Box<dyn Error>> {
    let bytes = fs::read(env::args().nth(1).ok_or("Name a file.")?)?;
    for board in read_boards(&String::from_utf8_lossy(&bytes)).map_err(|why| why.to_string())? {
        let (dealer, vulnerable) =
            (board.dealer.map_or("?", Seat::letter), board.vulnerable.map_or("?", Vulnerable::name));
        let hands = board.hands.map(|hands| Seat::ALL.map(|seat| dotted(&hands, seat)).join(" "));
        println!("{} {dealer} {vulnerable} {}", board.number, hands.unwrap_or_else(|fault| fault));
    }
    Ok(())
}

fn dotted(hands: &Hands, seat: Seat) -> String {
    let holding = |suit| {
        let rank = |card| if let Card::Playing(rank, own) = card { (own == suit).then(|| rank.letter()) } else { None };
        hands.of(seat).filter_map(rank).collect::<String>()
    };
    SUITS.map(holding).join(".")
}
