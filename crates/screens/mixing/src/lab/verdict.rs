//! A verdict in words.

use charts::numbers::{brief, figure, fixed};
use platform::words::{counted, counted_as, grouped};
use shuffle_core::lab::{Bet, Ceiling, Grade, Proof, Score, Side, Statistic, Verdict};

pub struct Answer {
    pub title: String,
    pub sentence: String,
}

impl Answer {
    pub fn new(title: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { title: title.into(), sentence: sentence.into() }
    }

    pub fn of(verdict: &Verdict) -> Self {
        let title = match verdict.grade() {
            Grade::Good => "Good enough, and proved so",
            Grade::Fair => "Fine for a friendly game",
            Grade::Flawed => "It may do, but there is no proof",
            Grade::Poor => "Not good enough",
            Grade::Unproved => "No flaw found, but no proof",
        };
        Self::new(title, sentence(verdict))
    }

    /// One routine is called better only if its ceiling is under the other's floor.
    pub fn comparing(a: Verdict, b: Verdict) -> Self {
        if a.ceiling.exact && a.ceiling == b.ceiling {
            let sentence = format!("The best bet against either has an edge of {}.", share(a.ceiling.at_most));
            return Self::new("They mix equally well", sentence);
        }
        let floor = |verdict: Verdict| if verdict.ceiling.exact { verdict.ceiling.at_most } else { verdict.at_least };
        for (name, better, other, worse) in [("A", a, "B", b), ("B", b, "A", a)] {
            if better.ceiling.at_most + 1e-12 < floor(worse) {
                let (most, least) = (at_most(better.ceiling.at_most), at_least(floor(worse)));
                let sentence = format!(
                    "No bet against {name} has an edge of more than {most}, and a bet against {other} has at least {least}."
                );
                return Self::new(format!("Routine {name} mixes better"), sentence);
            }
        }
        let [a, b] = [a, b].map(|it| format!("from {} to {}", at_least(floor(it)), at_most(it.ceiling.at_most)));
        let sentence = format!("The best edge is {a} against A and {b} against B, and those ranges meet.");
        Self::new("Neither is proved better", sentence)
    }
}

fn sentence(verdict: &Verdict) -> String {
    let (least, most) = (at_least(verdict.at_least), at_most(verdict.ceiling.at_most));
    let exact = share(verdict.ceiling.at_most);
    match (verdict.bet.as_ref().map(wager), verdict.ceiling.proof) {
        (_, Proof::Fixed) => format!(
            "These moves leave nothing to chance, so a bet on the one order that they give always wins, \
             and has an edge of {exact}."
        ),
        (Some(bet), _) if verdict.ceiling.exact => {
            format!("A bet that {bet} has an edge of at least {least}, and the best bet is proved to have {exact}.")
        }
        (Some(bet), _) if most == "100%" => {
            format!("A bet that {bet} has an edge of at least {least}, and the best bet may have up to 100%.")
        }
        (Some(bet), _) => format!("A bet that {bet} has an edge of at least {least}, and no bet has more than {most}."),
        (None, _) if most == "100%" => {
            "No bet with an edge was found, but that proves nothing: one that was not tried may have up to 100%.".into()
        }
        (None, _) => format!("No bet with an edge was found, and it is proved that none has more than {most}."),
    }
}

/// What is bet on, as a clause.
fn wager(bet: &Bet) -> String {
    let count = bet.threshold as u32;
    let so_many = match bet.side {
        Side::Low if count == 0 => "no".into(),
        Side::Low => format!("{} or fewer", grouped(count)),
        Side::High => format!("{} or more", grouped(count)),
    };
    let clause = match bet.score {
        Score::Statistic(Statistic::RisingSequences) if bet.side == Side::Low && count == 1 => {
            "the deck is still in order".into()
        }
        Score::Statistic(Statistic::RisingSequences) => format!("the deck has {so_many} rising sequences"),
        Score::Statistic(Statistic::Descents) => format!("{so_many} cards lie on one that started above them"),
        Score::Statistic(Statistic::Neighbours) => format!("{so_many} pairs of neighbours are still together"),
        Score::Statistic(Statistic::Valleys) => format!("{so_many} cards lie between two that started below them"),
        Score::Statistic(Statistic::CommonestGap) => format!("the commonest gap between cards comes {so_many} times"),
        Score::Statistic(Statistic::Correlation) => {
            let side = if bet.side == Side::Low { "less" } else { "more" };
            format!("the order’s correlation with the old one is {} or {side}", fixed(bet.threshold, 2))
        }
        Score::Shares if bet.side == Side::Low => {
            "the parts have traded more even shares than chance would give".into()
        }
        Score::Shares => "many cards that began in one part are still in one part".into(),
        Score::Places => "many cards lie in this routine’s favourite places for them".into(),
        Score::Pairs => "the deck has many of this routine’s favourite pairs of neighbours".into(),
    };
    if bet.without_fixed_ends { format!("{clause}, allowing for the fixed moves,") } else { clause }
}

