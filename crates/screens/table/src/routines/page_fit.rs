//! The size of type at which a crib fits one page. The measures are those of `routines.css`, taken generously.

use crate::state::Setup;

/// What both A4 and Letter leave within their margins, in points.
const PAGE: (f64, f64) = (520.0, 700.0);
/// Sizes in points, each with its columns of steps.
const SETTINGS: [(u8, u8); 8] = [(12, 1), (10, 1), (10, 2), (9, 2), (8, 3), (7, 3), (6, 4), (5, 5)];
/// These are in ems.
const LINE: f64 = 1.3;
const STEP: f64 = 1.9;
const CARD_ROW: f64 = 2.5;
const HEADINGS: f64 = 15.0;

#[derive(Debug, PartialEq)]
pub struct Fit {
    pub points: u8,
    pub columns: u8,
    pub cards_in_a_row: usize,
    /// Whether it is one page.
    pub fits: bool,
}

pub fn fit(routine: &Setup) -> Fit {
    let set = |(points, columns): (u8, u8)| {
        let (width, height) = (PAGE.0 / f64::from(points), PAGE.1 / f64::from(points));
        let cards_in_a_row = if routine.cards() > 54 || points < 10 { 13 * (width / 26.0) as usize } else { 13 };
        let orders = 2.0 * CARD_ROW * routine.cards().div_ceil(cards_in_a_row) as f64;
        let note = |number: usize| lines(routine.note(number), width / f64::from(columns) - 4.0);
        let (sum, tallest) = (1..=routine.steps.len())
            .map(|number| STEP + LINE * note(number))
            .fold((0.0, 0.0_f64), |(sum, tallest), step| (sum + step, tallest.max(step)));
        // No step is split between columns, so one column may be longer than the others by a step.
        let steps = (sum + tallest * f64::from(columns - 1)) / f64::from(columns);
        let fits = HEADINGS + LINE * lines(routine.note(0), width) + orders + steps <= height;
        Fit { points, columns, cards_in_a_row, fits }
    };
    SETTINGS.into_iter().map(set).find(|fit| fit.fits).unwrap_or_else(|| set(SETTINGS[SETTINGS.len() - 1]))
}

/// How many lines `text` takes in a width of so many ems.
fn lines(text: &str, width: f64) -> f64 {
    let ems = |letter: char| match letter {
        'M' | 'W' | 'm' | 'w' => 1.0,
        'A'..='Z' | '\u{370}'..='\u{7ff}' => 0.75,
        ..='\u{36f}' => 0.6,
        _ => 1.25,
    };
    text.lines().map(|line| (line.chars().map(ems).sum::<f64>() / width).ceil().max(1.0)).sum()
}

#[cfg(test)]
mod tests {
    use shuffle_core::table::Step;

    use super::*;

    #[test]
    fn a_longer_routine_is_set_smaller_until_it_cannot_fit() {
        let of = |steps: usize| fit(&Setup { steps: vec![Step::Milk; steps], ..Setup::default() });
        let fits = [7, 60, 150, 300, 2000].map(of);
        assert!(fits[..4].is_sorted_by(|short, long| short.points > long.points));
        assert_eq!(fits.map(|fit| fit.fits), [true, true, true, true, false]);
    }
}
