//! Which chunks of code share a file.
//!
//! There is a chunk for every set of parts that have code in common, which is hundreds. Each file costs a request and
//! compresses on its own, so chunks are joined while that adds little to what any part fetches.

use std::collections::BTreeSet;

/// What one more file is worth, in bytes of code that a screen fetches and does not need.
const FILE_COST: usize = 150_000;
/// A screen's weight holds up its first view, so it counts so many times that of a part within it.
const PART_DISCOUNT: usize = 12;
/// Whoever opens one of a screen's parts is likely to open its others.
const SIBLING_DISCOUNT: usize = 40;
/// About is seldom a first view.
const ABOUT_DISCOUNT: usize = 4;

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
        let discount = |part: &str| match screen_of(part) {
            screen if screen == part => {
                if screen == "about" {
                    ABOUT_DISCOUNT
                } else {
                    1
                }
            }
            screen if self.parts.iter().all(|own| screen_of(own) == screen) => SIBLING_DISCOUNT,
            _ => PART_DISCOUNT,
        };
        other.parts.iter().filter(|part| !self.is_fetched_by(part)).map(|part| self.bytes / discount(part)).sum()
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
    fn scraps_join_a_shared_file_and_large_chunks_stay_apart() {
        let files = joined(&[("deal mixing table", 9_000_000), ("deal table", 500), ("deal mixing", 500_000)]);
        assert_eq!(files, [vec!["deal mixing table", "deal table"], vec!["deal mixing"]]);
    }
}
