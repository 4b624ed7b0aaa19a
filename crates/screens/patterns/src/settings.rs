//! Which picture is shown, and the settings of each view.

use shuffle_core::{
    Position,
    patterns::{Colours, Fractal, Recipe, Square},
};
use shuffle_worker::patterns::{
    FractalPicture, Palette, PeriodsPicture, Picture, RowsKind, RowsPicture, Source, SquarePicture,
};

use super::defaults::{PLAIN_PERIODS, PLAIN_ROWS, PLAIN_SQUARE, fractal_steps, plain_fractal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Fractal,
    Squares,
    Rows,
    Periods,
}

/// Where playback stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steps {
    pub present: u32,
    pub last: u32,
}

/// Each view keeps its settings while another is open. They are kept as they were asked for, and
/// [`Settings::picture`] fits them to one another, so a number on its way to a larger one loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub view: View,
    pub fractal: FractalPicture,
    pub square: SquarePicture,
    pub rows: RowsPicture,
    pub periods: PeriodsPicture,
    pub has_photo: bool,
}

impl Default for Settings {
    /// Each view opens on the gallery's first picture of its kind.
    fn default() -> Self {
        let (recipe, colours, palette) = (Recipe::from_code(0xa978), Colours::Grey, Palette::Lagoon);
        Self {
            view: View::Fractal,
            fractal: FractalPicture { recipe, steps: 7, colours, palette, ..plain_fractal() },
            square: SquarePicture { side: 128, shuffles: 1, ..PLAIN_SQUARE },
            rows: PLAIN_ROWS,
            periods: PLAIN_PERIODS,
            has_photo: false,
        }
    }
}

impl Settings {
    pub fn picture(&self) -> Picture {
        self.picture_of(self.view)
    }

    pub fn picture_of(&self, view: View) -> Picture {
        match view {
            View::Fractal => {
                let steps = self.fractal.steps.min(fractal_steps(self.fractal.layouts).max());
                Picture::Fractal(FractalPicture { steps, ..self.fractal })
            }
            View::Squares if self.lacks_photo() => {
                Picture::Square(SquarePicture { source: PLAIN_SQUARE.source, ..self.square })
            }
            View::Squares => Picture::Square(self.square),
            View::Rows => Picture::Rows(RowsPicture { from: self.path_from(), ..self.rows }),
            View::Periods => Picture::Periods(self.periods),
        }
    }

    /// Whether a link has asked for the user's own picture, which no link holds. A shape stands in for it.
    pub fn lacks_photo(&self) -> bool {
        self.square.source == Source::Photo && !self.has_photo
    }

    /// Where a path starts, within the row.
    pub fn path_from(&self) -> Position {
        self.rows.from.min(Position::from_index(self.rows.cards as usize - 1))
    }

    /// None for a picture that has nothing to play through.
    pub fn steps(&self) -> Option<Steps> {
        let (present, last) = match self.picture() {
            Picture::Fractal(fractal) => (fractal.steps, fractal_steps(fractal.layouts).max()),
            Picture::Square(square) => (square.shuffles, period(square).max(square.shuffles)),
            Picture::Rows(rows) if rows.kind == RowsKind::ThueMorse => (rows.steps, Fractal::STEPS.max()),
            _ => return None,
        };
        Some(Steps { present, last })
    }

    pub fn go_to(&mut self, step: u32) {
        match self.view {
            View::Fractal => self.fractal.steps = step,
            View::Squares => self.square.shuffles = step,
            View::Rows => self.rows.steps = step,
            View::Periods => {}
        }
    }

    /// Moves on by a step, and says whether there are more.
    pub fn advance(&mut self) -> bool {
        let Steps { present, last } = self.steps().unwrap_or_default();
        self.go_to(last.min(present + 1));
        present + 1 < last
    }

    /// Goes back to the first step from the last.
    pub fn rewind(&mut self) {
        if self.steps().is_some_and(|steps| steps.present == steps.last) {
            self.go_to(0);
        }
    }

    pub fn show(&mut self, picture: Picture) {
        match picture {
            Picture::Fractal(fractal) => (self.view, self.fractal) = (View::Fractal, fractal),
            Picture::Square(square) => (self.view, self.square) = (View::Squares, square),
            Picture::Rows(rows) => (self.view, self.rows) = (View::Rows, rows),
            Picture::Periods(periods) => (self.view, self.periods) = (View::Periods, periods),
        }
    }

    /// Says whether the square can start from `source`.
    pub fn choose_source(&mut self, source: Source) -> bool {
        let is_there = source != Source::Photo || self.has_photo;
        if is_there {
            self.square.source = source;
        }
        is_there
    }

    /// A new photo starts unshuffled, and one that a link was waiting for keeps the link's shuffles.
    pub fn start_from_photo(&mut self) {
        let shuffles = if self.lacks_photo() { self.square.shuffles } else { 0 };
        (self.has_photo, self.square.source, self.square.shuffles) = (true, Source::Photo, shuffles);
    }

    /// The plot grows to hold the picked deck.
    pub fn pick_deck(&mut self, cards: u32) {
        (self.periods.picked, self.periods.largest) = (cards, self.periods.largest.max(cards));
    }
}

fn period(square: SquarePicture) -> u32 {
    Square::new(square.side, square.axes, square.variant).map_or(0, Square::period)
}

#[cfg(test)]
mod tests {
    use shuffle_worker::patterns::Layouts;

    use super::*;

    fn showing(picture: Picture) -> Settings {
        let mut settings = Settings::default();
        settings.show(picture);
        settings
    }

    fn square(side: u32, shuffles: u32) -> Picture {
        Picture::Square(SquarePicture { side, shuffles, ..PLAIN_SQUARE })
    }

    #[test]
    fn playback_stops_when_the_square_is_back_and_then_starts_afresh() {
        let mut settings = showing(square(6, 1));
        settings.rewind();
        for expected in [(true, 2), (false, 3), (false, 3)] {
            assert_eq!((settings.advance(), settings.square.shuffles), expected);
        }
        settings.rewind();
        assert_eq!(settings.steps(), Some(Steps { present: 0, last: 3 }));
    }

    #[test]
    fn the_slider_reaches_shuffles_past_the_period() {
        assert_eq!(showing(square(128, 100)).steps(), Some(Steps { present: 100, last: 100 }));
    }

    #[test]
    fn a_small_row_holds_the_path_within_it_and_a_larger_one_gives_it_back() {
        let rows = RowsPicture { kind: RowsKind::Path, cards: 6, from: Position::from_index(39), ..PLAIN_ROWS };
        let mut settings = showing(Picture::Rows(rows));
        assert_eq!(settings.path_from().number(), 6);
        settings.rows.cards = 60;
        assert_eq!(settings.path_from().number(), 40);
    }

    #[test]
    fn limits_follow_the_other_settings() {
        let both = FractalPicture { steps: 11, layouts: Layouts::SideBySide, ..plain_fractal() };
        let mut settings = showing(Picture::Fractal(both));
        assert_eq!(settings.steps(), Some(Steps { present: 10, last: 10 }));
        settings.pick_deck(1000);
        assert_eq!(settings.periods.largest, 1000);
    }

    #[test]
    fn there_is_no_own_picture_until_one_is_opened() {
        let mut settings = showing(square(8, 2));
        assert_eq!((settings.choose_source(Source::Photo), settings.picture()), (false, square(8, 2)));
        settings.start_from_photo();
        assert_eq!((settings.square.source, settings.square.shuffles), (Source::Photo, 0));
    }
}
