//! Which chunks of code share a file.
//!
//! There is a chunk for every set of parts that have code in common, which is hundreds. Each file costs a request and
//! compresses on its own, so chunks are joined while that adds little to what any part fetches.

use std::collections::BTreeSet;

/// What one more file is worth, in bytes of code that an ordinary screen fetches and does not need.
const FILE_COST: usize = 250_000;

/// How much such a byte counts for a part. Only a screen's bytes hold up a first view.
fn weight(part: &str, is_of_its_screen: bool) -> f64 {
    match part {
        // Its budget is the tightest. At this weight it fetches little but its own code, whatever else changes.
        "deal" => 4.0,
        "table" => 2.0,
        "about" => 0.25,
        _ if screen_of(part) == part => 1.0,
        // Whoever opens one of a screen's parts is likely to open its others.
        _ if is_of_its_screen => 1.0 / 40.0,
        _ => 1.0 / 12.0,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub chunks: Vec<String>,
    /// The parts that need it.
    pub parts: BTreeSet<String>,
    pub bytes: usize,
}

impl File {
    /// Whether a part has this file anyway. `table_trainer` is only ever loaded after `table`.
    fn is_fetched_by(&self, part: &str) -> bool {
        self.parts.contains(part) || self.parts.contains(screen_of(part))
    }

    /// What the parts that need `other` would lose by fetching this too.
    fn waste(&self, other: &Self) -> usize {
        let is_of_screen = |part: &str| self.parts.iter().all(|own| screen_of(own) == screen_of(part));
        let newcomers = other.parts.iter().filter(|part| !self.is_fetched_by(part));
        (self.bytes as f64 * newcomers.map(|part| weight(part, is_of_screen(part))).sum::<f64>()) as usize
    }
}

fn screen_of(part: &str) -> &str {
    part.split_once('_').map_or(part, |(screen, _)| screen)
}

/// Joins files, the cheapest pair first.
pub fn join(mut files: Vec<File>) -> Vec<File> {
    let cost = |a: &File, b: &File| a.waste(b) + b.waste(a);
    let mut costs: Vec<Vec<usize>> = files.iter().map(|a| files.iter().map(|b| cost(a, b)).collect()).collect();
    loop {
        let pairs = (0..files.len()).flat_map(|late| (0..late).map(move |early| (early, late)));
        let cheapest = pairs.min_by_key(|&(early, late)| costs[early][late]);
        let Some((early, late)) = cheapest.filter(|&(early, late)| costs[early][late] <= FILE_COST) else {
            return files;
        };
        let File { chunks, parts, bytes } = files.remove(late);
        files[early].chunks.extend(chunks);
        files[early].parts.extend(parts);
        files[early].bytes += bytes;
        costs.remove(late);
        for (at, row) in costs.iter_mut().enumerate() {
            row.remove(late);
            row[early] = cost(&files[at], &files[early]);
        }
        costs[early] = costs.iter().map(|row| row[early]).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(chunks: &[(&str, usize)]) -> Vec<Vec<String>> {
        let file = |&(parts, bytes): &(&str, usize)| File {
            chunks: vec![parts.into()],
            parts: parts.split(' ').map(String::from).collect(),
            bytes,
        };
        join(chunks.iter().map(file).collect()).into_iter().map(|file| file.chunks).collect()
    }

    #[test]
    fn a_screen_takes_the_code_that_it_shares_with_its_own_parts_and_no_other() {
        let files = joined(&[("table", 9_000_000), ("table_trainer", 9_000_000), ("table table_trainer", 9_000_000)]);
        assert_eq!(files, [vec!["table", "table table_trainer"], vec!["table_trainer"]]);
    }

    #[test]
    fn soft_shuffle_is_spared_code_that_another_screen_would_take() {
        let files = |screen: &str| joined(&[(&format!("{screen} mixing"), 9_000_000), ("mixing", 100_000)]).len();
        assert_eq!((files("deal"), files("patterns")), (2, 1));
    }

    #[test]
    fn scraps_join_a_shared_file_and_large_chunks_stay_apart() {
        let files = joined(&[("deal mixing table", 9_000_000), ("deal table", 500), ("deal mixing", 500_000)]);
        assert_eq!(files, [vec!["deal mixing table", "deal table"], vec!["deal mixing"]]);
    }
}
