//! What the screen shows, and what changes it.

use std::{collections::HashMap, time::Duration};

use shuffle_core::{
    Position,
    patterns::{Axes, Colours, Direction, Fractal, Overlay, Recipe, Square, Start, Variant},
    table::Weave,
};
use shuffle_worker::patterns::{
    FractalPicture, Layouts, Palette, PeriodsPicture, Picture, RowsKind, RowsPicture, Source, SquarePicture,
};

use super::{
    camera::Zoom,
    settings::{PLAIN_PERIODS, PLAIN_ROWS, PLAIN_SQUARE, fractal_steps, plain_fractal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum View {
    Fractal,
    Squares,
    Rows,
    Periods,
}

/// The slowest keeps under three flashes a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Gentle,
    Fast,
    Fastest,
}

impl Speed {
    /// How long a step stays.
    pub fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Self::Gentle => 500,
            Self::Fast => 120,
            Self::Fastest => 20,
        })
    }
}

/// Where playback stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steps {
    pub present: u32,
    pub last: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Shows a picture that a link describes.
    Open(Picture, Zoom),
    Look(Zoom),
    Steps(u32),
    Palette(Palette),
    Recipe(Recipe),
    Start(Start),
    Colours(Colours),
    Layouts(Layouts),
    Overlay(Option<Overlay>),
    Source(Source),
    Side(u32),
    Axes(Axes),
    SquareVariant(Variant),
    Tiled(bool),
    PhotoOpened,
    RowsKind(RowsKind),
    RowCards(u32),
    RowVariant(Variant),
    PathFrom(Position),
    Direction(Direction),
    Once(bool),
    PickDeck(u32),
    LargestDeck(u32),
    Faro(Weave),
    EveryReturn(bool),
    PlayOrPause,
    Pause,
    /// Playback moves on by a step.
    Advance,
    Speed(Speed),
    Enlarge(bool),
}

/// Each view keeps its settings while another is open. They are kept as they were asked for, and
/// [`State::picture`] fits them to one another, so a number on its way to a larger one loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    pub fractal: FractalPicture,
    pub square: SquarePicture,
    pub rows: RowsPicture,
    pub periods: PeriodsPicture,
    zooms: HashMap<View, Zoom>,
    pub has_photo: bool,
    pub playing: bool,
    pub speed: Speed,
    /// Whether a small picture is downloaded with several pixels to a cell.
    pub enlarged: bool,
}

impl Default for State {
    /// Each view opens on the gallery's first picture of its kind.
    fn default() -> Self {
        let recipe = Recipe::from_code(0xa978);
        Self {
            view: View::Fractal,
            fractal: FractalPicture {
                recipe,
                steps: 7,
                colours: Colours::Grey,
                palette: Palette::Lagoon,
                ..plain_fractal()
            },
            square: SquarePicture { side: 128, shuffles: 1, ..PLAIN_SQUARE },
            rows: PLAIN_ROWS,
            periods: PLAIN_PERIODS,
            zooms: HashMap::new(),
            has_photo: false,
            playing: false,
            speed: Speed::Gentle,
            enlarged: false,
        }
    }
}

impl State {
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

