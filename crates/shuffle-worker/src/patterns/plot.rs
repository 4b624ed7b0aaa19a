//! The plot of periods against deck sizes.

use shuffle_core::{patterns::Cycle, table::Weave};

use super::{
    picture::PeriodsPicture,
    sheet::{Align, Label, Labelled, Sheet, Stage},
};

type Rgba = [u8; 4];

const GROUND: Rgba = [0x08, 0x16, 0x1f, 255];
const RULE: Rgba = [0x22, 0x38, 0x42, 255];
const LATER: Rgba = [0x3d, 0x6f, 0x80, 255];
const RESTORES: Rgba = [0x7f, 0xd6, 0xe0, 255];
const REVERSES: Rgba = [0xf5, 0xb9, 0x4a, 255];
const PICKED: Rgba = [255; 4];

/// The room for labels, in CSS pixels.
const LEFT: i32 = 54;
const RIGHT: i32 = 26;
const TOP: i32 = 36;
const BOTTOM: i32 = 46;

pub(super) struct Plot {
    /// The cycles of 2 cards, 4 cards and so on.
    cycles: Vec<Cycle>,
    faro: Weave,
    every_return: bool,
    picked: u32,
}

/// Which pixels of its square a mark covers, given their distances from the middle and the mark's radius.
type Mark = fn(i32, i32, i32) -> bool;

const DOT: Mark = |x, y, radius| x * x + y * y <= radius * radius + radius / 2;
const CROSS: Mark = |x, y, radius| x.min(y) <= radius / 4;
const SQUARE: Mark = |_, _, _| true;
const RING: Mark = |x, y, radius| DOT(x, y, radius) && !DOT(x, y, radius - radius / 5);

impl Plot {
    pub fn new(PeriodsPicture { picked, largest, faro, every_return }: PeriodsPicture) -> Self {
        let cycles = (2..=largest).step_by(2).filter_map(|cards| Cycle::of(cards, faro).ok()).collect();
        Self { cycles, faro, every_return, picked }
    }

    /// The size of the deck whose mark is nearest to a pixel.
    pub fn nearest(&self, stage: Stage, [x, y]: [i32; 2]) -> u32 {
        let mut best = (i64::MAX, self.picked);
        self.for_each_return(|cards, shuffles, _| {
            let [across, down] = self.pixel(stage, cards, shuffles);
            best = best.min((i64::from(across - x).pow(2) + i64::from(down - y).pow(2), cards));
        });
        best.1
    }

    pub fn paint(&self, stage: Stage, sheet: &mut Sheet) {
        sheet.rgba().fill(GROUND);
        if stage.density > 0 {
            self.paint_axes(stage, sheet);
        }
        let room = self.pixel(stage, self.most(), 0)[0] - self.pixel(stage, 0, 0)[0];
        // Marks shrink as they crowd.
        let radius = (room / (2 * self.most().isqrt() as i32 + 20) / 4).min(stage.pixels(4));
        if self.every_return {
            self.paint_later_returns(stage, sheet, radius / 2);
        }
        self.for_each_return(|cards, shuffles, cycle| {
            let at = self.pixel(stage, cards, shuffles);
            match cycle.reversal {
                _ if shuffles > cycle.period => {}
                Some(_) => stamp(sheet, at, radius + radius / 2 + 1, CROSS, REVERSES),
                None => stamp(sheet, at, radius, DOT, RESTORES),
            }
        });
        if let Some(cycle) = self.cycles.get((self.picked as usize / 2).wrapping_sub(1)) {
            stamp(sheet, self.pixel(stage, self.picked, cycle.period), stage.pixels(10), RING, PICKED);
        }
        if stage.density > 0 {
            self.paint_key(stage, sheet);
        }
    }

    /// Where returns outnumber pixels, each adds only a little light, so that their rays still show.
    fn paint_later_returns(&self, stage: Stage, sheet: &mut Sheet, radius: i32) {
        let faintness = (4 * self.most() / stage.size[0].max(1)).isqrt() as u8;
        self.for_each_return(|cards, shuffles, _| {
            let [x, y] = self.pixel(stage, cards, shuffles);
            let colour = match sheet.rgba().get((y * stage.size[0] as i32 + x) as usize) {
                Some(under) if faintness > 1 => {
                    std::array::from_fn(|at| under[at].saturating_add(LATER[at] / faintness))
                }
                _ => LATER,
            };
            stamp(sheet, [x, y], radius, DOT, colour);
        });
    }

