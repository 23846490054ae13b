//! The text on a canvas, read back for logs and tests.

use super::font::CAP_HEIGHT;
use super::mark::{Finish, Mark, Shape};
use super::{Canvas, Point, Rect};

/// A line of text, in device pixels.
pub struct Writing<'a> {
    pub text: &'a str,
    /// From the baseline up to the top of a capital.
    pub letters: Rect,
    /// What clipping has left of that.
    pub shown: Rect,
    /// The marks that were drawn after it.
    above: &'a [Mark],
}

impl Writing<'_> {
    pub fn center(&self) -> Point {
        self.letters.center()
    }

    /// Whether something opaque, such as a card, lies over all of it.
    pub fn is_covered(&self) -> bool {
        let hides = |mark: &&Mark| match &mark.shape {
            Shape::Rounded(shape) => {
                matches!(shape.finish, Finish::Filled) && mark.color.is_opaque()
            }
            _ => mark.is_opaque(),
        };
        let holds = |mark: &Mark| self.shown.corners().iter().all(|&at| area(mark).contains(at));
        self.above.iter().filter(hides).any(holds)
    }
}

/// Each line that shows, in the order of drawing.
pub fn writing(canvas: &Canvas) -> impl Iterator<Item = Writing<'_>> {
    canvas.marks().iter().enumerate().filter_map(|(index, mark)| {
        let Shape::Text(text) = &mark.shape else { return None };
        let (width, height) = (text.line.width * text.size, CAP_HEIGHT * text.size);
        let letters = Rect::new(text.origin.x, text.origin.y - height, width, height);
        let (shown, above) = (letters.intersection(area(mark)), &canvas.marks()[index + 1..]);
        Some(Writing { text: &text.line.text, letters, shown, above })
    })
}

fn area(mark: &Mark) -> Rect {
    mark.bounds.into()
}
