//! Which part of a picture is on the stage, and how large.

use shuffle_worker::patterns::{Placement, Stage};

/// The largest cell, in CSS pixels.
const LARGEST_CELL: i32 = 64;

/// The whole picture is drawn with equal cells if that keeps this much of its size. Otherwise it fills the stage.
const LEAST_FILL: f64 = 0.9;

/// How closely a picture is seen, in terms that hold for a stage of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// Times the size at which the whole picture shows.
    pub factor: f64,
    /// The point at the middle of the stage, as shares of the picture's width and height.
    pub centre: [f64; 2],
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, centre: [0.5; 2] }
    }
}

impl Zoom {
    pub fn is_whole(self) -> bool {
        self.factor <= 1.001
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub stage: Stage,
    /// The picture's columns and rows.
    pub cells: [u32; 2],
    pub zoom: Zoom,
}

impl Camera {
    pub fn panned(self, by: [f64; 2]) -> Zoom {
        let centre = [0, 1].map(|axis| {
            let offset = self.within(axis, self.offset(axis) - by[axis] / self.scale());
            0.5 + offset / f64::from(self.cells[axis].max(1))
        });
        Zoom { centre, ..self.zoom }
    }

    /// Keeps the cell under the pixel `about` where it is.
    pub fn zoomed(self, times: f64, about: [f64; 2]) -> Zoom {
        let closest = f64::from(self.stage.pixels(LARGEST_CELL)) / self.whole_scale();
        let zoom = Zoom { factor: (self.zoom.factor * times).min(closest), ..self.panned([0.0; 2]) };
        if zoom.is_whole() {
            return Zoom::default();
        }
        let after = Self { zoom, ..self };
        let growth = after.scale() / self.scale();
        after.panned([0, 1].map(|axis| (about[axis] - f64::from(self.stage.size[axis]) / 2.0) * (1.0 - growth)))
    }

    pub fn placement(&self) -> Placement {
        let scale = self.scale();
        let size = self.cells.map(|cells| (f64::from(cells) * scale + 0.5).max(1.0) as u32);
        // Rounding just past a half keeps a pan there and back on the same pixel.
        let corner = |axis: usize| {
            let centred = (f64::from(self.stage.size[axis]) - f64::from(size[axis])) / 2.0;
            (centred - self.offset(axis) * scale + 0.500_001).floor() as i32
        };
        Placement { corner: [corner(0), corner(1)], size }
    }

    /// Pixels to a cell. Zoomed in, it is a whole number or one over a whole number, so that all cells are alike.
    fn scale(&self) -> f64 {
        let whole = self.whole_scale();
        let wish = (self.zoom.factor * whole).min(self.stage.pixels(LARGEST_CELL).into());
        let even = if wish >= 1.0 { wish.round() } else { 1.0 / (1.0 / wish).round() };
        if self.zoom.is_whole() { whole } else { even.max(whole) }
    }

    /// How far the middle of the stage is from the middle of the picture, in cells.
    fn offset(&self, axis: usize) -> f64 {
        self.within(axis, (self.zoom.centre[axis] - 0.5) * f64::from(self.cells[axis]))
    }

    fn whole_scale(&self) -> f64 {
        let [across, down] =
            [0, 1].map(|axis| f64::from(self.stage.size[axis].max(1)) / f64::from(self.cells[axis].max(1)));
        let filling = across.min(down);
        let even = if filling >= 1.0 { filling.floor() } else { 1.0 / (1.0 / filling).ceil() };
        if even >= LEAST_FILL * filling { even } else { filling }
    }

    /// The nearest offset that leaves no more of the stage bare than it must.
    fn within(&self, axis: usize, offset: f64) -> f64 {
        let spare = (f64::from(self.cells[axis]) - f64::from(self.stage.size[axis]) / self.scale()).max(0.0) / 2.0;
        offset.min(spare).max(-spare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(cells: u32) -> Camera {
        Camera { stage: Stage { size: [800, 600], density: 100 }, cells: [cells; 2], zoom: Zoom::default() }
    }

    #[test]
    fn the_whole_picture_is_centred_and_large() {
        for (cells, side) in [(2, 600), (280, 560), (512, 600), (4096, 585)] {
            let corner = [(801 - side) / 2, (601 - side) / 2];
            assert_eq!(camera(cells).placement(), Placement { corner, size: [side as u32; 2] });
        }
    }

    #[test]
    fn zooming_keeps_cells_equal_and_the_pointed_cell_still() {
        let mut camera = camera(512);
        camera.zoom = camera.zoomed(2.0, [400.0, 300.0]);
        let pointed = |at: Placement| f64::from(500 - at.corner[0]) * 512.0 / f64::from(at.size[0]);
        let first = pointed(camera.placement());
        for _ in 0..20 {
            camera.zoom = camera.zoomed(1.3, [500.0, 200.0]);
            assert_eq!(camera.placement().size[0] % 512, 0);
            assert!((pointed(camera.placement()) - first).abs() < 0.5);
        }
        assert_eq!(camera.placement().size[0], 512 * 64);
        camera.zoom = camera.zoomed(0.001, [0.0; 2]);
        assert_eq!(camera, self::camera(512));
    }

    #[test]
    fn panning_stops_at_the_edges() {
        let mut camera = camera(512);
        camera.zoom = camera.zoomed(4.0, [400.0, 300.0]);
        camera.zoom = camera.panned([1e6, -1e6]);
        assert_eq!(camera.placement().corner, [0, 600 - 5 * 512]);
    }
}