    /// A grid, and the figures and names of the axes.
    fn paint_axes(&self, stage: Stage, sheet: &mut Sheet) {
        let ([left, bottom], [right, top]) = (self.pixel(stage, 0, 0), self.pixel(stage, self.most(), self.most()));
        let gap = stage.pixels(8);
        let interval = round_interval(self.most(), ((right - left).min(2 * (bottom - top)) / (7 * gap)).clamp(1, 10));
        for tick in 0..=self.most() / interval {
            let [x, y] = self.pixel(stage, tick * interval, tick * interval);
            (left..right).for_each(|x| stamp(sheet, [x, y], 0, DOT, RULE));
            (top..bottom).for_each(|y| stamp(sheet, [x, y], 0, DOT, RULE));
            write(sheet, [x, bottom + 2 * gap], Align::Centre, Labelled::Tick(tick * interval));
            write(sheet, [left - gap, y], Align::Right, Labelled::Tick(tick * interval));
        }
        write(sheet, [(left + right) / 2, bottom + 4 * gap + gap / 4], Align::Centre, Labelled::CardsAxis);
        write(sheet, [gap, 2 * gap], Align::Left, Labelled::ShufflesAxis(self.faro));
    }

    /// The key lies in the corner that no period reaches.
    fn paint_key(&self, stage: Stage, sheet: &mut Sheet) {
        let ([left, top], gap) = (self.pixel(stage, 0, self.most()), stage.pixels(10));
        let reverses = Labelled::DecksThatReverse(self.faro);
        let key = [
            (CROSS, REVERSES, reverses),
            (DOT, RESTORES, Labelled::DecksThatDoNot),
            (DOT, LATER, Labelled::LaterReturns),
        ];
        for (line, &(mark, colour, subject)) in (1..).zip(&key[..2 + usize::from(self.every_return)]) {
            let y = top + line * 2 * gap;
            (2..17).for_each(|along| stamp(sheet, [left + along * gap, y], gap, SQUARE, GROUND));
            stamp(sheet, [left + 2 * gap, y], gap * (6 - line) / 10, mark, colour);
            write(sheet, [left + 3 * gap, y], Align::Left, subject);
        }
    }

    /// The end of both axes.
    fn most(&self) -> u32 {
        2 * self.cycles.len().max(1) as u32
    }

    /// Visits each point: a deck's size, a number of shuffles that restores it, and its cycle.
    fn for_each_return(&self, mut visit: impl FnMut(u32, u32, Cycle)) {
        for (half, &cycle) in (1..).zip(&self.cycles) {
            let returns = if self.every_return { self.most() / cycle.period } else { 1 };
            (1..=returns).for_each(|times| visit(2 * half, times * cycle.period, cycle));
        }
    }

    fn pixel(&self, stage: Stage, cards: u32, shuffles: u32) -> [i32; 2] {
        let [width, height] = stage.size.map(|length| length as i32);
        let along = |value: u32, length: i32| value as i32 * length / self.most() as i32;
        [
            stage.pixels(LEFT) + along(cards, width - stage.pixels(LEFT + RIGHT)),
            height - stage.pixels(BOTTOM) - along(shuffles, height - stage.pixels(TOP + BOTTOM)),
        ]
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that cuts `most` into no more than `parts`.
fn round_interval(most: u32, parts: i32) -> u32 {
    let mut interval = 1;
    while interval * (parts as u32) < most {
        interval = if interval / 10u32.pow(interval.ilog10()) == 2 { interval * 5 / 2 } else { interval * 2 };
    }
    interval
}

fn write(sheet: &mut Sheet, at: [i32; 2], align: Align, subject: Labelled) {
    sheet.labels.push(Label { at, align, subject });
}

fn stamp(sheet: &mut Sheet, [x, y]: [i32; 2], radius: i32, mark: Mark, colour: Rgba) {
    let [width, height] = sheet.size.map(|length| length as i32);
    for down in (y - radius).max(0)..(y + radius + 1).min(height) {
        for across in (x - radius).max(0)..(x + radius + 1).min(width) {
            if mark((across - x).abs(), (down - y).abs(), radius) {
                sheet.rgba()[(down * width + across) as usize] = colour;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_on_a_mark_picks_its_deck() {
        let picture = PeriodsPicture { picked: 52, largest: 200, faro: Weave::In, every_return: false };
        let (plot, stage) = (Plot::new(picture), Stage { size: [900, 700], density: 150 });
        plot.for_each_return(|cards, shuffles, _| {
            assert_eq!(plot.nearest(stage, plot.pixel(stage, cards, shuffles)), cards);
        });
    }

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!([10, 52, 300, 20_000].map(|most| round_interval(most, 10)), [1, 10, 50, 2000]);
    }
}
