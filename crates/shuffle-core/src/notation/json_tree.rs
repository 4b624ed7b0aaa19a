//! JSON with its keys in the order written, and the line of each value. `serde_json::Value` keeps neither.

use std::{cell::Cell, fmt, io};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

pub(super) struct Node {
    pub line: usize,
    pub value: Value,
}

pub(super) enum Value {
    /// A string, or a number, truth value or null as it is written.
    Scalar(String),
    Array(Vec<Node>),
    Object(Vec<(String, Node)>),
}

/// Several values, as in JSON Lines, become one array.
pub(super) fn parse(text: &str) -> serde_json::Result<Node> {
    let line = Cell::new(1);
    let mut json = serde_json::Deserializer::from_reader(Counting { rest: text.as_bytes(), line: &line, ahead: 1 });
    let mut nodes = vec![Builder(&line).deserialize(&mut json)?];
    while json.end().is_err() {
        nodes.push(Builder(&line).deserialize(&mut json)?);
    }
    Ok(if nodes.len() == 1 { nodes.remove(0) } else { Node { line: 1, value: Value::Array(nodes) } })
}

/// Hands over a byte at a time, and keeps the line of the last.
struct Counting<'a> {
    rest: &'a [u8],
    line: &'a Cell<usize>,
    ahead: usize,
}

impl io::Read for Counting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(slot), Some(&byte)) = (buffer.first_mut(), self.rest.split_off_first()) else { return Ok(0) };
        *slot = byte;
        self.line.set(self.ahead);
        self.ahead += usize::from(byte == b'\n');
        Ok(1)
    }
}

#[derive(Clone, Copy)]
struct Builder<'a>(&'a Cell<usize>);

impl Builder<'_> {
    fn scalar<E>(self, value: impl ToString) -> Result<Node, E> {
        Ok(Node { line: self.0.get(), value: Value::Scalar(value.to_string()) })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Node, E> {
        self.scalar(value.trim())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Node, E> {
        self.scalar(value)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.scalar("null")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Node, A::Error> {
        let (line, mut nodes) = (self.0.get(), Vec::new());
        while let Some(node) = array.next_element_seed(self)? {
            nodes.push(node);
        }
        Ok(Node { line, value: Value::Array(nodes) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (line, mut fields) = (self.0.get(), Vec::new());
        while let Some(key) = object.next_key()? {
            fields.push((key, object.next_value_seed(self)?));
        }
        Ok(Node { line, value: Value::Object(fields) })
    }
}
