//! Draws one die.

use std::f32::consts::{FRAC_PI_2, PI};

use flip_core::rules::Face;
use flipstack_host::draw::{Canvas, Color, Point, Rect};

const IVORY: Color = Color::hex(0xfffbf0);
const SLATE: Color = Color::hex(0xc5cdd1);
const SHADE: Color = Color::hex(0x3a3426);
pub const NEUTRAL_PIPS: Color = Color::hex(0x272b31);

/// The radius of a corner, as a share of the side.
pub const ROUNDING: f32 = 0.21;

#[derive(Debug, Clone, Copy)]
pub struct DieLook {
    pub rect: Rect,
    pub face: Face,
    pub pips: Color,
    pub degrees: f32,
    /// How far above the cloth it is, as a share of its side.
    pub lift: f32,
    /// 1 for an unflippable die, which is grey and carries a padlock.
    pub locked: f32,
    /// How far it has rolled over from the opposite face: 1 at rest.
    pub turned: f32,
}

impl DieLook {
    pub fn new(rect: Rect, face: Face) -> Self {
        Self { rect, face, pips: NEUTRAL_PIPS, degrees: 0.0, lift: 0.0, locked: 0.0, turned: 1.0 }
    }

    /// Where its top face shows.
    pub fn top(self) -> Rect {
        self.rect.offset(0.0, -self.lift * self.rect.width)
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let (side, top) = (self.rect.width, self.top());
        let shadow = self.rect.offset(0.0, side * 0.11).inset(side * 0.02);
        let blur = side * (0.11 + 0.3 * self.lift);
        canvas.shadow(shadow, side * ROUNDING, blur, Color::BLACK.faded(0.42));

        let (body, radius) = (IVORY.mix(SLATE, self.locked), side * ROUNDING);
        let angle = (self.turned * PI) % FRAC_PI_2;
        let (leaving, coming) =
            if self.turned < 1.0 { (angle.cos(), angle.sin()) } else { (1.0, 0.0) };
        let outline = top.centered(side, side * (leaving + coming));
        // The edge shows below the top face however the die is turned.
        for (rect, color) in
            [(outline.offset(0.0, side * 0.06), body.mix(SHADE, 0.3)), (outline, body)]
        {
            canvas.transformed(rect.center(), self.degrees, (1.0, 1.0), |canvas| {
                canvas.fill_rounded(rect, radius, color);
            });
        }
        if self.turned < 1.0 {
            self.draw_rolling(canvas, outline, [leaving, coming]);
        } else {
            canvas.transformed(top.center(), self.degrees, (1.0, 1.0), |canvas| {
                pips(canvas, top, self.face, self.pips);
            });
        }
        canvas.faded(self.locked, |canvas| padlock(canvas, top.at(0.97, 0.97), side * 0.18));
    }

    /// Two faces, each foreshortened: half a turn passes over one of the die's sides.
    fn draw_rolling(self, canvas: &mut Canvas, mut outline: Rect, heights: [f32; 2]) {
        // A face of the next pair is neither this one nor its opposite.
        let pair = self.face.min(self.face.opposite()).index();
        let (side, edge_on) = (outline.width, Face::ALL[(pair + 1) % 3]);
        let faces =
            if self.turned < 0.5 { [self.face.opposite(), edge_on] } else { [edge_on, self.face] };
        for (face, height) in faces.into_iter().zip(heights) {
            let strip = outline.cut_top(side * height);
            canvas.fill_rounded(strip, side * ROUNDING, SHADE.faded(0.3 * (1.0 - height)));
            canvas.transformed(strip.center(), 0.0, (1.0, height.max(0.01)), |canvas| {
                pips(canvas, strip.centered(side, side), face, self.pips);
            });
        }
    }
}

fn pips(canvas: &mut Canvas, rect: Rect, face: Face, color: Color) {
    const REACH: f32 = 0.245;
    // Each pair of pips is one of these and its mirror image through the centre.
    const PAIRS: [(f32, f32); 3] = [(REACH, -REACH), (REACH, REACH), (REACH, 0.0)];
    let radius = rect.width * if face.pips() == 1 { 0.125 } else { 0.092 };
    let pairs = PAIRS[..face.pips() as usize / 2].iter().flat_map(|&(x, y)| [(x, y), (-x, -y)]);
    for (x, y) in pairs.chain((face.pips() % 2 == 1).then_some((0.0, 0.0))) {
        canvas.fill_circle(rect.at(0.5 + x, 0.5 + y), radius, color);
    }
}

fn padlock(canvas: &mut Canvas, center: Point, radius: f32) {
    canvas.fill_circle(center, radius * 1.1, IVORY);
    canvas.fill_circle(center, radius, NEUTRAL_PIPS);
    let shackle = Rect::around(center.offset(0.0, -0.14 * radius), 0.68 * radius, radius);
    canvas.outline_rounded(shackle, radius, 0.14 * radius, IVORY);
    let case = Rect::around(center.offset(0.0, 0.22 * radius), radius, 0.68 * radius);
    canvas.fill_rounded(case, 0.14 * radius, IVORY);
}
