//! Finds a sheet in CSV, in text with tabs, or in a Markdown table.

use super::{
    headings::Heading,
    items,
    listing::Listing,
    problem::Problem,
    row::Kind,
    sheet::{MOST_COLUMNS, Record, Sheet},
    vocabulary::Alphabet,
};

/// How far down the headings may be.
const MOST_TITLE_ROWS: usize = 20;

/// None if the text has no headings over a column of cards or of positions.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Option<Result<Vec<Listing>, Problem>> {
    b"\t;|,".iter().filter(|delimiter| text.as_bytes().contains(delimiter)).find_map(|&delimiter| {
        let records = records(text, delimiter);
        let holds_data = |record: &Record| {
            record.cells.iter().any(|cell| {
                matches!(items::only(cell, alphabet), Some(Kind::Card(_) | Kind::Number(_) | Kind::Rank(_)))
            })
        };
        let heads_rows = |&at: &usize| {
            let (head, rows) = (&records[at], &records[at + 1..]);
            let is_known = |cell: &String| !matches!(Heading::of(cell), Heading::Unknown | Heading::Blank);
            let fitting = rows.iter().filter(|row| row.cells.len() == head.cells.len()).count();
            (2..=MOST_COLUMNS).contains(&head.cells.len())
                && (head.cells.iter().any(is_known) || head.cells.iter().filter(|cell| !cell.is_empty()).count() > 1)
                && 2 * fitting > rows.len()
                && !holds_data(head)
                && holds_data(&rows[0])
        };
        let at = (0..records.len().min(MOST_TITLE_ROWS)).find(heads_rows)?;
        let sheet = Sheet { preamble: &records[..at], head: &records[at], rows: &records[at + 1..], alphabet };
        sheet.read().or_else(|| sheet.cardless().map(Err))
    })
}

/// The records that have more in them than a table's ruling.
fn records(text: &str, delimiter: u8) -> Vec<Record> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let records = reader.into_records().flatten().filter_map(|record| {
        // A record's position is that of the blank lines before it.
        let position = record.position()?;
        let blank = text.bytes().skip(position.byte() as usize).take_while(|&byte| byte == b'\n').count();
        Some(Record {
            line: position.line() as usize + blank,
            cells: record.iter().map(|cell| cell.trim().into()).collect(),
        })
    });
    records
        .filter(|record| record.cells.iter().any(|cell| !cell.trim_matches(['-', ':', '=', '+', ' ']).is_empty()))
        .collect()
}
