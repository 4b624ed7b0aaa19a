//! Puts the many ways that people word a routine into the few words that its reader knows.

use itertools::Itertools;

use super::part_wording;

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen \
    seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// Each phrase with what it becomes, in the order that they are tried.
///
/// In a phrase, `|` parts a word's choices, and `?` ends a word that may be left out. `#` is a number, and `@` is one
/// that may be an ordinal. In what it becomes, `#` is the next such number and `_` is the phrase's first word.
const PLAIN_PHRASES: &[(&str, &str)] = &[
    ("then|and", ","),
    ("followed by", ","),
    ("1 pile shuffle", "pile"),
    ("# pile shuffles", "# * pile"),
    ("out faros|shuffles", "outs"),
    ("in faros|shuffles", "ins"),
    ("out|in faro", "_"),
    ("faro shuffle? out", "out"),
    ("faro shuffle? in", "in"),
    ("faros out", "outs"),
    ("faros in", "ins"),
    ("the whole? cards|deck|pack", ""),
    ("a|an|the|shuffle|shuffles|perfect|do|give|it|deck|pack|more|first|finally", ""),
    ("once", "1 times"),
    ("twice", "2 times"),
    ("thrice", "3 times"),
    ("( * # )", "* #"),
    ("( # *|times )", "* #"),
];

/// As [`PLAIN_PHRASES`], for the moves. They are tried last.
const MOVE_PHRASES: &[(&str, &str)] = &[
    ("move top card?", "move 1"),
    ("move card|position? @ card? to top", "move # to 1"),
    ("move card|position? @ card? to position|place? @ position|place?", "move # to #"),
    ("cut|run|reverse off|at? top? # cards|card?", "_ #"),
    ("cut|run # from|off top", "_ #"),
    ("cut # to bottom", "cut #"),
    ("out|in # cards", "_ #"),
    ("cut in|at|near middle|half|centre|center", "cut-middle"),
    ("cut at? random|randomly", "cut-anywhere"),
    ("random cut", "cut-anywhere"),
    // Cutting into piles does not say how they are gathered, and is no deal.
    ("cut # piles", "cut into # piles"),
    ("deal|pile out? into|in|with|of? # piles", "# piles"),
    ("deal|pile into|in|with|of #", "# piles"),
    ("over hand", "overhand"),
    ("overhand in|with packets? of? #", "overhand#"),
    ("box|strip in|into|with # packets?", "box#"),
    ("riffle|mash ,? # neat", "riffle#"),
    ("shelf? machine of|with # shelves|shelf", "shelf#"),
    ("# shelves|shelf machine", "shelf#"),
    ("shelf machine", "shelf"),
];

/// The words that matter, with numbers in digits, a star for “x”, and a comma for whatever parts two moves.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = without_thousands_marks(text).replace("->", ",").replace([',', ';', '\n', '+', '&', '→'], " , ");
    let text = without_list_marks(&text).replace(['*', '×'], " * ").replace('(', " ( ").replace(')', " ) ");
    let words = text.split_whitespace().flat_map(parts).filter(|word| !word.is_empty());
    let words = rewritten(in_digits(words), "pile shuffle? ( # piles? )", "# piles");
    let phrases = [PLAIN_PHRASES, part_wording::PHRASES, MOVE_PHRASES].into_iter().flatten();
    part_wording::bracketed(&phrases.fold(words, |words, (phrase, meaning)| rewritten(words, phrase, meaning)))
}

pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

/// Whether a word is one of some `choices`, which have `|` between them.
pub(super) fn is_among(word: &str, choices: &str) -> bool {
    choices.split('|').any(|choice| choice.eq_ignore_ascii_case(word))
}

/// Drops the comma of “2,500”, which would otherwise part two moves.
fn without_thousands_marks(text: &str) -> String {
    let mut parts = text.split(',');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |whole, part| {
        let three_digits = part.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let mark = if three_digits && whole.ends_with(|c: char| c.is_ascii_digit()) { "" } else { "," };
        whole + mark + part
    })
}

/// In “1. riffle 2. cut” the numbers are no repeats.
fn without_list_marks(text: &str) -> String {
    let (mut next, mut words) = (1, text.split_whitespace().collect_vec());
    for at in 0..words.len() {
        let is_next = |word: &&str| word.strip_suffix(['.', ')', ':']).is_some_and(|number| number.parse() == Ok(next));
        // The first 2 of “1. cut 2. 2. out” is the cut's.
        if is_next(&words[at]) && (at == 0 || next > 1) && words.get(at + 1).is_some_and(|after| !is_next(after)) {
            (words[at], next) = (",", next + 1);
        } else if is_among(words[at], "•|-") && (at == 0 || words[at - 1] == ",") {
            words[at] = ",";
        }
    }
    words.join(" ")
}

/// What one word holds: `x7` is a star and a number, and a full stop is a comma.
fn parts(word: &str) -> Vec<&str> {
    let (stop, word) = (word.ends_with('.'), word.trim_end_matches(['.', ':']));
    let mut parts = match (word.strip_prefix(['x', 'X']), word.strip_suffix(['x', 'X']), word.rsplit_once('-')) {
        (Some(""), ..) => vec!["*"],
        (Some(number), ..) if is_number(number) => vec!["*", number],
        (_, Some(number), _) if is_number(number) => vec![number, "*"],
        (.., Some((number, last))) if is_among(last, "pile") => vec![number, "piles"],
        (.., Some((first, last))) if is_among(last, "faro|faros|shuffle|shuffles|shelf") => vec![first, last],
        (.., Some((tens, units))) if nth(TENS, tens).is_some() => vec![tens, units],
        _ => vec![word],
    };
    parts.extend(stop.then_some(","));
    parts
}

fn nth(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| name.eq_ignore_ascii_case(word))
}

fn in_digits<'a>(words: impl Iterator<Item = &'a str>) -> Vec<String> {
    let (mut words, mut done) = (words.peekable(), Vec::new());
    let units = |word: &str| nth(UNITS, word).map(|at| at + 1);
    while let Some(word) = words.next() {
        let number = nth(TENS, word).map(|at| {
            10 * (at + 2)
                + words.next_if(|next| units(next).is_some_and(|units| units < 10)).and_then(units).unwrap_or(0)
        });
        done.push(number.or(units(word)).map_or_else(|| word.into(), |number| number.to_string()));
    }
    done
}

fn rewritten(words: Vec<String>, phrase: &str, meaning: &str) -> Vec<String> {
    let (mut done, mut rest) = (Vec::new(), &words[..]);
    while let [first, after @ ..] = rest {
        let Some((numbers, after)) = matched(rest, phrase) else {
            done.push(first.clone());
            rest = after;
            continue;
        };
        let meaning = numbers.iter().fold(meaning.replace('_', first), |text, number| text.replacen('#', number, 1));
        done.extend(meaning.split_whitespace().map(String::from));
        rest = after;
    }
    done
}

/// The numbers in a phrase that `words` start with, and the words after it.
fn matched<'a>(mut words: &'a [String], phrase: &str) -> Option<(Vec<&'a str>, &'a [String])> {
    let mut numbers = Vec::new();
    for wanted in phrase.split(' ') {
        let word = words.first().map_or("", String::as_str);
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        let number = ordinal.filter(|_| wanted == "@").unwrap_or(word);
        match wanted {
            "#" | "@" if is_number(number) => numbers.push(number),
            "#" | "@" => return None,
            _ if is_among(word, wanted.trim_end_matches('?')) => {}
            _ if wanted.ends_with('?') => continue,
            _ => return None,
        }
        words = &words[1..];
    }
    Some((numbers, words))
}
