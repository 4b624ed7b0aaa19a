//! Where the cards lie on the felt, and the paths that they take.

use platform::pointer::Point;
use shuffle_core::Position;

/// The share of a card's width that its index needs.
const INDEX: f64 = 0.24;
/// Cards closer than this are hard to read and to hit, so the row is halved instead.
const LEAST_PITCH: f64 = 19.0;
const SHORTEST_ROW: usize = 14;
const CARD_WIDTHS: (f64, f64) = (58.0, 170.0);
/// Room at each side; on the right it is where a card is dropped to go last.
const MARGIN: f64 = 20.0;
/// Room between rows, for the position numbers.
const GAP: f64 = 24.0;

/// The most cards that are drawn whole, and seen to move: two packs with jokers to spare. Each needs a layer and an
/// animation of its own, which a slow phone cannot afford for more. A larger deck is laid out in miniature.
const MOST_WHOLE: usize = 120;
/// A row of miniatures is a pack, or a half or a quarter of one if they would be closer than the least pitch.
const MINIATURE_ROWS: [usize; 3] = [52, 26, 13];
const MINIATURE_PITCHES: (f64, f64) = (24.0, 40.0);
const MINIATURE_SPACE: f64 = 2.0;

/// Whether the cards of a deck of this size lie side by side and show only their indices.
pub fn is_miniature(cards: usize) -> bool {
    cards > MOST_WHOLE
}

/// Cards from left to right, in rows of equal length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub cards: usize,
    columns: usize,
    pub card_width: f64,
    pitch: f64,
    corner: Point,
    /// The height of the whole spread.
    pub height: f64,
}

impl Layout {
    /// The largest cards that fit the width and, if they can still be read, the height.
    pub fn new(cards: usize, (width, height): (f64, f64)) -> Self {
        let room = (width - 2.0 * MARGIN).max(100.0);
        if is_miniature(cards) {
            return Self::miniature(cards, width, room);
        }
        let widest = |columns: usize| room / (1.0 + INDEX * (columns - 1) as f64);
        let mut columns = cards;
        while columns > SHORTEST_ROW && widest(columns) * INDEX < LEAST_PITCH {
            columns = columns.div_ceil(2);
        }
        let rows = cards.div_ceil(columns) as f64;
        let tallest = ((height - GAP / 2.0) / rows - GAP) / 1.4;
        let card_width = tallest.max(CARD_WIDTHS.0).min(CARD_WIDTHS.1).min(widest(columns)).floor();
        let gaps = (columns - 1) as f64;
        let pitch = ((room - card_width) / gaps).min(1.08 * card_width);
        let filled = rows * (1.4 * card_width + GAP);
        // One row gets room for the packets of a faro to part.
        let spare = if rows == 1.0 { (height - filled).min(1.3 * card_width) } else { 0.0 }.max(0.0);
        let corner = Point { x: (width - card_width - gaps * pitch) / 2.0, y: (GAP + spare) / 2.0 };
        Self { cards, columns, card_width, pitch, corner, height: filled + spare + GAP / 2.0 }
    }

    fn miniature(cards: usize, width: f64, room: f64) -> Self {
        let fits = |&columns: &usize| room / columns as f64 >= MINIATURE_PITCHES.0;
        let columns = MINIATURE_ROWS.into_iter().find(fits).unwrap_or(MINIATURE_ROWS[2]);
        let pitch = (room / columns as f64).min(MINIATURE_PITCHES.1).floor();
        let card_width = pitch - MINIATURE_SPACE;
        let corner = Point { x: ((width - columns as f64 * pitch + MINIATURE_SPACE) / 2.0).floor(), y: GAP / 2.0 };
        let height = cards.div_ceil(columns) as f64 * (1.4 * card_width + GAP) + GAP / 2.0;
        Self { cards, columns, card_width, pitch, corner, height }
    }

    pub fn card_height(self) -> f64 {
        1.4 * self.card_width
    }

    fn row_pitch(self) -> f64 {
        self.card_height() + GAP
    }

    fn rows(self) -> usize {
        self.cards.div_ceil(self.columns)
    }

    /// The top left of the card at `position`.
    pub fn place(self, position: Position) -> Point {
        let (row, column) = (position.index() / self.columns, position.index() % self.columns);
        Point { x: self.corner.x + column as f64 * self.pitch, y: self.corner.y + row as f64 * self.row_pitch() }
    }

