//! Turns a gamepad's buttons and axes into presses, with the repeats that a keyboard would give.

use std::time::Duration;

use crate::draw::Point;

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(70);
/// An axis counts as pressed beyond the first, until it is back inside the second.
const PRESSED: f32 = 0.55;
const RELEASED: f32 = 0.35;
/// A stick at rest reads up to about this.
const DEAD_ZONE: f32 = 0.2;

/// A gamepad's button, by its name on an Xbox pad.
#[allow(missing_docs, reason = "the names are printed on the pad")]
#[non_exhaustive]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    Left,
    Right,
    Up,
    Down,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    /// The right stick, pushed that way.
    PageUp,
    PageDown,
    Select,
    Start,
}

/// A gamepad's stick or trigger.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadAxis {
    /// The left stick, sideways.
    Across,
    /// The left stick, with y down.
    Down,
    /// The right stick's, with y down.
    Page,
    /// From 0 to 1.
    LeftTrigger,
    /// From 0 to 1.
    RightTrigger,
}

/// What a gamepad reports. The host turns it into keys and commands.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// A button was pressed.
    Down(PadButton),
    /// A button was released.
    Up(PadButton),
    /// From -1 to 1.
    Moved(PadAxis, f32),
    /// It was unplugged, or the window lost the focus: no release will come.
    Lost,
}