/// Where the lower figure comes from.
pub fn evidence(verdict: &Verdict) -> String {
    let Some(bet) = verdict.bet else {
        return "At least: the bet that looked best did no better on fresh decks than chance allows.".into();
    };
    format!(
        "At least: the bet that {} won on {} of {} fresh decks, and on {} of as many random ones. \
         That is an edge of {}, less a margin of {}, which chance passes once in a million runs.",
        wager(&bet),
        grouped(bet.wins),
        grouped(bet.decks),
        grouped(bet.wins_if_random),
        fixed(bet.edge(), 5),
        fixed(bet.margin(), 5),
    )
}

/// Where the upper figure comes from.
pub fn proof(ceiling: Ceiling) -> String {
    let stretch = match ceiling.proof {
        Proof::Riffles(1) => "a plain riffle".into(),
        Proof::Riffles(riffles) => format!("{} in a row", counted(riffles, "plain riffle")),
        Proof::Shelves(shelves) => format!("the equal of one pass through {}", counted_as(shelves, "shelf", "shelves")),
        Proof::Fixed => return "At most: one order comes every time, so the best edge is exactly 1 − 1/n!.".into(),
        Proof::None => {
            return "At most: no theorem covers these moves, so the only bound is 1. Plain riffles of the whole deck would give one."
                .into();
        }
    };
    let figure = figure(ceiling.at_most.log10());
    match ceiling.exact {
        true => format!("At most: all its chance comes from {stretch}, so the best edge is exactly {figure}."),
        false => format!(
            "At most: it has {stretch}, for which the exact figure is {figure}. No further move can raise that."
        ),
    }
}

/// A share as a percentage: to a tenth, or to three figures if it is small.
pub fn share(value: f64) -> String {
    match 100.0 * value {
        99.95.. => "100%".into(),
        large @ 10.0.. => fixed(large, 1) + "%",
        small => brief(small.log10()) + "%",
    }
}

/// An upper bound, which is rounded up.
pub fn at_most(value: f64) -> String {
    if value > 0.9999 {
        return "100%".into();
    }
    match 100.0 * value {
        large @ 10.0.. => fixed((100.0 * large - 1e-9).ceil() / 100.0, 2) + "%",
        ..=0.0 => "0%".into(),
        small => {
            let last_place = 10_f64.powf(small.log10().floor() - 2.0);
            brief(((small / last_place - 1e-9).ceil() * last_place).log10()) + "%"
        }
    }
}

/// A lower bound, which is rounded down.
pub fn at_least(value: f64) -> String {
    match (1000.0 * value).floor() {
        0.0 => share(value),
        tenths => fixed(tenths.min(999.0) / 10.0, 1) + "%",
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};
    use shuffle_core::lab::Experiment;

    use super::*;

    fn judged(routine: &str) -> Verdict {
        let experiment = Experiment::new(52, routine.parse().unwrap()).unwrap();
        experiment.simulate(8000, &mut ChaCha8Rng::seed_from_u64(1), &mut |_| ()).verdict
    }

    #[test]
    fn a_verdict_is_one_sentence_with_both_sides() {
        let Answer { sentence, .. } = Answer::of(&judged("riffle*7"));
        // 33.4%, less the margin of 5% that 4,000 decks have.
        assert!(sentence.starts_with("A bet that the deck has 25 or fewer rising sequences has an edge of at least 2"));
        assert!(sentence.ends_with("and the best bet is proved to have 33.4%."), "{sentence}");
        assert!(Answer::of(&judged("riffle*7,box4")).sentence.ends_with("and no bet has more than 33.41%."));
    }

    #[test]
    fn finding_no_bet_is_not_called_random() {
        let Answer { title, sentence } = Answer::of(&judged("riffle80*20"));
        assert!(sentence.contains("proves nothing") && !(title + &sentence).contains("random"));
    }

    #[test]
    fn a_routine_is_better_only_by_proof() {
        for (first, second, title) in [
            ("riffle*7", "overhand5*10", "Routine A mixes better"),
            ("riffle*14", "riffle*15", "Routine B mixes better"),
            ("riffle80*20", "overhand5*10", "Neither is proved better"),
            ("riffle*7", "riffle*7,out", "They mix equally well"),
        ] {
            assert_eq!(Answer::comparing(judged(first), judged(second)).title, title);
        }
    }

    #[test]
    fn a_routine_that_mixes_perfectly_has_no_edge_at_all() {
        for routine in ["shelf10", "shelf1", "shelf7*3", "shelf1000*2,cut1", "riffle,shelf3"] {
            let experiment = Experiment::new(2, routine.parse().unwrap()).unwrap();
            let verdict = experiment.simulate(800, &mut ChaCha8Rng::seed_from_u64(1), &mut |_| ()).verdict;
            assert_eq!([at_least(verdict.at_least), at_most(verdict.ceiling.at_most)], ["0%", "0%"], "{routine}");
            assert!(!(sentence(&verdict) + &proof(verdict.ceiling)).contains('×'), "{routine}");
        }
    }

    #[test]
    fn a_bound_is_rounded_outwards() {
        assert_eq!([0.5, 0.085_42, 0.002_681, 0.999_99].map(at_most), ["50.00%", "8.55%", "0.269%", "100%"]);
        assert_eq!([0.0, 0.000_31, 0.3289, 0.999_99].map(at_least), ["0%", "0.0310%", "32.8%", "99.9%"]);
        assert_eq!([0.002_689, 0.085_42, 0.334_06, 0.999_999].map(share), ["0.269%", "8.54%", "33.4%", "100%"]);
    }
}
