//! A picture of cells, and painting it at any scale.

use shuffle_core::patterns::Grid;

use super::{
    palette::{self, Colour, OPAQUE, Palette},
    sheet::Placement,
};

/// The value of a cell that is left transparent. A photograph has none.
pub(super) const CLEAR: u8 = 255;

/// The most cells, across or down, that one pixel stands for.
const MOST_MERGED: usize = 16;

/// One layer, or a photograph's red, green and blue. The layers' colours add up.
pub(super) struct Cells {
    layers: Vec<Layer>,
    /// Lone white cells would fade away if they were averaged with their neighbours, so the lightest shows instead.
    pub sparse: bool,
}

struct Layer {
    grid: Grid,
    /// The colour of each of the 256 values.
    colours: Vec<Colour>,
}

impl Cells {
    /// Spreads the palette over the values from `least` to `most`.
    pub fn in_palette(grid: Grid, palette: Palette, [least, most]: [u8; 2]) -> Self {
        let mut colours = vec![0; 256];
        for value in least..=most {
            colours[usize::from(value)] = palette.colour((value - least).into(), (most - least).into());
        }
        Self { layers: vec![Layer { grid, colours }], sparse: false }
    }

    /// A photograph, given a way to make its red, green and blue from the channel's index.
    pub fn in_channels(channel: impl Fn(usize) -> Option<Grid>) -> Option<Self> {
        let mut layers = Vec::new();
        for index in 0..3 {
            let colours = (0..256).map(|value| value << (16 * index) | (OPAQUE / 3)).collect();
            layers.push(Layer { grid: channel(index)?, colours });
        }
        Some(Self { layers, sparse: false })
    }

    pub fn size(&self) -> [u32; 2] {
        [self.layers[0].grid.width() as u32, self.layers[0].grid.height() as u32]
    }

    /// Paints rows of `width` pixels. A pixel has its cell's exact colour, or the mean of its cells if it has several.
    pub fn paint(&self, at: Placement, width: usize, pixels: &mut [[u8; 4]]) {
        let [across, down] = self.size();
        let columns = spans(width, at.corner[0], at.size[0], across);
        let rows = spans(pixels.len() / width, at.corner[1], at.size[1], down);
        let mut sums = vec![0; width];
        for (y, &(top, bottom)) in rows.iter().enumerate() {
            if y > 0 && rows[y - 1] == (top, bottom) {
                pixels.copy_within((y - 1) * width..y * width, y * width);
                continue;
            }
            sums.fill(0);
            for Layer { grid, colours } in &self.layers {
                for r in top..bottom {
                    let row = &grid.cells()[r * grid.width()..];
                    for (sum, &(left, right)) in sums.iter_mut().zip(&columns) {
                        for &cell in &row[left..right] {
                            let colour = colours[usize::from(cell)];
                            *sum = if self.sparse { colour.max(*sum) } else { colour + *sum };
                        }
                    }
                }
            }
            for ((pixel, &sum), (left, right)) in pixels[y * width..].iter_mut().zip(&sums).zip(&columns) {
                let merged = ((right - left) * (bottom - top)) as u16;
                *pixel = if merged <= 1 || self.sparse {
                    palette::bytes(sum)
                } else {
                    [0, 16, 32, 48].map(|shift| ((sum >> shift) as u16 / merged) as u8)
                };
            }
        }
    }
}

/// The cells, from and before, under each of `pixels`, when `cells` of them are spread over `length` pixels from `start`.
fn spans(pixels: usize, start: i32, length: u32, cells: u32) -> Vec<(usize, usize)> {
    let span = |pixel: usize| {
        let along = u64::try_from(pixel as i64 - i64::from(start)).ok().filter(|&along| along < length.into())?;
        let [from, before] = [along, along + 1].map(|edge| (edge * u64::from(cells) / u64::from(length)) as usize);
        Some((from, before.clamp(from + 1, from + MOST_MERGED)))
    };
    (0..pixels).map(|pixel| span(pixel).unwrap_or_default()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The red of each pixel of a row in black and white, or nothing where it is transparent.
    fn painted(row: &[u8], sparse: bool, left: i32, length: u32) -> [Option<u8>; 6] {
        let grid = Grid::new(row.len(), row.to_vec()).unwrap();
        let cells = Cells { sparse, ..Cells::in_palette(grid, Palette::Ink, [0, 1]) };
        let mut pixels = [[0; 4]; 6];
        cells.paint(Placement { corner: [left, 0], size: [length, 1] }, 6, &mut pixels);
        pixels.map(|[red, .., opacity]| (opacity == 255).then_some(red))
    }

    #[test]
    fn enlarged_cells_keep_their_colours() {
        assert_eq!(painted(&[0, 1], false, 1, 4), [None, Some(0), Some(0), Some(255), Some(255), None]);
        assert_eq!(painted(&[0, 1, 0], false, -2, 8), [0, 255, 255, 255, 0, 0].map(Some));
    }

    #[test]
    fn reduced_cells_are_averaged_unless_they_are_sparse() {
        assert_eq!(painted(&[0, 1, 1, 1, 0, 0], false, 0, 3)[..4], [Some(127), Some(255), Some(0), None]);
        assert_eq!(painted(&[0, 1, 1, 1, 0, 0], true, 0, 3)[..4], [Some(255), Some(255), Some(0), None]);
    }
}
