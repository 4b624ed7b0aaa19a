//! Twelve things that "shuffled" can mean, and the riffles that each takes.

use super::{RiffleModel, Riffles, alike::Reversed, distances::is_below};

/// One meaning of "shuffled": a quantity, and the value that it must fall below.
///
/// ```
/// use shuffle_core::mixing::{Meaning, RiffleModel};
///
/// let deck = RiffleModel::new(52).unwrap();
/// let needed = Meaning::ALL.map(|meaning| meaning.met(&deck).unwrap().0.count());
/// assert_eq!(needed, [4, 5, 6, 7, 7, 7, 8, 9, 10, 11, 12, 13]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    name: &'static str,
    explanation: &'static str,
    quantity: Quantity,
    threshold: f64,
}

/// How a meaning's name gives its threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// As a bare number.
    Plain,
    /// As a percentage. The quantity itself is a share of 1.
    PerCent,
    /// In bits.
    Bits,
}

/// What a meaning is measured by. Only meanings with the same yardstick can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    /// The edge of the best bet.
    TotalVariation,
    /// What the least likely order or pattern lacks.
    Separation,
    /// What is still known of the order.
    Information,
    /// One of its own.
    Other,
}

#[derive(Clone, Copy, Debug)]
enum Quantity {
    TopCard,
    InformationShare,
    InformationBits,
    TotalVariation,
    Suits,
    Blackjack,
    Solitaire,
    Separation,
    LInfinity,
}

impl Meaning {
    /// The twelve, from the easiest to the hardest for 52 cards.
    pub const ALL: [Self; 12] = [
        Self {
            name: "The top card’s place: total variation under ½",
            explanation: "Follow only the card that began on top, and ask whether it could be anywhere.",
            quantity: Quantity::TopCard,
            threshold: 0.5,
        },
        Self {
            name: "Information left under 5%",
            explanation: "Nineteen twentieths of what you knew about the order has gone.",
            quantity: Quantity::InformationShare,
            threshold: 0.05,
        },
        Self {
            name: "Information left under 1%",
            explanation: "Less than a hundredth of what you knew about the order still holds.",
            quantity: Quantity::InformationShare,
            threshold: 0.01,
        },
        Self {
            name: "Total variation under ½",
            explanation: "The famous one: no bet on the order has its chance changed by as much as a half.",
            quantity: Quantity::TotalVariation,
            threshold: 0.5,
        },
        Self {
            name: "Information left under 1 bit",
            explanation: "All that you still know is worth less than the answer to one yes-or-no question.",
            quantity: Quantity::InformationBits,
            threshold: 1.0,
        },
        Self {
            name: "Suits only: separation under ½",
            explanation: "Start sorted by suit and ignore values: every pattern of suits has over half its fair chance.",
            quantity: Quantity::Suits,
            threshold: 0.5,
        },
        Self {
            name: "Total variation under ¼",
            explanation: "The textbooks’ mixing time: no bet has its chance changed by as much as a quarter.",
            quantity: Quantity::TotalVariation,
            threshold: 0.25,
        },
        Self {
            name: "Blackjack values: separation under ½",
            explanation: "Start sorted by value, with tens and courts alike: every pattern has over half its fair chance.",
            quantity: Quantity::Blackjack,
            threshold: 0.5,
        },
        Self {
            name: "New Age solitaire is won under 55% of the time",
            explanation: "Doyle’s game is an even bet with a random deck, but is built to notice riffles. The deck is not cut.",
            quantity: Quantity::Solitaire,
            threshold: 0.55,
        },
        Self {
            name: "Every card: separation under ½",
            explanation: "Every order, even the exact reverse of the start, has over half its fair chance.",
            quantity: Quantity::Separation,
            threshold: 0.5,
        },
        Self {
            name: "ℓ∞ under ½",
            explanation: "Every order has between a half and one and a half times its fair chance.",
            quantity: Quantity::LInfinity,
            threshold: 0.5,
        },
        Self {
            name: "Total variation under 1%",
            explanation: "No bet on the order has its chance changed by as much as one in a hundred.",
            quantity: Quantity::TotalVariation,
            threshold: 0.01,
        },
    ];

