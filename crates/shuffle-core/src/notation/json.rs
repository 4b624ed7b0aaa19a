//! Reads JSON: its objects as the rows of sheets, and everything else as lines of free text.

use itertools::Itertools;

use super::{
    headings::Heading,
    json_tree::{self, Node, Value},
    listing::{Aside, Listing, Setting},
    problem::{Fault, Problem},
    reading::Part,
    sheet::{MOST_COLUMNS, Record, Sheet},
    spelling::Meaning,
    vocabulary::{Alphabet, fold, is_in},
    words::Line,
};

/// An array of no more than this, within another, describes one card.
const MOST_FIELDS: usize = 4;

pub(super) struct Json<'a> {
    alphabet: &'a Alphabet,
    sheets: Vec<Listing>,
    passages: Vec<Passage>,
    /// The first list of objects that has positions and no cards.
    cardless: Option<Problem>,
}

struct Passage {
    text: String,
    line: usize,
    starts_array: bool,
}

impl<'a> Json<'a> {
    /// None if the text is not JSON. It may still be program code, which is read as free text.
    pub fn read(text: &str, alphabet: &'a Alphabet) -> Result<Option<Self>, Problem> {
        if !text.trim_start().starts_with(['[', '{']) {
            return Ok(None);
        }
        let mut json = Self { alphabet, sheets: Vec::new(), passages: Vec::new(), cardless: None };
        match json_tree::parse(text) {
            Ok(root) => json.walk(&root, "").map(|()| Some(json)),
            Err(why) if why.is_eof() => Err(Fault::CutOff.at(text.trim_end().lines().count())),
            Err(_) => Ok(None),
        }
    }

    pub fn lines(&self) -> Vec<Line<'_>> {
        let lines = self.passages.iter();
        lines
            .map(|passage| Line {
                after_blank: passage.starts_array,
                ..Line::new(passage.line, &passage.text, self.alphabet)
            })
            .collect()
    }

    /// The decks that are lists of objects, each with all the other values passed over.
    pub fn sheets(&self) -> Vec<Listing> {
        let aside = |passage: &Passage| Aside {
            text: passage.text.clone(),
            line: passage.line,
            after: 0,
            setting: Setting::Comment,
        };
        let mut sheets = self.sheets.clone();
        for sheet in &mut sheets {
            sheet.asides.splice(..0, self.passages.iter().take(MOST_COLUMNS).map(aside));
        }
        if let [only] = &mut sheets[..] {
            only.part = Part::Whole;
        }
        sheets
    }

    /// The fault of a list that has positions and no cards, unless the cards are elsewhere.
    pub fn cardless(&self) -> Option<Problem> {
        let has_cards = |line: &Line| {
            line.words.iter().any(|word| matches!(word.meaning, Meaning::Card(_)) && !word.is_in("as"))
                || line.text.strip_suffix(':').is_some_and(|key| Heading::of(key) == Heading::Card)
        };
        self.cardless.clone().filter(|_| !self.lines().iter().any(has_cards))
    }

    fn walk(&mut self, node: &Node, name: &str) -> Result<(), Problem> {
        let members = match &node.value {
            Value::Scalar(text) => {
                text.lines().for_each(|text| self.push(text.into(), node.line));
                return Ok(());
            }
            Value::Array(nodes) => nodes.iter().map(|node| (None, node)).collect_vec(),
            Value::Object(fields) => fields.iter().map(|(key, node)| (Some(key.as_str()), node)).collect(),
        };
        let table = records(&members, node.line);
        let sheet = table.as_ref().map(|(head, rows)| Sheet { preamble: &[], head, rows, alphabet: self.alphabet });
        self.cardless = self.cardless.take().or_else(|| sheet.as_ref()?.cardless());
        if let Some(Sheet { head, .. }) = sheet
            && let Some(listings) = sheet.as_ref().and_then(Sheet::read)
        {
            for mut listing in listings? {
                // The names of the fields are no line of the text.
                listing.asides.retain(|aside| aside.after > 0 || aside.text != head.text());
                if listing.part == Part::Whole {
                    listing.part =
                        if name.is_empty() { Part::Nth(self.sheets.len() + 1) } else { Part::Headed(name.into()) };
                }
                self.sheets.push(listing);
            }
            return Ok(());
        }
        let is_title = |key: &str| is_in("name title", &fold(key));
        let title = members.iter().find_map(|(key, node)| scalar(node).filter(|_| key.is_some_and(is_title)));
        let first = self.passages.len();
        for &(key, member) in &members {
            match (key, scalar(member), fields_of_a_card(member)) {
                (Some(key), Some(text), _) if !text.contains('\n') => self.push(format!("{key}: {text}"), member.line),
                (Some(key), ..) => {
                    self.push(format!("{key}:"), member.line);
                    self.walk(member, title.unwrap_or(if Heading::of(key) == Heading::Card { name } else { key }))?;
                }
                (None, _, Some(fields)) => self.push(fields, member.line),
                (None, ..) => self.walk(member, "")?,
            }
        }
        self.passages.get_mut(first).into_iter().for_each(|passage| passage.starts_array = true);
        Ok(())
    }

    fn push(&mut self, text: String, line: usize) {
        self.passages.push(Passage { text, line, starts_array: false });
    }
}

fn scalar(node: &Node) -> Option<&str> {
    if let Value::Scalar(text) = &node.value { Some(text) } else { None }
}

/// As in `[1, "JS"]`.
fn fields_of_a_card(node: &Node) -> Option<String> {
    let Value::Array(nodes) = &node.value else { return None };
    nodes
        .iter()
        .map(scalar)
        .collect::<Option<Vec<_>>>()
        .filter(|fields| fields.len() <= MOST_FIELDS)
        .map(|fields| fields.join(", "))
}

/// Members that are all objects, as rows under their keys. A member's own key is in a column with no heading.
fn records(members: &[(Option<&str>, &Node)], line: usize) -> Option<(Record, Vec<Record>)> {
    let (mut head, mut rows) = (Record { line, cells: Vec::new() }, Vec::new());
    for &(key, member) in members {
        let Value::Object(fields) = &member.value else { return None };
        let (mut leaves, mut row) =
            (Vec::from_iter(key.map(|key| (String::new(), key))), Record { line: member.line, cells: Vec::new() });
        flatten(fields, "", &mut leaves)?;
        for (heading, text) in leaves {
            let column = head.cells.iter().position(|known| *known == heading).unwrap_or(head.cells.len());
            if column == head.cells.len() {
                head.cells.push(heading);
            }
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            *row.cells.get_mut(column).filter(|cell| cell.is_empty() && column < MOST_COLUMNS)? = text.into();
        }
        rows.push(row);
    }
    (rows.len() > 1).then_some((head, rows))
}

/// Adds each scalar under the keys that lead to it. None if there is a list inside, which may itself be a deck.
fn flatten<'a>(fields: &'a [(String, Node)], path: &str, leaves: &mut Vec<(String, &'a str)>) -> Option<()> {
    for (key, node) in fields {
        let heading = format!("{path} {key}").trim().chars().take(80).collect();
        match &node.value {
            Value::Scalar(text) => leaves.push((heading, text)),
            Value::Object(fields) => flatten(fields, &heading, leaves)?,
            Value::Array(nodes) if nodes.len() <= MOST_FIELDS => leaves.push((heading, "")),
            Value::Array(_) => return None,
        }
    }
    Some(())
}
