//! Suits as LaTeX, HTML and string escapes write them.

use super::vocabulary::is_in;

/// LaTeX's commands, which are also HTML's entities, and HTML's own names.
const SUITS: [(&str, char); 4] = [
    ("clubsuit varclubsuit varclub clubs", '♣'),
    ("heartsuit varheartsuit varheart hearts", '♥'),
    ("spadesuit varspadesuit varspade spades", '♠'),
    ("diamondsuit vardiamondsuit vardiamond diamond diamonds diams diam", '♦'),
];
/// Commands that only style or space what follows.
const STYLES: &str = "text textbf textrm textsf mathrm mathbf mathsf ensuremath item quad qquad hline";

/// The text with a symbol for each suit that is in markup. Its lines stay as they are.
pub(super) fn decoded(text: &str) -> String {
    let is_latex = text.split('\\').skip(1).any(|rest| suit(name(rest)).is_some());
    let (mut decoded, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let found = match first {
            '&' => entity(after),
            '\\' => escape(after).or_else(|| command(after).filter(|_| is_latex)),
            '$' if is_latex => Some((None, after)),
            _ => None,
        };
        let (c, after) = found.unwrap_or((Some(first), after));
        decoded.extend(c);
        rest = after;
    }
    decoded
}

/// The character that some markup stands for, if any, and the text after it.
type Decoded<'a> = Option<(Option<char>, &'a str)>;

fn entity(text: &str) -> Decoded<'_> {
    let length = text.bytes().take(16).position(|byte| byte == b';')?;
    let name = text[..length].to_ascii_lowercase();
    let c = match (name.strip_prefix("#x"), name.strip_prefix('#')) {
        (Some(digits), _) => symbol(digits, 16),
        (_, Some(digits)) => symbol(digits, 10),
        _ if name == "nbsp" => Some(' '),
        _ => suit(&name),
    };
    Some((Some(c?), &text[length + 1..]))
}

/// As in `\u2660` and `\u{2660}`.
fn escape(text: &str) -> Decoded<'_> {
    let text = text.strip_prefix('u')?;
    let (digits, after) = match text.strip_prefix('{') {
        Some(text) => (text.get(..4)?, text[4..].strip_prefix('}')?),
        None => text.split_at_checked(4)?,
    };
    Some((Some(symbol(digits, 16).filter(|c| ('♠'..='♧').contains(c))?), after))
}

fn command(text: &str) -> Decoded<'_> {
    // In a string the backslash is doubled.
    let text = text.strip_prefix('\\').unwrap_or(text);
    let (name, after) = text.split_at(name(text).len());
    if is_in("textcolor color", name) {
        let colour = after.strip_prefix('{')?;
        return Some((None, colour.trim_start_matches(|c: char| c.is_ascii_alphabetic()).strip_prefix('}')?));
    }
    suit(name).or(is_in(STYLES, name).then_some(' ')).map(|c| (Some(c), after.strip_prefix("{}").unwrap_or(after)))
}

fn name(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()]
}

fn suit(name: &str) -> Option<char> {
    SUITS.iter().find(|(names, _)| is_in(names, name)).map(|&(_, symbol)| symbol)
}

fn symbol(digits: &str, radix: u32) -> Option<char> {
    char::from_u32(u32::from_str_radix(digits, radix).ok()?).filter(|c| !c.is_ascii() && !c.is_control())
}
