//! Where the cards lie on the felt, and the paths that they take.

use std::iter::successors;

use platform::pointer::Point;
use shuffle_core::Position;

/// The share of a card's width that its index needs.
const INDEX: f64 = 0.24;
/// Cards closer than this are hard to read and to hit, so the row is halved instead.
const LEAST_PITCH: f64 = 18.0;
const SHORTEST_ROW: usize = 14;
/// The widths of cards whose rows lie apart. If they would be smaller, the rows overlap instead.
const CARD_WIDTHS: (f64, f64) = (60.0, 170.0);
const OVERLAPPED_WIDTHS: (f64, f64) = (54.0, 84.0);
/// Where rows overlap, a card shows its index, which is this share of its width deep, and its number under that.
const INDEX_DEPTH: f64 = 0.47;
const NUMBER_DEPTH: f64 = 15.0;
/// Room above and below the cards.
const EDGE: f64 = 6.0;
/// Room at each side; on the right it is where a card is dropped to go last.
const MARGIN: f64 = 20.0;
/// Room between rows, for the position numbers.
const GAP: f64 = 24.0;

/// The most cards that are drawn whole, and seen to move: two packs with jokers to spare. Each needs a layer and an
/// animation of its own, which a slow phone cannot afford for more. A larger deck is laid out in miniature.
const MOST_WHOLE: usize = 120;
/// A row of miniatures is as many suits as fit at the least pitch.
const MINIATURE_ROWS: [usize; 4] = [52, 39, 26, 13];
const MINIATURE_PITCHES: (f64, f64) = (21.0, 40.0);
const MINIATURE_GAP: f64 = 17.0;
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
    row_pitch: f64,
    corner: Point,
    /// The height of the whole spread. It is that of the room, unless the cards need more and must be scrolled.
    pub height: f64,
}

impl Layout {
    /// The largest cards that fit the width and, if they can still be read, the height.
    pub fn new(cards: usize, (width, height): (f64, f64)) -> Self {
        let room = (width - 2.0 * MARGIN).max(100.0);
        let (columns, card_width, pitch, row_pitch) =
            if is_miniature(cards) { miniatures(cards, room, height) } else { whole_cards(cards, room, height) };
        let mut layout = Self { cards, columns, card_width, pitch, row_pitch, corner: Point::default(), height };
        let numbers = if layout.overlaps() { 0.0 } else { NUMBER_DEPTH };
        let filled = (layout.rows() - 1) as f64 * row_pitch + layout.card_height() + numbers;
        layout.height = height.max((filled + 2.0 * EDGE).floor());
        layout.corner.x = ((width - card_width - (columns - 1) as f64 * pitch) / 2.0).floor();
        layout.corner.y = ((layout.height - filled) / 2.0).floor();
        layout
    }

    pub fn card_height(self) -> f64 {
        1.4 * self.card_width
    }

    /// Whether each row lies on the one above, so that the numbers go on the cards.
    pub fn overlaps(self) -> bool {
        self.row_pitch <= self.card_height()
    }

    /// How much of a card's height is not covered by the next row.
    pub fn depth(self) -> f64 {
        self.row_pitch.min(self.card_height())
    }

    fn rows(self) -> usize {
        self.cards.div_ceil(self.columns)
    }

    /// The top left of the card at `position`.
    pub fn place(self, position: Position) -> Point {
        let (row, column) = (position.index() / self.columns, position.index() % self.columns);
        Point { x: self.corner.x + column as f64 * self.pitch, y: self.corner.y + row as f64 * self.row_pitch }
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
        let down = if self.overlaps() { INDEX_DEPTH * self.card_width - 2.0 } else { self.card_height() };
        (!miniature || is_landmark).then_some(Point { x: corner.x + across * self.card_width, y: corner.y + down })
    }

    /// The position so many rows below or above, within the deck.
    pub fn beside(self, position: Position, across: isize, down: isize) -> Position {
        let index = position.index().saturating_add_signed(across + down * self.columns as isize);
        Position::from_index(index.min(self.cards - 1))
    }

    /// The card of the nearest row that is at or before `point`.
    fn nearest(self, point: Point) -> Position {
        let between_rows = self.row_pitch - self.depth();
        let row = (((point.y - self.corner.y + between_rows / 2.0) / self.row_pitch) as usize).min(self.rows() - 1);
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
            y: self.corner.y + self.row_pitch * (self.rows().min(4) - 1) as f64 / 2.0 + lane,
        };
        let mut path = vec![self.place(from), in_one_row(from, lane), in_one_row(to, lane), in_one_row(to, 0.0)];
        if self.rows() > 1 {
            path.push(self.place(to));
        }
        path
    }
}

