//! The verdicts and their pictures, as one picture for a slide.

use platform::{
    canvas,
    words::{counted, grouped},
};
use shuffle_core::lab::Findings;
use shuffle_worker::lab::Judge;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::{
    moves::spelt_out,
    picture::{LEGEND, colour, paint},
    state::{BOTH, SLOTS, Slot},
    verdict::Answer,
};

/// A slide is laid out at this size, and saved at 1920 by 1080.
const SIZE: (f64, f64) = (960.0, 540.0);
const MARGIN: f64 = 28.0;

/// One routine has its words beside its picture, and two have theirs above.
pub fn draw(routines: &[(Judge, Findings)]) -> Option<HtmlCanvasElement> {
    let surface = canvas::offscreen()?;
    let slide = Slide(canvas::prepare(&surface, SIZE, 2.0)?);
    slide.ink("--raised");
    slide.0.fill_rect(0.0, 0.0, SIZE.0, SIZE.1);
    for (column, (job, findings)) in routines.iter().enumerate() {
        let left = MARGIN + column as f64 * SIZE.0 / 2.0;
        slide.verdict(job, findings, left, (routines.len() > 1).then_some(BOTH[column]));
        let (corner, side) = if routines.len() == 1 { ((512.0, 48.0), 420.0) } else { ((left + 24.0, 250.0), 260.0) };
        slide.picture(findings, job.experiment.cards(), corner, side)?;
    }
    slide.legend(if routines.len() == 1 { (MARGIN, 370.0) } else { (830.0, 412.0) });
    Some(surface)
}

struct Slide(CanvasRenderingContext2d);

impl Slide {
    fn verdict(&self, Judge { experiment, seed }: &Judge, findings: &Findings, left: f64, slot: Option<Slot>) {
        let answer = Answer::of(&findings.verdict);
        let size = if slot.is_none() { 20.0 } else { 14.0 };
        let source =
            format!("{}, {}, seed {seed}", counted(experiment.cards(), "card"), counted(findings.decks, "deck"));
        let name = slot.map(|slot| format!("{}: ", SLOTS.name(slot))).unwrap_or_default();
        let mut top = MARGIN;
        for (text, size, ink) in [
            (name + &answer.title, 1.5 * size, "--ink"),
            (spelt_out(experiment.routine()), 0.9 * size, "--brass-ink"),
            (answer.sentence, size, "--ink"),
            (source, 12.0, "--ink-soft"),
        ] {
            self.ink(ink);
            top = self.paragraph(&text, (left, top), size) + size / 2.0;
        }
    }

    fn picture(&self, findings: &Findings, cards: u32, (left, top): (f64, f64), side: f64) -> Option<()> {
        let (cells, bands) = (canvas::offscreen()?, findings.landings.bands() as f64);
        paint(&canvas::prepare(&cells, (bands, bands), 1.0)?, &findings.landings);
        self.0.set_image_smoothing_enabled(false);
        self.0.draw_image_with_html_canvas_element_and_dw_and_dh(&cells, left, top, side, side).ok()?;
        self.0.set_stroke_style_str("#888");
        self.0.stroke_rect(left, top, side, side);
        self.ink("--ink-soft");
        self.paragraph(&format!("Ends at 1 to {} →", grouped(cards)), (left, top - 20.0), 12.0);
        self.0.save();
        self.0.translate(left - 2.0, top).and_then(|()| self.0.rotate(std::f64::consts::FRAC_PI_2)).ok()?;
        self.paragraph(&format!("Starts at 1 to {} →", grouped(cards)), (0.0, 0.0), 12.0);
        self.0.restore();
        Some(())
    }

    fn legend(&self, (left, top): (f64, f64)) {
        for (row, (ratio, label)) in LEGEND.into_iter().rev().enumerate() {
            let top = top + 20.0 * row as f64;
            self.0.set_fill_style_str(&colour(ratio));
            self.0.fill_rect(left, top, 20.0, 20.0);
            self.ink("--ink-soft");
            self.paragraph(label, (left + 28.0, top + 2.0), 12.0);
        }
        self.0.stroke_rect(left, top, 20.0, 20.0 * LEGEND.len() as f64);
    }

    fn ink(&self, token: &str) {
        let [red, green, blue] = canvas::token(token);
        self.0.set_fill_style_str(&format!("rgb({red} {green} {blue})"));
    }

    /// Writes text within half the slide's width, and gives the height at which it ends.
    fn paragraph(&self, text: &str, (left, mut top): (f64, f64), size: f64) -> f64 {
        let width = SIZE.0 / 2.0 - 2.0 * MARGIN;
        let letters = (width / (0.52 * size)) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < letters => *line += &format!(" {word}"),
                _ => lines.push(word.into()),
            }
        }
        self.0.set_font(&format!("{size}px system-ui, sans-serif"));
        for line in lines {
            _ = self.0.fill_text_with_max_width(&line, left, top + size, width);
            top += 1.3 * size;
        }
        top
    }
}
