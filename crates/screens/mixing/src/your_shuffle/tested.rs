//! A deck that has been tested.

use serde::{Deserialize, Serialize};
use shuffle_core::{
    Deck,
    lab::Neatness,
    mixing::{Trial, TrialError},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Tested {
    trial: Trial,
    /// The first release kept the count alone, and a link holds no more.
    orders: Option<Orders>,
}

#[derive(Clone, Debug, PartialEq)]
struct Orders {
    start: Deck,
    shuffled: Deck,
}

impl Tested {
    pub fn new(start: Deck, shuffled: Deck) -> Result<Self, TrialError> {
        Ok(Self { trial: Trial::between(&start, &shuffled)?, orders: Some(Orders { start, shuffled }) })
    }

    pub fn trial(&self) -> Trial {
        self.trial
    }

    /// The order that it is counted from.
    pub fn start(&self) -> Option<&Deck> {
        self.orders.as_ref().map(|orders| &orders.start)
    }

    /// The same cards counted from another order, if they were kept and are that order's.
    pub fn counted_from(&self, start: &Deck) -> Option<Self> {
        Self::new(start.clone(), self.orders.as_ref()?.shuffled.clone()).ok()
    }

    /// The neatness of its riffle, if it has had just one.
    pub fn neatness(&self) -> Option<Neatness> {
        let Orders { start, shuffled } = self.orders.as_ref()?;
        Neatness::of(&Trial::order_between(start, shuffled).ok()?)
    }
}

impl From<Trial> for Tested {
    fn from(trial: Trial) -> Self {
        Self { trial, orders: None }
    }
}

/// The saved form. Orders are written as in a link, and their count is not kept, so that the two cannot disagree.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Count(Trial),
    Orders { start: String, shuffled: String },
}

impl From<Tested> for Written {
    fn from(Tested { trial, orders }: Tested) -> Self {
        match orders {
            Some(Orders { start, shuffled }) => {
                Self::Orders { start: start.to_string(), shuffled: shuffled.to_string() }
            }
            None => Self::Count(trial),
        }
    }
}

impl TryFrom<Written> for Tested {
    type Error = Box<dyn std::error::Error>;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Ok(match written {
            Written::Count(trial) => trial.into(),
            Written::Orders { start, shuffled } => Self::new(start.parse()?, shuffled.parse()?)?,
        })
    }
}
