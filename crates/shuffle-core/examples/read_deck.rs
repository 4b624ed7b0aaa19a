//! Prints the deck in a file: `cargo run -p shuffle-core --example read_deck FILE`.
//! If the file has several readings it prints each, and fails. What was passed over goes to standard error.

use std::{env, error::Error, fs, process::ExitCode};

use shuffle_core::notation::{Order, Source, read_orders, write_deck};

fn print_deck() -> Result<(), Box<dyn Error>> {
    let name = env::args().nth(1).ok_or("Name a file.")?;
    let orders = read_orders(&String::from_utf8_lossy(&fs::read(&name)?), Source::of_file(&name))?;
    for order in &orders {
        if orders.len() > 1 {
            println!("# {}", order.basis);
        }
        println!("{}{}", write_deck(&order.deck), order.shortfall().unwrap_or_default());
        order
            .passed_over
            .iter()
            .for_each(|passage| eprintln!("Passed over on line {}: {}", passage.line, passage.text));
    }
    let question = orders.iter().find_map(Order::joker_question).unwrap_or_default();
    if orders.len() > 1 { Err(format!("The file has {} readings. {question}", orders.len()).into()) } else { Ok(()) }
}

fn main() -> ExitCode {
    if print_deck().inspect_err(|error| eprintln!("{error}")).is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
