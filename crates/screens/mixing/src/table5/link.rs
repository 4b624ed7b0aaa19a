//! The table's part of a view's link.

use platform::route::{Link, LinkError};
use shuffle_core::Count;
use shuffle_worker::mixing::Table5;
use strum::IntoStaticStr;

use crate::settings::SEEDS;

pub const GAMES: Count = Count::new("The number of games", 1000, 1_000_000);

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Param {
    Games,
    Seed,
}

pub fn write(link: Link, table: Table5) -> Link {
    link.with(Param::Games, table.games).with(Param::Seed, table.seed)
}

pub fn read(link: &Link) -> Result<Table5, LinkError> {
    let usual = Table5::default();
    Ok(Table5 {
        games: link.number(Param::Games, GAMES)?.unwrap_or(usual.games),
        seed: link.number(Param::Seed, SEEDS)?.unwrap_or(usual.seed),
    })
}
