//! Damages a view's links, for its tests. Set `PROPTEST_CASES` to search for longer, from a fresh seed.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, TestRunner},
};

use super::{link::Link, linked::Linked};

const SCRAPS: &str =
    "([0-9]|[-+,.:*x&=%é ]|0|416|4294967296|1e308|NaN|inf|%00|%F0%9F|AS|JK|out|cut|riffle|yes|z{900}){0,4}";

/// No damage to `samples` panics the view or is quoted at length, and the state that it leaves has a link that works.
pub fn fuzz_links<S: Linked>(fresh: impl Fn() -> S, samples: &'static [&'static str]) {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        (config.rng_seed, config.cases) = (RngSeed::Fixed(1), 300);
    }
    for sample in samples {
        assert_eq!(fresh().open(&Link::parse(sample).unwrap()), Ok(()), "{sample}");
    }
    let slips = prop::collection::vec((any::<Index>(), 0..5_usize, SCRAPS), 1..4);
    let outcome = TestRunner::new(config).run(&(select(samples), slips), |(sample, slips)| {
        let (path, query) = sample.split_once('?').expect("a sample has parameters");
        let mut letters: Vec<char> = query.chars().collect();
        for (at, lost, scrap) in slips {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + lost), scrap.chars());
        }
        let (link, mut state) = (Link::parse(&format!("{path}?{}", String::from_iter(letters))).unwrap(), fresh());
        if let Err(why) = state.open(&link) {
            prop_assert!(!why.to_string().contains(&"z".repeat(41)), "{link}: {why}");
        }
        let (written, mut again) = (Link::parse(&state.link().to_string()).unwrap(), fresh());
        prop_assert_eq!((again.open(&written), again.link()), (Ok(()), written), "{}", link);
        Ok(())
    });
    outcome.unwrap();
}