    pub fn zoom_of(&self, view: View) -> Zoom {
        self.zooms.get(&view).copied().unwrap_or_default()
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

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open(picture, zoom) => self.open(picture, zoom),
            Action::Look(zoom) => _ = self.zooms.insert(self.view, zoom),
            Action::Steps(steps) => {
                self.playing = false;
                self.go_to(steps);
            }
            Action::Palette(palette) => match self.view {
                View::Fractal => self.fractal.palette = palette,
                View::Squares => self.square.palette = palette,
                View::Rows => self.rows.palette = palette,
                View::Periods => {}
            },
            Action::Recipe(recipe) => self.fractal.recipe = recipe,
            Action::Start(start) => self.fractal.start = start,
            Action::Colours(colours) => self.fractal.colours = colours,
            Action::Layouts(layouts) => self.fractal.layouts = layouts,
            Action::Overlay(overlay) => self.fractal.overlay = overlay,
            Action::Source(Source::Photo) if !self.has_photo => {}
            Action::Source(source) => self.square.source = source,
            Action::Side(side) => self.square.side = side,
            Action::Axes(axes) => self.square.axes = axes,
            Action::SquareVariant(variant) => self.square.variant = variant,
            Action::Tiled(tiled) => self.square.tiled = tiled,
            Action::PhotoOpened => {
                let shuffles = if self.lacks_photo() { self.square.shuffles } else { 0 };
                (self.has_photo, self.square.source, self.square.shuffles) = (true, Source::Photo, shuffles)
            }
            Action::RowsKind(kind) => (self.rows.kind, self.playing) = (kind, false),
            Action::RowCards(cards) => self.rows.cards = cards,
            Action::RowVariant(variant) => self.rows.variant = variant,
            Action::PathFrom(from) => self.rows.from = from,
            Action::Direction(direction) => self.rows.direction = direction,
            Action::Once(once) => self.rows.once = once,
            Action::PickDeck(cards) => {
                (self.periods.picked, self.periods.largest) = (cards, self.periods.largest.max(cards))
            }
            Action::LargestDeck(cards) => self.periods.largest = cards,
            Action::Faro(faro) => self.periods.faro = faro,
            Action::EveryReturn(every) => self.periods.every_return = every,
            Action::PlayOrPause => {
                self.playing = !self.playing;
                if self.playing && self.steps().is_some_and(|steps| steps.present == steps.last) {
                    self.go_to(0);
                }
            }
            Action::Pause => self.playing = false,
            Action::Advance => {
                if let Some(Steps { present, last }) = self.steps().filter(|_| self.playing) {
                    self.go_to(last.min(present + 1));
                    self.playing = present + 1 < last;
                }
            }
            Action::Speed(speed) => self.speed = speed,
            Action::Enlarge(enlarged) => self.enlarged = enlarged,
        }
    }

    fn open(&mut self, picture: Picture, zoom: Zoom) {
        match picture {
            Picture::Fractal(fractal) => (self.view, self.fractal) = (View::Fractal, fractal),
            Picture::Square(square) => (self.view, self.square) = (View::Squares, square),
            Picture::Rows(rows) => (self.view, self.rows) = (View::Rows, rows),
            Picture::Periods(periods) => (self.view, self.periods) = (View::Periods, periods),
        }
        self.zooms.insert(self.view, zoom);
        self.playing = false;
    }

    fn go_to(&mut self, step: u32) {
        match self.view {
            View::Fractal => self.fractal.steps = step,
            View::Squares => self.square.shuffles = step,
            View::Rows => self.rows.steps = step,
            View::Periods => {}
        }
    }
}

fn period(square: SquarePicture) -> u32 {
    Square::new(square.side, square.axes, square.variant).map_or(0, Square::period)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(picture: Picture, actions: &[Action]) -> State {
        let mut state = State::default();
        state.apply(Action::Open(picture, Zoom::default()));
        actions.iter().for_each(|&action| state.apply(action));
        state
    }

    fn square(side: u32, shuffles: u32) -> Picture {
        Picture::Square(SquarePicture { side, shuffles, ..PLAIN_SQUARE })
    }

    #[test]
    fn playback_stops_when_the_square_is_back_and_then_starts_afresh() {
        let mut state = after(square(6, 1), &[Action::PlayOrPause]);
        for expected in [(2, true), (3, false), (3, false)] {
            state.apply(Action::Advance);
            assert_eq!((state.square.shuffles, state.playing), expected);
        }
        state.apply(Action::PlayOrPause);
        assert_eq!((state.steps(), state.playing), (Some(Steps { present: 0, last: 3 }), true));
    }

    #[test]
    fn the_slider_reaches_shuffles_past_the_period() {
        assert_eq!(after(square(100, 100), &[Action::Side(128)]).steps(), Some(Steps { present: 100, last: 100 }));
    }

    #[test]
    fn a_small_row_holds_the_path_within_it_and_a_larger_one_gives_it_back() {
        let rows = RowsPicture { kind: RowsKind::Path, cards: 52, from: Position::from_index(39), ..PLAIN_ROWS };
        let mut state = after(Picture::Rows(rows), &[Action::RowCards(6)]);
        assert_eq!(state.path_from().number(), 6);
        state.apply(Action::RowCards(60));
        assert_eq!(state.path_from().number(), 40);
    }

    #[test]
    fn limits_follow_the_other_settings() {
        let state =
            after(Picture::Fractal(plain_fractal()), &[Action::Steps(11), Action::Layouts(Layouts::SideBySide)]);
        assert_eq!(state.steps(), Some(Steps { present: 10, last: 10 }));
        assert_eq!(after(Picture::Periods(PLAIN_PERIODS), &[Action::PickDeck(1000)]).periods.largest, 1000);
    }

    #[test]
    fn there_is_no_own_picture_until_one_is_opened() {
        assert_eq!(after(square(8, 2), &[Action::Source(Source::Photo)]).picture(), square(8, 2));
        assert_eq!(after(square(8, 2), &[Action::PhotoOpened]).square.source, Source::Photo);
    }
}
