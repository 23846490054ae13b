//! Navigation, as values that scenes return.

use std::any::Any;
use std::path::PathBuf;
use std::time::Duration;

use super::{Context, Failure};
use crate::draw::{Canvas, Point, Rect};
use crate::input::{Input, PadPress};
use crate::ui::{Description, Sheet};

/// Where a scene wants to go.
#[must_use]
#[non_exhaustive]
pub enum Next {
    /// Nowhere.
    Stay,
    /// To a new scene, from which `Back` returns here.
    Push(Screen),
    /// To a new scene that takes this one's place.
    Replace(Screen),
    /// To the game of this name, from which `Back` returns here.
    Open(String, Request),
    /// To the game that receives this type of value. [`Next::hand_over`] makes it.
    HandOver(Payload),
    /// To the scene beneath.
    Back,
    /// To the scene beneath, with a result for it.
    Return(Payload),
    /// To this scene's help.
    Help,
    /// To the settings.
    Settings,
    /// Out of the program.
    Quit,
}

impl Next {
    /// Opens the game that has a [`Receiver`] for this type of value. `Back` returns here.
    pub fn hand_over(value: impl Any) -> Self {
        Self::HandOver(Payload::new(value))
    }
}

/// How a game opens one type of value from another module. The two share the type, and need not
/// know each other.
pub struct Receiver {
    pub(crate) accepts: fn(&Payload) -> bool,
    pub(crate) open: Box<Open>,
}

type Open = dyn Fn(Payload, &mut Context) -> Result<Screen, Failure>;

impl Receiver {
    /// A failure of `open` becomes a notice.
    pub fn new<T: Any>(open: fn(T, &mut Context) -> Result<Screen, Failure>) -> Self {
        let open = move |value: Payload, context: &mut Context| {
            open(value.take().expect("the host gives it only what it accepts"), context)
        };
        Self { accepts: Payload::is::<T>, open: Box::new(open) }
    }
}

/// What a game is asked to open.
#[non_exhaustive]
pub enum Request {
    /// Its first screen.
    Start,
    /// What the player left unfinished.
    Continue,
    /// A file that was dropped on the window.
    File(PathBuf),
    /// Something of its own, such as what one of its [`Offer`](super::Offer)s leads to.
    Value(Payload),
}

/// A value on its way between scenes or modules that know its type, and not each other.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::module::Payload;
///
/// assert_eq!(Payload::new(7u8).take::<u8>(), Some(7));
/// assert_eq!(Payload::new(7u8).take::<String>(), None);
/// ```
pub struct Payload(Box<dyn Any>);

impl Payload {
    /// Wraps a value.
    pub fn new(value: impl Any) -> Self {
        Self(Box::new(value))
    }

    /// Whether the value is a `T`.
    pub fn is<T: Any>(&self) -> bool {
        self.0.is::<T>()
    }

    /// The value, if it is a `T`.
    pub fn take<T: Any>(self) -> Option<T> {
        self.0.downcast().ok().map(|value| *value)
    }
}

/// Any [`Scene`](super::Scene), ready for the stack: `scene.into()` makes one.
pub struct Screen(pub(crate) Box<dyn AnyScene>);

/// A scene with its controls, whatever its type of action.
pub(crate) trait AnyScene {
    fn title(&self) -> String;
    fn help(&self, context: &Context) -> Sheet;
    fn enter(&mut self, context: &mut Context) -> Next;
    fn leave(&mut self, context: &mut Context);
    fn receive(&mut self, result: Payload, context: &mut Context) -> Next;
    /// None if neither the scene nor a command used it.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next>;
    fn press(&mut self, press: PadPress, context: &mut Context) -> Next;
    /// Whether a gamepad's stick has something to move.
    fn is_steered(&self, context: &Context) -> bool;
    fn steer(&mut self, by: Point, context: &mut Context) -> Next;
    /// The place of the field that has the focus.
    fn field(&self, context: &Context) -> Option<Rect>;
    fn repeats_at(&self, at: Point, context: &Context) -> bool;
    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next;
    fn is_animating(&self) -> bool;
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    /// Where the controls that the host draws are.
    fn control_places(&self, context: &Context) -> Vec<Rect>;
    fn controls(&self, context: &Context) -> Vec<Description>;
    fn focused_label(&self, context: &Context) -> Option<String>;
    fn type_name(&self) -> &'static str;
}
