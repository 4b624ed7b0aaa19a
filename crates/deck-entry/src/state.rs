//! What a text amounts to, and which of its readings is meant.

use shuffle_core::notation::{Order, Problem, Source, read_orders};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Blank,
    Refused(Problem),
    Read(Order),
    /// The person has to say which is meant.
    Several(Vec<Order>),
}

impl Outcome {
    pub fn of(text: &str, source: Source) -> Self {
        if text.trim().is_empty() {
            return Self::Blank;
        }
        match read_orders(text, source) {
            Ok(mut orders) if orders.len() == 1 => Self::Read(orders.remove(0)),
            Ok(orders) => Self::Several(orders),
            Err(problem) => Self::Refused(problem),
        }
    }

    /// A choice holds for as long as the text can still be read as the same deck, in the same way.
    pub fn order(&self, chosen: Option<&Order>) -> Option<&Order> {
        match self {
            Self::Blank | Self::Refused(_) => None,
            Self::Read(order) => Some(order),
            Self::Several(orders) => {
                let chosen = chosen?;
                orders.iter().find(|order| order.deck == chosen.deck && order.basis == chosen.basis)
            }
        }
    }
}

/// Where a line starts and ends, in the UTF-16 units that a text box counts in. Its line breaks are one unit each.
pub fn span_of_line(text: &str, line: usize) -> (u32, u32) {
    let mut lengths = text.lines().flat_map(|line| line.split('\r')).map(|line| line.encode_utf16().count() as u32);
    let start = lengths.by_ref().take(line.saturating_sub(1)).map(|length| length + 1).sum();
    (start, start + lengths.next().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_as_a_text_box_counts() {
        assert_eq!([1, 2, 3].map(|line| span_of_line("🂡 KH\r\n7F\r\nQD", line)), [(0, 5), (6, 8), (9, 11)]);
    }
}
