//! Draws and animates the dice. Given any moment of a round, it works out which dice must move to
//! show it, so moves, undo and the review all animate in the same way.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::time::Duration;

use flip_core::rules::{Dice, Face, Move, Round, Seat, Setup};
use flipstack_host::draw::{Canvas, Color, Point, Rect};
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::{Theme, Tween, ease_in_out};

use super::layout::{Slot, TableLayout};
use crate::wording::Names;

/// The space between a hand's flippable and unflippable dice, in dice.
const APART: f32 = 0.5;

/// Identifies one die throughout a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DieId(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pile {
    Hand { seat: Seat, flipped: bool },
    Middle,
}

impl Pile {
    fn row(self) -> i8 {
        match self {
            Self::Hand { seat: Seat::One, .. } => 1,
            Self::Hand { seat: Seat::Two, .. } => -1,
            Self::Middle => 0,
        }
    }

    fn is_unflippable(self) -> bool {
        matches!(self, Self::Hand { flipped: true, .. })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Motion {
    Tumble,
    Slide,
    TurnOver,
    Shake,
}

#[derive(Debug, Clone, Copy)]
pub struct Die {
    pub id: DieId,
    pub face: Face,
    pub pile: Pile,
    from: Slot,
    to: Slot,
    motion: Motion,
    tween: Tween,
}

impl Die {
    fn name(&self, setup: &Setup) -> String {
        let face = self.face.pips();
        match self.pile {
            Pile::Middle => text!("die-in-middle", face = face),
            Pile::Hand { seat, flipped: false } => {
                text!("die-in-hand", name = setup.shown_name(seat), face = face)
            }
            Pile::Hand { seat, .. } => {
                text!("die-unflippable", name = setup.shown_name(seat), face = face)
            }
        }
    }

    /// Where it will come to rest. Input goes by this, so that it never waits for a movement.
    pub fn home(&self, layout: &TableLayout) -> Rect {
        layout.die(self.to)
    }

    /// Whether it is off the cloth, and so lies over the others.
    pub fn is_airborne(&self) -> bool {
        self.tween.is_running() && (self.motion == Motion::TurnOver || self.from.row != self.to.row)
    }

    pub fn look(&self, layout: &TableLayout) -> DieLook {
        let (slot, progress) = (self.slot(), self.tween.progress());
        let owner = Theme::LIGHT.players[usize::from(slot.row < 0.0)];
        let mut look = DieLook {
            pips: NEUTRAL_PIPS.mix(owner, slot.row.abs()),
            unflippable: slot.unflippable,
            lift: if self.is_airborne() { 0.2 * (progress * PI).sin() } else { 0.0 },
            ..DieLook::new(layout.die(slot), self.face)
        };
        let (side, remaining) = (look.rect.width, 1.0 - self.tween.eased());
        match self.motion {
            Motion::Slide => {}
            Motion::TurnOver => look.turned = ease_in_out(progress),
            Motion::Shake => {
                look.rect.x += 0.12 * side * (1.0 - progress) * (2.5 * TAU * progress).sin();
            }
            Motion::Tumble => {
                // No two neighbours are thrown alike.
                let variety = (self.id.0 * 5 % 7) as f32 / 6.0;
                let throw = -slot.row * (3.0 + 0.3 * variety) * side * remaining;
                look.rect = look.rect.offset(throw, (variety - 0.5) * side * remaining);
                look.degrees = -slot.row * (300.0 + 240.0 * variety) * remaining;
                look.lift = 0.5 * (1.0 - progress).powi(2) * (3.0 * PI * progress).sin().abs();
                look.face = Face::ALL[(self.face.index() + (remaining * 9.0) as usize) % 6];
            }
        }
        look
    }

    fn slot(&self) -> Slot {
        self.from.lerp(self.to, ease_in_out(self.tween.progress()))
    }

    fn start(&mut self, motion: Motion, length: Duration) {
        (self.from, self.motion, self.tween) = (self.slot(), motion, Tween::new(length));
    }
}

#[derive(Debug, Clone)]
pub struct AnimatedDice(Vec<Die>);

impl AnimatedDice {
    /// The dice of a round, at rest.
    pub fn new(round: &Round) -> Self {
        let dice = dice_of(round).enumerate().map(|(id, (pile, face))| {
            let (slot, tween) = (Slot::default(), Tween::default());
            Die { id: DieId(id), face, pile, from: slot, to: slot, motion: Motion::Slide, tween }
        });
        let mut dice = Self(dice.collect());
        for (slot, die) in dice.slots().into_iter().zip(&mut dice.0) {
            (die.from, die.to) = (slot, slot);
        }
        dice
    }

    /// Throws the dice in both hands.
    pub fn roll(&mut self, context: &Context) {
        for die in self.0.iter_mut().filter(|die| die.pile != Pile::Middle) {
            die.start(Motion::Tumble, context.motion(520 + 15 * (die.id.0 as u64 * 3 % 5)));
        }
    }

    pub fn shake(&mut self, id: DieId, context: &Context) {
        self.0[id.0].start(Motion::Shake, context.motion(300));
    }

    /// Moves as few dice as it can to show `round`. Among equal dice, those in `moved` go.
    pub fn show(&mut self, round: &Round, moved: &[DieId], context: &Context) {
        let mut free = self.0.clone();
        free.sort_by_key(|die| moved.contains(&die.id));
        let mut wanted: Vec<_> = dice_of(round).collect();
        let before = self.clone();
        // First the dice that stay as they are, then those that change less before those that change more.
        let similarities: [fn(&Die, Pile, Face) -> bool; 4] = [
            |die, pile, face| die.face == face && die.pile == pile,
            |die, pile, face| die.face == face && die.pile.row() == pile.row(),
            |die, _, face| die.face == face,
            |die, _, face| die.face == face.opposite(),
        ];
        for is_similar in similarities {
            wanted.retain(|&(pile, face)| {
                let found = free.iter().position(|die| is_similar(die, pile, face));
                let Some(found) = found else { return true };
                let die = &mut self.0[free.remove(found).id.0];
                (die.pile, die.face) = (pile, face);
                false
            });
        }
        if !(wanted.is_empty() && free.is_empty()) {
            // These are another round's dice.
            *self = Self::new(round);
            return;
        }
        for ((slot, die), old) in self.slots().into_iter().zip(&mut self.0).zip(before.0) {
            if die.face != old.face || slot != old.to {
                let motion = if die.face == old.face { Motion::Slide } else { Motion::TurnOver };
                die.start(motion, context.motion(300));
                die.to = slot;
            }
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.0.iter_mut().for_each(|die| die.tween.advance(elapsed));
    }

    pub fn is_moving(&self) -> bool {
        self.0.iter().any(|die| die.tween.is_running())
    }

    pub fn die(&self, id: DieId) -> Die {
        self.0[id.0]
    }

    /// In reading order.
    pub fn all(&self) -> Vec<Die> {
        let mut dice = self.0.clone();
        dice.sort_by(|a, b| {
            a.to.row.total_cmp(&b.to.row).then(a.to.offset.total_cmp(&b.to.offset))
        });
        dice
    }

    /// Such as `Ann's 5, unflippable`. Dice that are alike are numbered.
    pub fn label(&self, id: DieId, setup: &Setup) -> String {
        let die = self.die(id);
        let alike = || self.0.iter().filter(|it| (it.pile, it.face) == (die.pile, die.face));
        let number = alike().filter(|it| it.to.offset <= die.to.offset).count();
        match alike().count() {
            1 => die.name(setup),
            count => text!("die-one-of", die = die.name(setup), number = number, count = count),
        }
    }

    pub fn faces(&self, ids: &[DieId]) -> Dice {
        ids.iter().map(|&id| self.die(id).face).collect()
    }

    /// The dice that a move by `seat` would move.
    pub fn moved_by(&self, seat: Seat, choice: Move) -> Vec<DieId> {
        let (pile, mut faces) = match choice {
            Move::Flip(face) => (Pile::Hand { seat, flipped: false }, Dice::one(face)),
            Move::Play { face, flipped } => {
                (Pile::Hand { seat: seat.other(), flipped }, Dice::one(face))
            }
            Move::Take(change) => (Pile::Middle, change),
        };
        let is_handled = |die: &Die| {
            let is_wanted = die.pile == pile && faces.has(die.face);
            if is_wanted {
                faces = faces - Dice::one(die.face);
            }
            is_wanted
        };
        self.all().into_iter().filter(is_handled).map(|die| die.id).collect()
    }

    /// Each die's place in its row: flippable before unflippable, and low before high.
    fn slots(&self) -> Vec<Slot> {
        let slot = |die: &Die| {
            let row = || self.0.iter().filter(|other| other.pile.row() == die.pile.row());
            let rank = |die: &Die| (die.pile.is_unflippable(), die.face, die.to.offset, die.id.0);
            let is_split = row().any(|other| other.pile != die.pile);
            let (gap, unflippable) =
                (if is_split { APART } else { 0.0 }, f32::from(die.pile.is_unflippable()));
            let row_length = row().count() as f32 + gap;
            let ahead = row().filter(|other| rank(other) < rank(die)).count() as f32;
            let offset = ahead + gap * unflippable - (row_length - 1.0) / 2.0;
            Slot { row: die.pile.row().into(), offset, row_length, unflippable }
        };
        self.0.iter().map(slot).collect()
    }
}

fn dice_of(round: &Round) -> impl Iterator<Item = (Pile, Face)> {
    let hands = Seat::BOTH.into_iter().flat_map(|seat| {
        let (hand, pile) = (round.hand(seat), |flipped| Pile::Hand { seat, flipped });
        [(pile(false), hand.flippable), (pile(true), hand.flipped)]
    });
    let piles = hands.chain([(Pile::Middle, round.state().position.middle)]);
    piles.flat_map(|(pile, dice)| dice.iter().map(move |face| (pile, face)))
}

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
    pub unflippable: f32,
    /// How far it has rolled over from the opposite face: 1 at rest.
    pub turned: f32,
}

impl DieLook {
    pub fn new(rect: Rect, face: Face) -> Self {
        Self {
            rect,
            face,
            pips: NEUTRAL_PIPS,
            degrees: 0.0,
            lift: 0.0,
            unflippable: 0.0,
            turned: 1.0,
        }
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

        let (body, radius) = (IVORY.mix(SLATE, self.unflippable), side * ROUNDING);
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
        canvas.faded(self.unflippable, |canvas| padlock(canvas, top.at(0.97, 0.97), side * 0.18));
    }

    /// Draws a die that is turning over, with two of its faces partly in view.
    fn draw_rolling(self, canvas: &mut Canvas, mut outline: Rect, heights: [f32; 2]) {
        // The face in between can be any except this one and its opposite.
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
