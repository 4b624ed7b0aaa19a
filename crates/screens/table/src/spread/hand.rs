//! What the user's hand is doing to the spread.

use platform::pointer::{Gesture, Point};
use shuffle_core::{Position, table::Step};

use super::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// The position that keys act on.
    pub cursor: Position,
    /// Whether a mouse or a finger is on that card.
    pub pointing: bool,
    /// Where the card at the cursor was gripped, from its top left.
    grip: Option<Point>,
    /// Where the pointer is, while it drags that card.
    dragging: Option<Point>,
}

pub enum Outcome {
    Clicked(Position),
    Dropped(Step),
}

impl Hand {
    pub const IDLE: Self = Self { cursor: Position::TOP, pointing: false, grip: None, dragging: None };

    pub fn apply(&mut self, gesture: Gesture, layout: Layout) -> Option<Outcome> {
        match gesture {
            Gesture::Hover(point) | Gesture::Press(point) => {
                let card = layout.card_at(point);
                *self = Self { cursor: card.unwrap_or(self.cursor), pointing: card.is_some(), ..Self::IDLE };
                let corner = layout.place(card.filter(|_| gesture == Gesture::Press(point))?);
                self.grip = Some(Point { x: point.x - corner.x, y: point.y - corner.y });
            }
            Gesture::Drag(point) => self.dragging = self.grip.and(Some(point)),
            Gesture::Drop(point) => {
                let from = self.held();
                self.let_go();
                let (from, before) = (from?, layout.drop_before(point)?);
                self.cursor = Position::from_index(before.index() - usize::from(before > from));
                return (self.cursor != from).then_some(Outcome::Dropped(Step::Move(from, self.cursor)));
            }
            Gesture::Tap(point) => {
                self.cursor = layout.card_at(point)?;
                return Some(Outcome::Clicked(self.cursor));
            }
            Gesture::Leave => self.let_go(),
        }
        None
    }

    pub fn let_go(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::IDLE };
    }

    /// The position of the card that is being dragged.
    pub fn held(self) -> Option<Position> {
        self.dragging.and(Some(self.cursor))
    }

    /// The top left of the card that is being dragged.
    pub fn carried_to(self) -> Option<Point> {
        self.dragging.zip(self.grip).map(|(pointer, grip)| Point { x: pointer.x - grip.x, y: pointer.y - grip.y })
    }

    /// The position that a drop would put the card to the left of.
    pub fn target(self, layout: Layout) -> Option<Position> {
        layout.drop_before(self.dragging?).filter(|&target| target != self.cursor)
    }
}
