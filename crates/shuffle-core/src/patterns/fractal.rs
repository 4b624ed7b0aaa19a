//! Fractals: at each step, four transformed copies of the picture are shuffled together.

use rand::Rng;

use super::{Grid, PatternError, Recipe, Start, Transformation};
use crate::Count;

/// How the four copies are put together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Layout {
    /// Interleaved cell by cell, as by a perfect shuffle of the rows and of the columns.
    Shuffled,
    /// One to a quadrant.
    Blocks,
}

/// What a transformation does to a cell's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Colours {
    /// 8 to 15 exchange 0 and 1.
    Two,
    /// 8 to 15 add 1, modulo 3.
    Three,
    /// 0 to 7 add 1, and nothing is inverted.
    Grey,
}

/// A copy laid over the finished picture. White is transparent: the darker cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Overlay {
    /// The picture turned right.
    Turned,
    /// The picture flipped left to right.
    Mirrored,
}

/// A rule for growing a picture.
///
/// ```
/// use shuffle_core::patterns::Fractal;
///
/// let picture = Fractal::new("0,0,7,7".parse()?).grow(2)?;
/// assert_eq!(picture.rows().next(), Some(&[1, 1, 1, 1, 0, 0, 0, 0][..]));
/// # Ok::<(), shuffle_core::patterns::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fractal {
    /// The transformation of each copy.
    pub recipe: Recipe,
    /// The picture before the first step.
    pub start: Start,
    /// How the copies are put together.
    pub layout: Layout,
    /// What the transformations do to values.
    pub colours: Colours,
    /// What is laid over the result.
    pub overlay: Option<Overlay>,
}

impl Fractal {
    /// Each step doubles the side, from 2 cells to 4,096.
    pub const STEPS: Count = Count::new("The number of steps", 0, 11);

    /// The shuffled fractal in two colours from the start `10/00`.
    pub fn new(recipe: Recipe) -> Self {
        Self { recipe, start: Start::from_code(0b1000), layout: Layout::Shuffled, colours: Colours::Two, overlay: None }
    }

    /// The picture after `steps` steps.
    pub fn grow(self, steps: u32) -> Result<Grid, PatternError> {
        Ok(self.grown(Self::STEPS.check(steps)?))
    }

    /// A random recipe that, with the rest of this rule, draws something neither blank nor trivial. Of the first few
    /// such, it is the one with the boldest shapes. If a few hundred tries find none, it is the nearest miss.
    pub fn surprise(self, rng: &mut (impl Rng + ?Sized)) -> Recipe {
        const RIVALS: usize = 8;
        let (mut best, mut rivals) = ((0, self.recipe), 0);
        for _ in 0..300 {
            let tried = Self { recipe: Recipe::from_code(rng.next_u32() as u16), ..self };
            let mut score = if tried == self { 0 } else { tried.interest() };
            if score >= 100 {
                score = 100 + tried.boldness();
                rivals += 1;
            }
            if score > best.0 {
                best = (score, tried.recipe);
            }
            if rivals == RIVALS {
                break;
            }
        }
        best.1
    }

    /// The thousandths of a picture's variance that survive averaging blocks of 8 × 8 cells. Even speckle has none.
    fn boldness(self) -> usize {
        const BLOCK: usize = 8;
        let Grid { width, cells } = self.grown(6);
        let mut blocks = vec![0u64; cells.len() / (BLOCK * BLOCK)];
        for (at, &cell) in cells.iter().enumerate() {
            blocks[at / width / BLOCK * (width / BLOCK) + at % width / BLOCK] += u64::from(cell);
        }
        // Each is a variance times the square of the number of cells.
        let level = blocks.iter().sum::<u64>().pow(2);
        let coarse = blocks.len() as u64 * blocks.iter().map(|sum| sum * sum).sum::<u64>() - level;
        let fine = cells.len() as u64 * cells.iter().map(|&cell| u64::from(cell).pow(2)).sum::<u64>() - level;
        (1000 * coarse / fine.max(1)) as usize
    }

    /// Scores a small picture. It reaches 100 when a fifth of the cells differ from the commonest value, a
    /// tenth differ from the next cell, and three eighths of the rows and of the columns are unlike any before them.
    fn interest(self) -> usize {
        let picture = self.grown(5);
        let (side, cells) = (picture.width, &picture.cells);
        let mut tally = [0; 8];
        cells.iter().for_each(|&cell| tally[usize::from(cell)] += 1);
        let uncommon = cells.len() - tally.into_iter().max().unwrap_or(0);
        let distinct = |between: usize, along: usize| {
            let same = |a, b| (0..side).all(|at| cells[a * between + at * along] == cells[b * between + at * along]);
            (0..side).filter(|&line| !(0..line).any(|earlier| same(line, earlier))).count()
        };
        let variety = distinct(side, 1).min(distinct(1, side));
        let edges = cells.windows(2).filter(|pair| pair[0] != pair[1]).count();
        ((500 * uncommon).min(1000 * edges) / cells.len()).min(800 * variety / (3 * side))
    }

