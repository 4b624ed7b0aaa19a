//! The card that the keys or the pointer are on, and its drag.

use platform::pointer::{Gesture, Point};
use shuffle_core::{Position, table::Step};

use super::layout::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    /// The position that keys act on.
    pub position: Position,
    /// Whether a mouse or a finger is on that card.
    pub pointing: bool,
    /// Where the card at the cursor was gripped, from its top left.
    grip: Option<Point>,
    /// Where the pointer is, while it drags that card.
    dragging: Option<Point>,
}

impl Cursor {
    pub const IDLE: Self = Self { position: Position::TOP, pointing: false, grip: None, dragging: None };

    /// Gives the step that a drop makes.
    pub fn follow(&mut self, gesture: Gesture, layout: Layout) -> Option<Step> {
        match gesture {
            Gesture::Hover(point) | Gesture::Press(point) => {
                let card = layout.card_at(point);
                *self = Self { position: card.unwrap_or(self.position), pointing: card.is_some(), ..Self::IDLE };
                let corner = layout.place(card.filter(|_| gesture == Gesture::Press(point))?);
                self.grip = Some(Point { x: point.x - corner.x, y: point.y - corner.y });
            }
            Gesture::Drag(point) => self.dragging = self.grip.and(Some(point)),
            Gesture::Drop(point) => {
                let from = self.held();
                self.let_go();
                let (from, before) = (from?, layout.drop_before(point)?);
                self.position = Position::from_index(before.index() - usize::from(before > from));
                return (self.position != from).then_some(Step::Move(from, self.position));
            }
            Gesture::Tap(point) => self.position = layout.card_at(point)?,
            Gesture::Leave => self.let_go(),
        }
        None
    }

    pub fn let_go(&mut self) {
        *self = Self { position: self.position, ..Self::IDLE };
    }

    /// The position of the card that is being dragged.
    pub fn held(self) -> Option<Position> {
        self.dragging.and(Some(self.position))
    }

    /// The top left of the card that is being dragged.
    pub fn carried_to(self) -> Option<Point> {
        self.dragging.zip(self.grip).map(|(pointer, grip)| Point { x: pointer.x - grip.x, y: pointer.y - grip.y })
    }

    /// The position that a drop would put the card to the left of.
    pub fn target(self, layout: Layout) -> Option<Position> {
        layout.drop_before(self.dragging?).filter(|&target| target != self.position)
    }
}