/// The columns, a card's width, and the pitches across and down.
type Grid = (usize, f64, f64, f64);

fn whole_cards(cards: usize, room: f64, height: f64) -> Grid {
    let rows = |columns: usize| cards.div_ceil(columns) as f64;
    let widest = |columns: usize| (room / (1.0 + INDEX * (columns - 1) as f64)).min(CARD_WIDTHS.1);
    let apart = |columns: usize| widest(columns).min(((height - GAP / 2.0) / rows(columns) - GAP) / 1.4);
    let halves = successors(Some(cards), |&columns| (columns > SHORTEST_ROW).then(|| columns.div_ceil(2)));
    let legible = halves.filter(|&columns| columns <= SHORTEST_ROW || widest(columns) * INDEX >= LEAST_PITCH);
    let longest = legible.clone().next().unwrap_or(cards);
    let best = legible.fold(longest, |best, columns| if apart(columns) > apart(best) { columns } else { best });
    let (columns, card_width, row_pitch) = if apart(best) >= CARD_WIDTHS.0 {
        (best, apart(best).floor(), 1.4 * apart(best).floor() + GAP)
    } else {
        let (covered, height) = ((rows(longest) - 1.0).max(1.0), height - 2.0 * EDGE);
        let tallest = (height - covered * NUMBER_DEPTH) / (1.4 + covered * INDEX_DEPTH);
        let width = tallest.clamp(OVERLAPPED_WIDTHS.0, OVERLAPPED_WIDTHS.1).min(widest(longest)).floor();
        (longest, width, ((height - 1.4 * width) / covered).max(INDEX_DEPTH * width + NUMBER_DEPTH).min(1.4 * width))
    };
    (columns, card_width, ((room - card_width) / (columns - 1) as f64).min(1.08 * card_width), row_pitch)
}

fn miniatures(cards: usize, room: f64, height: f64) -> Grid {
    let fits = |&columns: &usize| room / columns as f64 >= MINIATURE_PITCHES.0;
    let columns = MINIATURE_ROWS.into_iter().find(fits).unwrap_or(MINIATURE_ROWS[3]);
    let tallest = ((height - 2.0 * EDGE) / cards.div_ceil(columns) as f64 - MINIATURE_GAP) / 1.4 + MINIATURE_SPACE;
    // If they must be scrolled anyway, they may as well be large.
    let tallest = if tallest < MINIATURE_PITCHES.0 { f64::MAX } else { tallest };
    let pitch = (room / columns as f64).min(tallest).min(MINIATURE_PITCHES.1).floor();
    (columns, pitch - MINIATURE_SPACE, pitch, 1.4 * (pitch - MINIATURE_SPACE) + MINIATURE_GAP)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOMS: [(f64, f64); 5] = [(1340.0, 200.0), (890.0, 530.0), (570.0, 235.0), (382.0, 400.0), (312.0, 215.0)];

    #[test]
    fn a_pack_fits_its_room_and_its_rows_overlap_on_a_phone() {
        let layouts = ROOMS.map(|room| Layout::new(52, room));
        assert_eq!(layouts.map(|layout| layout.height), ROOMS.map(|room| room.1));
        assert_eq!(layouts.map(Layout::rows), [1, 2, 2, 4, 4]);
        assert_eq!(layouts.map(Layout::overlaps), [false, false, false, true, true]);
    }

    #[test]
    fn every_card_shows_its_index_and_can_be_hit() {
        for cards in 2..=416 {
            for (width, height) in ROOMS {
                let layout = Layout::new(cards, (width, height));
                for position in (0..cards).map(Position::from_index) {
                    let (corner, showing) = (layout.place(position), layout.showing(position));
                    assert!(showing >= INDEX * layout.card_width - 0.01 && corner.x + layout.card_width < width);
                    assert!(corner.y >= 0.0 && corner.y + layout.card_height() <= layout.height);
                    let middle = Point { x: corner.x + showing / 2.0, y: corner.y + layout.depth() / 2.0 };
                    assert_eq!((layout.card_at(middle), layout.drop_before(middle)), (Some(position), Some(position)));
                }
                let end = Point { x: width - 1.0, y: layout.place(Position::from_index(cards - 1)).y };
                assert_eq!((layout.card_at(end), layout.drop_before(end)), (None, Some(Position::from_index(cards))));
            }
        }
    }
}