    /// The transpose is grown beside the picture, by the transposed recipe. Every row of every copy is then
    /// a row of one of the two, so memory is only ever read in order.
    fn grown(self, steps: u32) -> Grid {
        let copies = self.recipe.0.map(|entry| Reading::of(entry, self.colours));
        let transposed_copies = [0, 2, 1, 3].map(|corner| copies[corner].transposed());
        let [a, b, c, d] = self.start.0.map(u8::from);
        let mut pair = [Grid { width: 2, cells: vec![a, b, c, d] }, Grid { width: 2, cells: vec![a, c, b, d] }];
        for step in 1..=steps {
            let wanted = step < steps || self.overlay == Some(Overlay::Turned);
            let transpose = if wanted { self.combine(&pair, transposed_copies) } else { Grid::black(1, 1) };
            pair = [self.combine(&pair, copies), transpose];
        }
        if self.colours == Colours::Three {
            pair.iter_mut().flat_map(|grid| &mut grid.cells).for_each(|cell| *cell %= 3);
        }
        if let Some(overlay) = self.overlay {
            let above = Reading { transpose: overlay == Overlay::Turned, upwards: false, leftwards: true, add: 0 };
            let mut line = vec![0; pair[0].width];
            for r in 0..line.len() {
                above.read(&pair, r, &mut line);
                pair[0].row_mut(r).iter_mut().zip(&line).for_each(|(cell, &over)| *cell = over.min(*cell));
            }
        }
        let [picture, _] = pair;
        picture
    }

    /// One step. Cells are worked on eight at a time, as the bytes of a word: no value passes 12, so none carries.
    #[inline(never)]
    fn combine(self, pair: &[Grid; 2], copies: [Reading; 4]) -> Grid {
        const ONES: u64 = u64::from_le_bytes([1; 8]);
        let side = pair[0].width;
        let kept = ONES * if self.colours == Colours::Two { 1 } else { 255 };
        let mut cells = Vec::with_capacity(4 * side * side);
        let [mut left, mut right] = [(); 2].map(|()| vec![0; side.max(4)]);
        let mut woven = vec![[0; 8]; left.len() / 4];
        for row in 0..2 * side {
            let (half, r) = if self.layout == Layout::Shuffled { (row % 2, row / 2) } else { (row / side, row % side) };
            let (first, second) = (copies[2 * half], copies[2 * half + 1]);
            first.read(pair, r, &mut left[..side]);
            second.read(pair, r, &mut right[..side]);

            if self.layout == Layout::Shuffled {
                let added = spread([first.add; 4]) | spread([second.add; 4]) << 8;
                for ((word, &a), &b) in woven.iter_mut().zip(left.as_chunks().0).zip(right.as_chunks().0) {
                    *word = (((spread(a) | spread(b) << 8) + added) & kept).to_le_bytes();
                }
                cells.extend_from_slice(&woven.as_flattened()[..2 * side]);
            } else {
                for (line, add) in [(&left, first.add), (&right, second.add)] {
                    cells.extend(line[..side].iter().map(|cell| (cell + add) & kept as u8));
                }
            }
        }
        Grid { width: 2 * side, cells }
    }
}

/// Puts four bytes in the even bytes of a word.
fn spread(bytes: [u8; 4]) -> u64 {
    let word = u64::from(u32::from_le_bytes(bytes));
    let pairs = (word | word << 16) & 0x0000_ffff_0000_ffff;
    (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
}

/// A transformation, as a way of reading the rows of a picture or of its transpose.
#[derive(Clone, Copy)]
struct Reading {
    transpose: bool,
    upwards: bool,
    leftwards: bool,
    /// What the copy adds to each value.
    add: u8,
}

impl Reading {
    fn of(transformation: Transformation, colours: Colours) -> Self {
        let number = transformation.number();
        Self {
            transpose: number % 8 >= 4,
            upwards: matches!(number % 4, 1 | 2),
            leftwards: matches!(number % 4, 2 | 3),
            add: u8::from(transformation.inverts() != (colours == Colours::Grey)),
        }
    }

    fn transposed(self) -> Self {
        Self { transpose: !self.transpose, upwards: self.leftwards, leftwards: self.upwards, add: self.add }
    }

    #[inline(never)]
    fn read(self, pair: &[Grid; 2], r: usize, line: &mut [u8]) {
        let row = pair[usize::from(self.transpose)].row(if self.upwards { line.len() - 1 - r } else { r });
        if !self.leftwards {
            return line.copy_from_slice(row);
        }
        let (words, rest) = line.as_chunks_mut::<8>();
        for (word, source) in words.iter_mut().zip(row.as_rchunks().1.iter().rev()) {
            *word = u64::from_be_bytes(*source).to_le_bytes();
        }
        rest.copy_from_slice(&row[..rest.len()]);
        rest.reverse();
    }
}
