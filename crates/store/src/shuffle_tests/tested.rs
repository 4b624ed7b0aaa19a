//! A deck that has been tested.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{
        Error, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};
use shuffle_core::{
    Deck,
    lab::Neatness,
    mixing::{Trial, TrialError},
};

/// It is saved as its orders, or else as its count.
#[derive(Clone, Debug, PartialEq)]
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

/// Orders are written as in a link, and their count is not kept, so that the two cannot disagree.
#[derive(Serialize, Deserialize)]
struct Written {
    start: String,
    shuffled: String,
}

impl Serialize for Tested {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(Orders { start, shuffled }) = &self.orders else { return self.trial.serialize(serializer) };
        Written { start: start.to_string(), shuffled: shuffled.to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tested {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CountOrOrders)
    }
}

/// Does what an untagged enum would, in far less code for the page to fetch.
struct CountOrOrders;

impl<'de> Visitor<'de> for CountOrOrders {
    type Value = Tested;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a count or two orders")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, count: A) -> Result<Tested, A::Error> {
        Trial::deserialize(SeqAccessDeserializer::new(count)).map(Tested::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, orders: A) -> Result<Tested, A::Error> {
        let Written { start, shuffled } = Written::deserialize(MapAccessDeserializer::new(orders))?;
        let [start, shuffled] = [start, shuffled].map(|order| order.parse().map_err(A::Error::custom));
        Tested::new(start?, shuffled?).map_err(A::Error::custom)
    }
}
