//! Numbers, plurals, lists and names in English, for every screen.

use shuffle_core::{Count, dealing::Time};

/// The most characters of someone's text that a message repeats.
const MOST_QUOTED: usize = 40;

/// A whole number with commas between its thousands.
pub fn grouped(number: impl TryInto<u128>) -> String {
    Count::grouped(number.try_into().unwrap_or_default())
}

/// "1 card" or "1,000 cards".
pub fn counted(number: impl TryInto<u128>, noun: &str) -> String {
    counted_as(number, noun, &format!("{noun}s"))
}

/// As [`counted`], for a noun whose plural is not made with an s: "1 pass" or "2 passes".
pub fn counted_as(number: impl TryInto<u128>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or_default();
    format!("{} {}", grouped(number), if number == 1 { one } else { many })
}

/// "20 seconds", "2½ minutes" or "3 hours".
pub fn time(time: Time) -> String {
    match time.rounded() {
        seconds @ ..60 => counted(seconds, "second"),
        seconds @ (90 | 150) => format!("{}½ minutes", seconds / 60),
        seconds @ ..7200 => counted(seconds / 60, "minute"),
        seconds => counted((seconds + 1800) / 3600, "hour"),
    }
}

/// "A", "A and B" or "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "and")
}

/// "A", "A or B" or "A, B or C".
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Someone's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    if text.chars().count() > MOST_QUOTED {
        format!("“{}…”", text.chars().take(MOST_QUOTED - 1).collect::<String>())
    } else {
        format!("“{text}”")
    }
}

/// The values that a setting can have, each with its name in links and its label on the screen.
pub struct Choices<T: 'static>(pub &'static [(T, &'static str, &'static str)]);

impl<T: Copy + PartialEq> Choices<T> {
    /// The value that a link means by saying nothing.
    pub fn first(&self) -> T {
        self.0[0].0
    }

    pub fn name(&self, value: T) -> &'static str {
        self.0.iter().find(|choice| choice.0 == value).map_or("", |choice| choice.1)
    }

    pub fn label(&self, value: T) -> &'static str {
        self.0.iter().find(|choice| choice.0 == value).map_or("", |choice| choice.2)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|choice| choice.1)
    }

    /// Each value with its label, as the widgets take them.
    pub fn options(&self) -> Vec<(T, String)> {
        self.0.iter().map(|&(value, _, label)| (value, label.into())).collect()
    }

    /// The value with this name or label, in any letter case.
    pub fn find(&self, text: &str) -> Option<T> {
        let is_text = |words: &str| words.eq_ignore_ascii_case(text.trim());
        self.0.iter().find(|(_, name, label)| is_text(name) || is_text(label)).map(|choice| choice.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        assert_eq!([0, 1, 1000].map(|cards| counted(cards, "card")), ["0 cards", "1 card", "1,000 cards"]);
        assert_eq!(counted_as(2, "pass", "passes"), "2 passes");
    }

    #[test]
    fn lists_of_any_length_read_as_english() {
        assert_eq!([0, 1, 2, 3].map(|last| listed(1..=last)), ["", "1", "1 and 2", "1, 2 and 3"]);
        assert_eq!(either(["in", "out"]), "in or out");
    }

    #[test]
    fn a_quotation_has_at_most_forty_characters() {
        assert_eq!(quoted(&"é".repeat(40)), format!("“{}”", "é".repeat(40)));
        assert_eq!(quoted(&"é".repeat(900)), format!("“{}…”", "é".repeat(39)));
    }
}
