//! Every saved type, which is what a backup holds.

use crate::{
    boards::Boards,
    deal_settings::Settings,
    deals::{Arrivals, Places, Plans},
    decks::Decks,
    drill::SavedDrill,
    format::Format,
    routines::Routines,
    shuffle_tests::ShuffleTests,
    stacks::OwnStacks,
    table::TableWork,
    trainer::Records,
};

pub const FORMATS: &[Format] = &[
    Format::of::<OwnStacks>(),
    Format::of::<Routines>(),
    Format::of::<TableWork>(),
    Format::of::<SavedDrill>(),
    Format::of::<Records>(),
    Format::of::<Arrivals>(),
    Format::of::<Places>(),
    Format::of::<Plans>(),
    Format::of::<Settings>(),
    Format::of::<Decks>(),
    Format::of::<Boards>(),
    Format::of::<ShuffleTests>(),
];

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn fixture(format: &Format) -> String {
        let name = format.key.name().trim_start_matches("dovetail.");
        std::fs::read_to_string(format!("../../tests/fixtures/saved/{name}-v1.json")).unwrap()
    }

    #[test]
    fn restoring_the_same_backup_twice_adds_nothing_and_warns_of_nothing() {
        for format in FORMATS {
            let text = fixture(format);
            let merged = (format.merge)(&text, &text).unwrap();
            assert!((format.holds)(&text).unwrap().is_some());
            assert_eq!(((format.holds)(&merged.text), merged.warning), ((format.holds)(&text), None));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 500, ..ProptestConfig::default() })]

        #[test]
        fn damaged_data_is_refused_or_merges_into_data_that_loads(
            damage in r#"([\[\]{}:,"\\ 0-9eé.-]|null|true|\\u[Dd][89cC]00|\\u00|4294967296){0,6}"#,
            at: usize,
            lost in 0..4_usize,
        ) {
            for format in FORMATS {
                let text = fixture(format);
                let (before, after) = text.split_at(text.floor_char_boundary(at % text.len()));
                let damaged = format!("{before}{damage}{}", after.chars().skip(lost).collect::<String>());
                if let (Ok(_), Ok(merged)) = ((format.holds)(&damaged), (format.merge)(&text, &damaged)) {
                    prop_assert!((format.holds)(&merged.text).is_ok());
                }
            }
        }
    }
}