    /// How much of the card at `position` is not covered by the next.
    pub fn showing(self, position: Position) -> f64 {
        let ends_row = position.number() == self.cards || position.number().is_multiple_of(self.columns);
        if ends_row { self.card_width } else { self.pitch.min(self.card_width) }
    }

    /// Where the number of `position` goes, if it has one: under the middle of the card's index.
    pub fn number_at(self, position: Position) -> Option<Point> {
        let (corner, miniature) = (self.place(position), is_miniature(self.cards));
        let across = if miniature { 0.5 } else { 0.13 };
        let is_landmark = position.number().is_multiple_of(5) || position.index().is_multiple_of(self.columns);
        (!miniature || is_landmark)
            .then(|| Point { x: corner.x + across * self.card_width, y: corner.y + self.card_height() })
    }

    /// The position so many rows below or above, within the deck.
    pub fn beside(self, position: Position, across: isize, down: isize) -> Position {
        let index = position.index().saturating_add_signed(across + down * self.columns as isize);
        Position::from_index(index.min(self.cards - 1))
    }

    /// The card of the nearest row that is at or before `point`.
    fn nearest(self, point: Point) -> Position {
        let row = (((point.y - self.corner.y + GAP / 2.0) / self.row_pitch()) as usize).min(self.rows() - 1);
        // Cards are drawn at whole pixels, up to one to the left of their exact places.
        let column = (((point.x + 0.99 - self.corner.x) / self.pitch) as usize).min(self.columns - 1);
        Position::from_index((row * self.columns + column).min(self.cards - 1))
    }

    /// The card under `point`. A jogged card stands out of the top of its row.
    pub fn card_at(self, point: Point) -> Option<Position> {
        let position = self.nearest(point);
        let corner = self.place(position);
        let within = (-1.0..=self.card_width).contains(&(point.x - corner.x))
            && (-GAP..=self.card_height() + GAP / 2.0).contains(&(point.y - corner.y));
        within.then_some(position)
    }

    /// The position that a card dropped at `point` goes to the left of, which may be one past the last.
    /// Far above or below the cards there is none.
    pub fn drop_before(self, point: Point) -> Option<Position> {
        let position = self.nearest(point);
        let corner = self.place(position);
        let near = (-self.card_height()..2.0 * self.card_height()).contains(&(point.y - corner.y));
        near.then_some(Position::from_index(position.index() + usize::from(point.x > corner.x + self.card_width)))
    }

    /// A card's way through a step that splits the deck: the packets part, pass each other and close up.
    /// Rows that wrap are first gathered into one, where a weave can be seen.
    pub fn weave(self, from: Position, to: Position, in_top_packet: bool) -> Vec<Point> {
        let lane = self.card_height() * if in_top_packet { -0.53 } else { 0.53 };
        let in_one_row = |position: Position, lane: f64| Point {
            x: self.corner.x + self.pitch * (position.index() * (self.columns - 1)) as f64 / (self.cards - 1) as f64,
            y: self.corner.y + self.row_pitch() * (self.rows().min(4) - 1) as f64 / 2.0 + lane,
        };
        let mut path = vec![self.place(from), in_one_row(from, lane), in_one_row(to, lane), in_one_row(to, 0.0)];
        if self.rows() > 1 {
            path.push(self.place(to));
        }
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_lies_in_one_row_on_a_laptop_and_wraps_on_a_phone() {
        let rows =
            [(1340.0, 400.0), (800.0, 220.0), (366.0, 490.0), (296.0, 290.0)].map(|room| Layout::new(52, room).rows());
        assert_eq!(rows, [1, 2, 4, 4]);
    }

    #[test]
    fn every_card_shows_its_index_and_can_be_hit() {
        for cards in 2..=416 {
            for width in [296.0, 366.0, 800.0, 1340.0] {
                let layout = Layout::new(cards, (width, 450.0));
                for position in (0..cards).map(Position::from_index) {
                    let (corner, showing) = (layout.place(position), layout.showing(position));
                    assert!(showing >= INDEX * layout.card_width - 0.01 && corner.x + layout.card_width < width);
                    let middle = Point { x: corner.x + showing / 2.0, y: corner.y + layout.card_height() / 2.0 };
                    assert_eq!((layout.card_at(middle), layout.drop_before(middle)), (Some(position), Some(position)));
                }
                let end = Point { x: width - 1.0, y: layout.place(Position::from_index(cards - 1)).y };
                assert_eq!((layout.card_at(end), layout.drop_before(end)), (None, Some(Position::from_index(cards))));
            }
        }
    }
}