/// Decides which names the buttons are given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadBrand {
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadBrand {
    pub fn name(self, button: PadButton) -> &'static str {
        let names = match button {
            PadButton::A => ["A", "Cross", "A"],
            PadButton::B => ["B", "Circle", "B"],
            PadButton::X => ["X", "Square", "X"],
            PadButton::Y => ["Y", "Triangle", "Y"],
            PadButton::Left => ["←"; 3],
            PadButton::Right => ["→"; 3],
            PadButton::Up => ["↑"; 3],
            PadButton::Down => ["↓"; 3],
            PadButton::LeftBumper => ["LB", "L1", "L"],
            PadButton::RightBumper => ["RB", "R1", "R"],
            PadButton::LeftTrigger => ["LT", "L2", "ZL"],
            PadButton::RightTrigger => ["RT", "R2", "ZR"],
            PadButton::PageUp => ["RS↑"; 3],
            PadButton::PageDown => ["RS↓"; 3],
            PadButton::Select => ["Select", "Share", "−"],
            PadButton::Start => ["Start", "Options", "+"],
        };
        names[self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PadPress {
    pub button: PadButton,
    pub is_repeat: bool,
    /// The left trigger is Shift, and the right one Ctrl.
    pub shift: bool,
    pub ctrl: bool,
}

#[derive(Default)]
pub struct Gamepad {
    down: Vec<PadButton>,
    /// The last button to go down, and how long it is until it repeats.
    repeating: Option<(PadButton, Duration)>,
    stick: Point,
    /// The arrow that the stick counts as, while it is pushed.
    stick_arrow: Option<PadButton>,
}

impl Gamepad {
    /// While `is_steering`, the stick moves something, and does not count as an arrow.
    pub fn event(&mut self, event: PadEvent, is_steering: bool) -> Option<PadPress> {
        match event {
            PadEvent::Down(button) => return self.set(button, true),
            PadEvent::Up(button) => _ = self.set(button, false),
            PadEvent::Lost => *self = Self::default(),
            PadEvent::Moved(PadAxis::LeftTrigger, at) => {
                return self.move_axis(PadButton::LeftTrigger, at);
            }
            PadEvent::Moved(PadAxis::RightTrigger, at) => {
                return self.move_axis(PadButton::RightTrigger, at);
            }
            PadEvent::Moved(PadAxis::Page, at) => {
                return self
                    .move_axis(PadButton::PageUp, -at)
                    .or(self.move_axis(PadButton::PageDown, at));
            }
            PadEvent::Moved(axis, at) => {
                *(if axis == PadAxis::Across { &mut self.stick.x } else { &mut self.stick.y }) = at;
                return self.move_stick(is_steering);
            }
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration, is_steering: bool) -> Option<PadPress> {
        let stick_arrow = self.stick_arrow.filter(|_| is_steering);
        self.repeating.take_if(|(button, _)| Some(*button) == stick_arrow);
        let (button, wait) = self.repeating?;
        let left = wait.checked_sub(elapsed);
        self.repeating = Some((button, left.unwrap_or(NEXT_REPEAT)));
        left.is_none().then(|| self.press(button, true))
    }

    /// How hard the stick is pushed, up to 1. It is squared, to make fine movements easier.
    pub fn steering(&self) -> Option<Point> {
        let length = self.stick.x.hypot(self.stick.y);
        let strength = ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).min(1.0);
        (strength > 0.0).then(|| self.stick * (strength * strength / length))
    }

    pub fn has_repeat_due(&self) -> bool {
        self.repeating.is_some()
    }

    fn move_stick(&mut self, is_steering: bool) -> Option<PadPress> {
        let Point { x, y } = self.stick;
        let ways = [
            (PadButton::Left, -x),
            (PadButton::Right, x),
            (PadButton::Up, -y),
            (PadButton::Down, y),
        ];
        if ways.iter().any(|&(way, at)| self.stick_arrow == Some(way) && at > RELEASED) {
            return None;
        }
        self.stick_arrow.take().and_then(|way| self.set(way, false));
        let strongest = ways.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        self.stick_arrow = strongest.filter(|&(_, at)| at > PRESSED).map(|(way, _)| way);
        self.set(self.stick_arrow.filter(|_| !is_steering)?, true)
    }

    fn move_axis(&mut self, button: PadButton, at: f32) -> Option<PadPress> {
        self.set(button, at > if self.down.contains(&button) { RELEASED } else { PRESSED })
    }

    fn set(&mut self, button: PadButton, is_down: bool) -> Option<PadPress> {
        let was_down = self.down.contains(&button);
        self.down.retain(|&other| other != button);
        self.down.extend(is_down.then_some(button));
        self.repeating.take_if(|(held, _)| *held == button && !is_down);
        if was_down || !is_down {
            return None;
        }
        use PadButton::*;
        let repeats = matches!(button, Left | Right | Up | Down | PageUp | PageDown | Select);
        self.repeating = repeats.then_some((button, FIRST_REPEAT));
        Some(self.press(button, false))
    }

    fn press(&self, button: PadButton, is_repeat: bool) -> PadPress {
        let [shift, ctrl] =
            [PadButton::LeftTrigger, PadButton::RightTrigger].map(|held| self.down.contains(&held));
        PadPress { button, is_repeat, shift, ctrl }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn across(pad: &mut Gamepad, at: f32, is_steering: bool) -> Option<PadButton> {
        pad.event(PadEvent::Moved(PadAxis::Across, at), is_steering).map(|press| press.button)
    }

    #[test]
    fn a_trembling_stick_is_one_press_that_repeats_until_it_is_let_go() {
        let mut pad = Gamepad::default();
        let presses = [0.1, 0.6, 0.5, 0.6].map(|at| across(&mut pad, at, false));
        assert_eq!(presses, [None, Some(PadButton::Right), None, None]);
        assert_eq!(pad.advance(NEXT_REPEAT, false), None);
        assert!(pad.advance(SECOND, false).unwrap().is_repeat);
        across(&mut pad, 0.1, false);
        assert!(!pad.has_repeat_due() && pad.steering().is_none());
    }

    #[test]
    fn a_stick_that_was_steering_is_no_arrow_until_it_has_come_back() {
        let mut pad = Gamepad::default();
        assert_eq!(
            (across(&mut pad, -1.0, true), pad.steering()),
            (None, Some(Point::new(-1.0, 0.0)))
        );
        assert_eq!((across(&mut pad, -0.9, false), pad.advance(SECOND, false)), (None, None));
        assert_eq!(
            [0.0, -0.9].map(|at| across(&mut pad, at, false)),
            [None, Some(PadButton::Left)]
        );
    }

    #[test]
    fn a_trigger_modifies_other_presses_and_unplugging_lets_go_of_everything() {
        let mut pad = Gamepad::default();
        pad.event(PadEvent::Moved(PadAxis::RightTrigger, 1.0), false);
        assert!(pad.event(PadEvent::Down(PadButton::Up), false).unwrap().ctrl);
        pad.event(PadEvent::Lost, false);
        assert!(
            !pad.has_repeat_due() && !pad.event(PadEvent::Down(PadButton::Up), false).unwrap().ctrl
        );
    }
}