    /// The meaning in a few words.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// A sentence on what it means.
    pub fn explanation(self) -> &'static str {
        self.explanation
    }

    /// The unit in which to give its quantity, to match its name.
    pub fn unit(self) -> Unit {
        match self.quantity {
            Quantity::InformationBits => Unit::Bits,
            Quantity::InformationShare | Quantity::Solitaire => Unit::PerCent,
            Quantity::TotalVariation if self.threshold < 0.1 => Unit::PerCent,
            _ => Unit::Plain,
        }
    }

    /// What it is measured by.
    pub fn yardstick(self) -> Yardstick {
        match self.quantity {
            Quantity::TopCard | Quantity::TotalVariation => Yardstick::TotalVariation,
            Quantity::Suits | Quantity::Blackjack | Quantity::Separation => Yardstick::Separation,
            Quantity::InformationShare | Quantity::InformationBits => Yardstick::Information,
            Quantity::Solitaire | Quantity::LInfinity => Yardstick::Other,
        }
    }

    /// Whether it counts some cards as alike.
    pub fn groups_cards(self) -> bool {
        matches!(self.quantity, Quantity::Suits | Quantity::Blackjack)
    }

    /// The meaning makes sense only for decks whose size is a multiple of this.
    pub fn multiple(self) -> u32 {
        match self.quantity {
            Quantity::Suits => 4,
            Quantity::Blackjack => 52,
            Quantity::Solitaire => 2,
            _ => 1,
        }
    }

    /// The fewest riffles that meet it, and its quantity then. There is none for a deck that it makes no sense for.
    pub fn met(self, model: &RiffleModel) -> Option<(Riffles, f64)> {
        let cards = model.cards();
        if !cards.is_multiple_of(self.multiple()) {
            return None;
        }
        let reversed = match self.quantity {
            Quantity::Suits => Reversed::blocks(&[cards / 4; 4]),
            Quantity::Blackjack => Reversed::blocks(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 4].map(|ranks| ranks * cards / 13)),
            _ => Reversed::blocks(&[]),
        };
        let value = |riffles| match self.quantity {
            Quantity::TopCard => top_card_variation(model.cards(), riffles),
            Quantity::Suits | Quantity::Blackjack => reversed.separation(model, riffles),
            Quantity::Solitaire => solitaire_chance(model, riffles),
            Quantity::InformationShare => model.distances(riffles).information_share,
            Quantity::InformationBits => model.distances(riffles).information_bits,
            Quantity::TotalVariation => model.distances(riffles).total_variation,
            Quantity::Separation => model.distances(riffles).separation,
            Quantity::LInfinity => 10f64.powf(model.distances(riffles).log10_linf),
        };
        Riffles::all().map(|riffles| (riffles, value(riffles))).find(|&(_, value)| is_below(value, self.threshold))
    }
}

/// The total variation of the place of the card that began on top.
///
/// Give each place one of a packets at random: the top card lands in the first place that has the
/// lowest packet used. So place j has the chance (1/a) Σ ((k-1)/a)^(j-1) (k/a)^(n-j), for k from 1 to a.
fn top_card_variation(cards: u32, riffles: Riffles) -> f64 {
    let packets = riffles.packets();
    let mut places = vec![0.0; cards as usize];
    for k in (1..=1u64 << riffles.count()).rev().map(|k| k as f64) {
        let mut term = (k / packets).powf(f64::from(cards - 1)) / packets;
        for place in &mut places {
            if term < 1e-30 {
                break;
            }
            *place += term;
            term *= (k - 1.0) / k;
        }
    }
    places.iter().map(|chance| (chance - 1.0 / f64::from(cards)).max(0.0)).sum()
}

/// New Age solitaire goes through the deck again and again, building 1, 2, … n/2 and n, n - 1, … n/2 + 1. It is won
/// if the first pile is finished first, which happens exactly when there are at most n/2 rising sequences.
fn solitaire_chance(model: &RiffleModel, riffles: Riffles) -> f64 {
    model.law(riffles).iter().take(model.cards() as usize / 2).sum()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// Compares one list of the exact values for 52 cards.
    fn compare(list: &str, field: &str, ours: impl Fn(&Value, Riffles) -> f64) {
        let exact: Value = serde_json::from_str(include_str!("../../tests/reference/mixing-exact.json")).unwrap();
        for row in exact[list].as_array().unwrap() {
            let value = ours(row, Riffles::new(row["shuffles"].as_u64().unwrap() as u32).unwrap());
            assert!((value / row[field].as_f64().unwrap() - 1.0).abs() < 1e-9, "{row}: {value}");
        }
    }

    #[test]
    fn each_unit_is_that_of_the_name() {
        for meaning in Meaning::ALL {
            assert_eq!(meaning.unit() == Unit::PerCent, meaning.name().contains('%'));
            assert_eq!(meaning.unit() == Unit::Bits, meaning.name().ends_with(" bit"));
        }
    }

    #[test]
    fn the_special_quantities_match_exact_integers() {
        let model = RiffleModel::new(52).unwrap();
        compare("top_card_52", "total_variation", |_, riffles| top_card_variation(52, riffles));
        compare("solitaire_win_52", "chance", |_, riffles| solitaire_chance(&model, riffles));
        compare("repeated_cards_separation_52", "separation", |row, riffles| {
            let sizes: Vec<u32> = serde_json::from_value(row["blocks"].clone()).unwrap();
            Reversed::blocks(&sizes).separation(&model, riffles)
        });
    }
}
