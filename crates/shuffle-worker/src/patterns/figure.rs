//! From a picture's description to its cells, and the facts about them.

use serde::{Deserialize, Serialize};
use shuffle_core::patterns::{Colours, Cycle, Fractal, Grid, Layout, Row, Square};

use super::{
    cells::{CLEAR, Cells},
    picture::{
        FractalPicture, Layouts, PeriodsPicture, Picture, RowsKind, RowsPicture, Source, SquarePicture, Subject,
    },
    plot::Plot,
};

/// What is learnt by making a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    /// Its columns and rows. The plot has none.
    pub size: [u32; 2],
    /// The shuffles that bring back a square, a row, a card or the picked deck.
    pub period: Option<u32>,
    /// How many levels a fractal in grey has.
    pub levels: Option<u32>,
    /// Whether a square that has been shuffled looks as it began.
    pub unchanged: bool,
}

pub(super) enum Drawing {
    Cells(Cells),
    Plot(Plot),
}

pub(super) struct Figure {
    pub drawing: Drawing,
    pub facts: Facts,
}

impl Figure {
    /// There is no figure for a picture that breaks a limit.
    pub fn of(Subject { picture, photo }: &Subject) -> Option<Self> {
        match *picture {
            Picture::Fractal(picture) => fractal(picture),
            Picture::Square(picture) => square(picture, photo),
            Picture::Rows(picture) => rows(picture),
            Picture::Periods(picture) => periods(picture),
        }
    }

    fn from_cells(cells: Cells, facts: Facts) -> Self {
        Self { facts: Facts { size: cells.size(), ..facts }, drawing: Drawing::Cells(cells) }
    }
}

fn fractal(picture: FractalPicture) -> Option<Figure> {
    let (fractal, mut facts) = (picture.fractal(), Facts::default());
    let mut grid = fractal.grow(picture.steps).ok()?;
    if picture.layouts == Layouts::SideBySide {
        grid = side_by_side(&grid, &Fractal { layout: Layout::Blocks, ..fractal }.grow(picture.steps).ok()?)?;
    }
    let levels = match fractal.colours {
        Colours::Two => [0, 1],
        Colours::Three => [0, 2],
        Colours::Grey => {
            let values = grid.cells().iter().filter(|&&cell| cell != CLEAR);
            let present = values.fold(0u32, |present, &cell| present | 1 << cell);
            facts.levels = Some(present.count_ones());
            [present.trailing_zeros() as u8, present.ilog2() as u8]
        }
    };
    Some(Figure::from_cells(Cells::in_palette(grid, picture.palette, levels), facts))
}

fn side_by_side(left: &Grid, right: &Grid) -> Option<Grid> {
    let side = left.width();
    let width = 2 * side + side.div_ceil(32);
    let mut cells = vec![CLEAR; width * side];
    for ((row, left), right) in cells.chunks_exact_mut(width).zip(left.rows()).zip(right.rows()) {
        row[..side].copy_from_slice(left);
        row[width - side..].copy_from_slice(right);
    }
    Grid::new(width, cells).ok()
}

fn square(picture: SquarePicture, photo: &[u8]) -> Option<Figure> {
    let square = Square::new(picture.side, picture.axes, picture.variant).ok()?;
    let mut facts = Facts { period: Some(square.period()), ..Facts::default() };
    let finish = |grid: Grid| if picture.tiled { grid.tiled() } else { grid };
    let cells = match picture.source {
        Source::Shape(shape) => {
            let start = square.draw(shape);
            let shuffled = square.shuffled(&start, 1, picture.shuffles).ok()?;
            facts.unchanged = picture.shuffles > 0 && shuffled == start;
            Cells::in_palette(finish(shuffled), picture.palette, [0, 1])
        }
        Source::Photo => Cells::in_channels(|channel| {
            let values = photo.as_chunks::<4>().0.iter().map(|pixel| pixel[channel]).collect();
            square.shuffled(&Grid::new(picture.side as usize, values).ok()?, 255, picture.shuffles).ok().map(finish)
        })?,
    };
    Some(Figure::from_cells(cells, facts))
}

fn rows(picture: RowsPicture) -> Option<Figure> {
    let (row, RowsPicture { variant, from, direction, .. }) = (Row::new(picture.cards).ok()?, picture);
    let shown = |period: u32| if picture.once { period } else { picture.cards }.min(Row::SHUFFLES.max());
    let (grid, period) = match picture.kind {
        RowsKind::Stacked => {
            let period = row.period(variant);
            (row.stacked(variant, shown(period)).ok()?, Some(period))
        }
        RowsKind::Path => {
            let period = row.path(from, direction).skip(1).position(|place| place == from)? as u32 + 1;
            (row.traced(from, direction, shown(period)).ok()?, Some(period))
        }
        RowsKind::Paths => (row.stacked_paths(), None),
        RowsKind::ThueMorse => (thue_morse(picture.steps as usize)?, None),
    };
    let mut cells = Cells::in_palette(grid, picture.palette, [0, 1]);
    cells.sparse = picture.kind == RowsKind::Path;
    Some(Figure::from_cells(cells, Facts { period, ..Facts::default() }))
}

/// A band for each step so far, as wide as the last, in a picture that is nearly square.
fn thue_morse(steps: usize) -> Option<Grid> {
    let width = Row::thue_morse().nth(steps)?.len();
    let mut cells = Vec::with_capacity(width * width);
    for row in Row::thue_morse().take(steps + 1) {
        let stretched: Vec<u8> = (0..width).map(|at| row[at * row.len() / width]).collect();
        (0..width / (steps + 1)).for_each(|_| cells.extend_from_slice(&stretched));
    }
    Grid::new(width, cells).ok()
}

fn periods(picture: PeriodsPicture) -> Option<Figure> {
    let period = Some(Cycle::of(picture.picked, picture.faro).ok()?.period);
    Some(Figure { drawing: Drawing::Plot(Plot::new(picture)), facts: Facts { period, ..Facts::default() } })
}
