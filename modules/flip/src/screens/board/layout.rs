//! Works out where the hands, the middle and each die lie on the table.

use flip_core::rules::Seat;
use flipstack_host::draw::{Point, Rect, Size};
use flipstack_host::ui::Room;

/// From one die's centre to the next, as a share of a die's side.
pub(super) const PITCH: f32 = 1.3;

/// A die's position, independent of the window's size, so that it can be interpolated.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Slot {
    /// -1 for the far hand, 0 for the middle and 1 for the near hand.
    pub row: f32,
    /// From the row's centre, in dice.
    pub offset: f32,
    /// The length of the whole row, in dice.
    pub row_length: f32,
    /// 1 among the unflippable dice.
    pub unflippable: f32,
}

impl Slot {
    pub fn lerp(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            row: mix(self.row, other.row),
            offset: mix(self.offset, other.offset),
            row_length: mix(self.row_length, other.row_length),
            unflippable: mix(self.unflippable, other.unflippable),
        }
    }
}

/// One player's side of the table.
#[derive(Debug, Clone, Copy)]
pub struct Side {
    pub whole: Rect,
    /// Holds the name and the score.
    pub plate: Rect,
    pub hand: Rect,
}

#[derive(Debug, Clone, Copy)]
pub struct TableLayout {
    pub whole: Rect,
    /// The first seat is the near one.
    pub sides: [Side; 2],
    pub tray: Rect,
    pub middle: Rect,
    /// Under the middle's dice, for the last move, the choice of change or a question.
    pub bar: Rect,
    pub room: Room,
}

impl TableLayout {
    pub fn new(whole: Rect) -> Self {
        let room = Room::of(
            Size::new(whole.width, whole.height),
            Size::new(440.0, 400.0),
            Size::new(540.0, 480.0),
        );
        let gap = room.length(8.0, 14.0);
        let mut tray = whole.inset(gap);
        let height = ((tray.height - 2.0 * gap) * 0.33).round();
        let (far, near) = (tray.cut_top(height), tray.cut_bottom(height));
        let side = |whole: Rect, cut: fn(&mut Rect, f32) -> Rect| {
            let mut hand = whole.inset_by(gap + 4.0, gap / 4.0);
            let plate = cut(&mut hand, (height * 0.23).clamp(24.0, 56.0));
            Side { whole, plate, hand }
        };
        let tray = tray.inset_by(0.0, gap);
        let mut middle = tray.inset_by(gap, gap / 2.0);
        middle.cut_bottom(room.length(3.0, 0.0));
        let bar = middle
            .cut_bottom((tray.height * 0.28).clamp(20.0, 48.0))
            .inset_by(0.0, gap / 2.0 - 4.0);
        let sides = [side(near, Rect::cut_bottom), side(far, Rect::cut_top)];
        Self { whole, sides, tray, middle, bar, room }
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.sides[seat.index()]
    }

    pub fn die(&self, slot: Slot) -> Rect {
        let hand = self.side(if slot.row > 0.0 { Seat::One } else { Seat::Two }).hand;
        let largest = |row: Rect| (row.height * 0.62).min(128.0);
        let (from, to) = (largest(self.middle).min(0.9 * largest(hand)), largest(hand));
        let side =
            (from + (to - from) * slot.row.abs()).min(hand.width / (slot.row_length * PITCH));
        let Point { x, y } = self.middle.center().lerp(hand.center(), slot.row.abs());
        Rect::around(Point::new(x + slot.offset * side * PITCH, y - side * 0.04), side, side)
    }
}
