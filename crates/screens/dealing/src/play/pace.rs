//! How fast the player deals.

use store::deal_settings::Settings;

const FEWEST_CARDS_TIMED: usize = 10;

/// Times are milliseconds on the page's clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    last_dealt_at: Option<f64>,
    cards: usize,
    time_taken: f64,
}

impl Pace {
    /// Counts cards that have just been dealt, unless they were skipped through or the player took a break.
    pub fn note(&mut self, cards: usize, now: f64) {
        if let Some(last) = self.last_dealt_at.replace(now)
            && Settings::TEMPO.check((60_000.0 * cards as f64 / (now - last)) as u32).is_ok()
        {
            self.cards += cards;
            self.time_taken += now - last;
        }
    }

    pub fn stop(&mut self) {
        self.last_dealt_at = None;
    }

    /// Cards a minute, if there were enough to tell.
    pub fn measured(&self) -> Option<u32> {
        let pace = (60_000.0 * self.cards as f64 / self.time_taken).round() as u32;
        Settings::TEMPO.check(pace).ok().filter(|_| self.cards >= FEWEST_CARDS_TIMED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_leaves_out_breaks_and_skipping() {
        let (mut pace, mut now) = (Pace::default(), 0.0);
        for gap in [800.0; 6].into_iter().chain([90_000.0, 20.0, 0.0]).chain([800.0; 5]) {
            assert_eq!(pace.measured(), None);
            now += gap;
            pace.note(1, now);
        }
        assert_eq!(pace.measured(), Some(75));
    }
}
