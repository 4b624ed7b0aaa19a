//! Puts moves that are said to be for each part of the deck into the brackets that the reader knows.

/// The phrases for parts, as in [`wording`](super::wording). `cut-in-half` is a cut unless each half then gets moves.
pub(super) const PHRASES: &[(&str, &str)] = &[
    ("cut in|into half", "cut-in-half"),
    ("split|divide in|into half", "parts2"),
    ("split|divide|cut in|into # equal? parts|piles|portions|packets|halves", "parts#"),
    ("split|divide in|into #", "parts#"),
    ("in|into|on|to|for? each|every of # parts|piles|portions|packets|halves", "each parts#"),
    ("in|into|on|to|for? each|both half|halves", "each parts2"),
    ("in|into|on|to|for? each third", "each parts3"),
    ("in|into|on|to|for? each quarter", "each parts4"),
    ("in|into|on|to|for? each part|pile|portion|packet?", "each"),
    ("split|divide|cut in|into halves", "parts2"),
    ("split|divide|cut in|into thirds", "parts3"),
    ("split|divide|cut in|into quarters", "parts4"),
    ("in? # parts|portions|halves", "parts#"),
    ("in? halves", "parts2"),
    ("in? thirds", "parts3"),
    ("in? quarters", "parts4"),
    ("parts #", "parts#"),
    ("separately|restack", ""),
];

/// The digits of a word such as `parts2`, which may be none.
pub(super) fn parts_number(word: &str) -> Option<&str> {
    let (name, number) = word.split_at_checked("parts".len())?;
    (name.eq_ignore_ascii_case("parts") && !number.contains(char::is_alphabetic)).then_some(number)
}

/// Rewrites each clause that names parts, so that `riffle each parts2 4 times` is `parts2 ( riffle 4 times )`.
/// A clause that only cuts the deck into parts gives their number to the later clauses that say “each”.
pub(super) fn bracketed(words: &[String]) -> Vec<String> {
    let is_mark = |word: &str| matches!(word, "," | "(" | ")");
    let mut clauses: Vec<Vec<&str>> = Vec::new();
    for clause in words.chunk_by(|word, next| !is_mark(word) && !is_mark(next)) {
        clauses.push(clause.iter().map(String::as_str).collect());
    }
    let (mut done, mut parts) = (Vec::new(), "parts");
    for (at, clause) in clauses.iter().enumerate() {
        let next = clauses[at + 1..].iter().find(|next| **next != [","]);
        let named = clause.iter().copied().find(|word| parts_number(word).is_some());
        let moves: Vec<&str> = clause.iter().copied().filter(|&word| word != "each" && Some(word) != named).collect();
        let has_bracket = clauses.get(at + 1).is_some_and(|next| *next == ["("]);
        let is_split = next.is_some_and(|next| next.contains(&"each"));
        parts = named.unwrap_or(parts);
        match moves[..] {
            ["cut-in-half"] if is_split && clause.len() == 1 => parts = "parts2",
            _ if moves.len() == clause.len() => done.extend(moves),
            [] if is_split => {}
            _ if has_bracket || moves.is_empty() => done.extend(moves.into_iter().chain([parts])),
            _ => done.extend([parts, "("].into_iter().chain(moves).chain([")"])),
        }
    }
    done.into_iter().map(|word| if word == "cut-in-half" { "cut-middle" } else { word }.into()).collect()
}
