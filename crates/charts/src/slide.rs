//! A chart as a picture for a slide: with a background, its title, its legend, its callouts and its source.

use platform::{
    canvas,
    files::{self, File, FileError},
};
use plotters::style::text_anchor::HPos;

use super::{
    data::{Chart, Series, Stroke},
    drawing::Drawing,
    layout::Layout,
    pen::{Inks, Pen},
    style::{Point, TEXT, text_width},
};

/// A slide is laid out at this size, and saved at 1920 by 1080.
const SIZE: Point = (800.0, 450.0);
const DENSITY: f64 = 1920.0 / SIZE.0;
const MARGIN: f64 = 16.0;

pub async fn png(chart: Chart) -> Result<File, FileError> {
    let surface = canvas::offscreen().ok_or(FileError::NotMade)?;
    draw(&Pen::on(&surface, SIZE, DENSITY, Inks::of_page()).ok_or(FileError::NotMade)?, &chart);
    files::png_file(&format!("dovetail-{}.png", chart.file), &surface).await
}

fn draw(pen: &Pen, chart: &Chart) {
    pen.block((0.0, 0.0), SIZE, pen.inks.paper);
    pen.text(&chart.title, (MARGIN, 28.0), HPos::Left, fitted(&chart.title, 22.0), pen.inks.text);
    let (mut x, mut y) = (MARGIN, 58.0);
    for series in &chart.series {
        let width = 48.0 + text_width(&series.name);
        if x + width > SIZE.0 && x > MARGIN {
            (x, y) = (MARGIN, y + 18.0);
        }
        sample(pen, series, (x, y));
        pen.text(&series.name, (x + 36.0, y), HPos::Left, TEXT, pen.inks.text);
        x += width;
    }
    let drawing = Drawing { pen, chart, layout: &Layout::new(chart, (SIZE.0 - MARGIN, SIZE.1 - 24.0), y + 10.0) };
    drawing.draw();
    drawing.callouts();
    pen.text(&chart.source, (MARGIN, SIZE.1 - 13.0), HPos::Left, fitted(&chart.source, 11.0), pen.inks.soft);
}

/// The size, up to `most`, at which a line of text fits the slide.
fn fitted(text: &str, most: f64) -> f64 {
    most.min(TEXT * SIZE.0 / text_width(text))
}

/// A series' entry in the legend, 30 pixels wide.
fn sample(pen: &Pen, series: &Series, (x, y): Point) {
    if series.stroke == Stroke::Bars {
        return pen.bar(series, (x + 9.0, y - 6.0), (x + 21.0, y + 6.0));
    }
    if series.stroke != Stroke::Rings {
        pen.stroke(series, &[(x, y), (x + 30.0, y)]);
    }
    if series.stroke != Stroke::Dotted {
        pen.mark(series, (x + 15.0, y), 1.0);
    }
}
