//! The jobs of the Patterns screen.
//!
//! Cells never leave the worker. The page asks for the pixels that its canvas shows,
//! so the largest picture costs it no more time or memory than the smallest.

mod cells;
mod figure;
mod palette;
mod picture;
mod plot;
mod sheet;

use std::cell::RefCell;

pub use figure::Facts;
use figure::{Drawing, Figure};
pub use palette::Palette;
pub use picture::{
    FractalPicture, Layouts, PeriodsPicture, Picture, RowsKind, RowsPicture, Source, SquarePicture, Subject,
};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
pub use sheet::{Align, Label, Labelled, Placement, Sheet, Stage};
use shuffle_core::patterns::Recipe;

use crate::{Entry, Job};

pub(crate) const JOBS: &[Entry] = &[
    Entry::of::<Compute>(),
    Entry::of::<Paint>(),
    Entry::of::<Export>(),
    Entry::of::<Thumbnails>(),
    Entry::of::<Surprise>(),
    Entry::of::<NearestDeck>(),
];

thread_local! {
    /// The last figure, so that panning and zooming do not compute it again.
    static LAST: RefCell<Option<(Subject, Figure)>> = const { RefCell::new(None) };
}

fn with_figure<T>(subject: Subject, visit: impl FnOnce(&Figure) -> T) -> Option<T> {
    // An unwanted figure is dropped first, so that two large ones are never held at once.
    let kept = LAST.take().filter(|(last, _)| *last == subject).map(|(_, figure)| figure);
    let figure = kept.or_else(|| Figure::of(&subject))?;
    let result = visit(&figure);
    LAST.set(Some((subject, figure)));
    Some(result)
}

/// Paints `rows` rows of a stage, from `top`. The plot is only ever painted whole.
fn paint(figure: &Figure, stage: Stage, mut at: Placement, top: u32, rows: u32) -> Sheet {
    let pixels = vec![0; (4 * stage.size[0] * rows) as usize];
    let mut sheet = Sheet { size: stage.size, top, pixels, labels: Vec::new(), type_size: stage.pixels(13) };
    at.corner[1] -= top as i32;
    match &figure.drawing {
        Drawing::Cells(cells) => cells.paint(at, stage.size[0].max(1) as usize, sheet.rgba()),
        Drawing::Plot(plot) => plot.paint(stage, &mut sheet),
    }
    sheet
}

/// Computes a picture.
#[derive(Serialize, Deserialize)]
pub struct Compute(pub Subject);

impl Job for Compute {
    const NAME: &'static str = "patterns-compute";
    type Progress = ();
    type Output = Facts;

    fn run(self, _: &mut dyn FnMut(())) -> Facts {
        with_figure(self.0, |figure| figure.facts).unwrap_or_default()
    }
}

/// Paints a picture at a place on a stage.
#[derive(Serialize, Deserialize)]
pub struct Paint(pub Subject, pub Stage, pub Placement);

impl Job for Paint {
    const NAME: &'static str = "patterns-paint";
    type Progress = ();
    type Output = Sheet;

    fn run(self, _: &mut dyn FnMut(())) -> Sheet {
        let Self(subject, stage, at) = self;
        with_figure(subject, |figure| paint(figure, stage, at, 0, stage.size[1])).unwrap_or_default()
    }
}

/// Paints a whole picture for download, and reports it a strip at a time.
#[derive(Serialize, Deserialize)]
pub struct Export {
    pub subject: Subject,
    /// Whether a cell gets as many pixels as keep the picture within 2,048, instead of one.
    pub enlarged: bool,
}

impl Job for Export {
    const NAME: &'static str = "patterns-export";
    type Progress = Sheet;
    type Output = ();

    fn run(self, report: &mut dyn FnMut(Sheet)) {
        const PLOT: Stage = Stage { size: [2000, 1500], density: 200 };
        const STRIP: u32 = 64;
        with_figure(self.subject, |figure| {
            let Drawing::Cells(cells) = &figure.drawing else {
                return report(paint(figure, PLOT, Placement::default(), 0, PLOT.size[1]));
            };
            let [across, down] = cells.size();
            let scale = if self.enlarged { (2048 / across.max(down)).max(1) } else { 1 };
            let size = [across * scale, down * scale];
            let (stage, whole) = (Stage { size, density: 100 }, Placement { corner: [0, 0], size });
            for top in (0..size[1]).step_by(STRIP as usize) {
                report(paint(figure, stage, whole, top, STRIP.min(size[1] - top)));
            }
        });
        LAST.take();
    }
}

/// Paints small square versions of pictures, in order.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Thumbnails {
    pub pictures: Vec<Picture>,
    /// The side in pixels: a power of two.
    pub side: u32,
}

impl Job for Thumbnails {
    const NAME: &'static str = "patterns-thumbnails";
    type Progress = ();
    type Output = Vec<Sheet>;

    fn run(self, _: &mut dyn FnMut(())) -> Vec<Sheet> {
        self.pictures.into_iter().map(|picture| thumbnail(picture, self.side).unwrap_or_default()).collect()
    }
}

fn thumbnail(mut picture: Picture, side: u32) -> Option<Sheet> {
    if let Picture::Fractal(fractal) = &mut picture {
        // Many recipes swap their colours at each step, so the steps stay odd or even.
        let enough = side.max(2).ilog2() - 1;
        fractal.steps = enough + (enough + fractal.steps) % 2;
        fractal.layouts = Layouts::One(fractal.fractal().layout);
    }
    let figure = Figure::of(&Subject { picture, photo: Vec::new() })?;
    // Other pictures lose their grain if they are reduced, so they show their middle.
    let [across, down] = figure.facts.size;
    let scale = side.div_ceil(across.min(down).max(1));
    let size = if matches!(picture, Picture::Fractal(_)) { [side; 2] } else { [across * scale, down * scale] };
    let corner = size.map(|length| (side as i32 - length as i32) / 2);
    Some(paint(&figure, Stage { size: [side; 2], density: 0 }, Placement { corner, size }, 0, side))
}

/// Finds a recipe that makes a bold picture.
#[derive(Serialize, Deserialize)]
pub struct Surprise {
    pub picture: FractalPicture,
    pub seed: u32,
}

impl Job for Surprise {
    const NAME: &'static str = "patterns-surprise";
    type Progress = ();
    type Output = Recipe;

    fn run(self, _: &mut dyn FnMut(())) -> Recipe {
        self.picture.fractal().surprise(&mut ChaCha8Rng::seed_from_u64(self.seed.into()))
    }
}

/// Finds the size of the deck that is plotted nearest to a pixel.
#[derive(Serialize, Deserialize)]
pub struct NearestDeck {
    pub picture: PeriodsPicture,
    pub stage: Stage,
    pub pixel: [i32; 2],
}

impl Job for NearestDeck {
    const NAME: &'static str = "patterns-nearest-deck";
    type Progress = ();
    type Output = u32;

    fn run(self, _: &mut dyn FnMut(())) -> u32 {
        plot::Plot::new(self.picture).nearest(self.stage, self.pixel)
    }
}
