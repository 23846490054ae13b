//! `Scene`, a screen that describes its view and carries out actions, and `Next`, where it goes.

use std::any::Any;
use std::cell::Cell;
use std::path::PathBuf;
use std::time::Duration;

use super::Context;
use super::action::AnyAction;
use crate::draw::{Canvas, Size};
use crate::input::Input;
use crate::ui::{Command, Controls, Highlight, Layout, PadOverlay, Sheet, View};

/// One screen. The host keeps a stack of them, with the launcher at the bottom.
///
/// A scene describes what it holds, and carries out actions. The host lays it out, draws it with a
/// back and a help button of its own, and turns clicks and keys into the scene's actions.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::harness::Harness;
/// use flipstack::module::{Context, Next, Scene};
/// use flipstack::ui::{Command, Layout, View};
///
/// struct Lamp(bool);
///
/// impl Scene for Lamp {
///     type Action = ();
///
///     fn title(&self) -> String {
///         "Lamp".into()
///     }
///
///     fn view(&self, _: &Context) -> View<'_, ()> {
///         let switch = Command::new((), "Light").switch(self.0).key('l');
///         View::new(if self.0 { "On" } else { "Off" }, Layout::from(switch).at_most(160.0, 40.0))
///     }
///
///     fn act(&mut self, (): (), _: &mut Context) -> Next {
///         self.0 = !self.0;
///         Next::Stay
///     }
/// }
///
/// let mut harness = Harness::new(&flipstack::Registry::default());
/// harness.show(Lamp(false));
/// harness.key('l');
/// harness.assert_shows("On");
/// ```
pub trait Scene: 'static {
    /// What its commands ask for.
    type Action: Clone + PartialEq + 'static;

    /// Its name, for the window's title bar and the help.
    fn title(&self) -> String;

    /// What the screen holds. It is asked for before every other call, so it should be cheap.
    ///
    /// Keep a command that does not apply just now in the view, disabled, so that the help lists
    /// it. Tab goes through the controls in order.
    fn view<'a>(&'a self, _context: &'a Context) -> View<'a, Self::Action> {
        View::new("", Layout::stack())
    }

    /// Commands that the scene places itself, such as the pieces on a board. They come before the
    /// view's, and their controls lie under it.
    fn commands(&self, _context: &Context) -> Vec<Command<Self::Action>> {
        Vec::new()
    }

    /// Carries out a command.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Next;

    /// Draws what lies under the view, such as a board.
    fn draw(&self, _canvas: &mut Canvas, _highlight: &Highlight<Self::Action>, _context: &Context) {
    }

    /// Draws above the controls, for example a piece that is being dragged.
    fn draw_above(&self, _canvas: &mut Canvas, _context: &Context) {}

    /// What F1 shows above the keys.
    fn help(&self) -> Sheet {
        Sheet::new()
    }

    /// Sees each event before the commands do. If it returns `Some`, they do not get the event.
    fn input(&mut self, _input: &Input, _context: &mut Context) -> Option<Next> {
        None
    }

    /// Called before every frame: after input, when a job has reported, and while animating.
    /// `elapsed` leaves out the time that the loop slept with nothing to animate.
    fn advance(&mut self, _elapsed: Duration, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// While this holds, frames keep coming. Otherwise the loop sleeps.
    fn is_animating(&self) -> bool {
        false
    }

    /// The control that the keyboard's focus should move to, if any. The host asks whenever the
    /// scene may have changed, and says where the focus shows now.
    fn move_focus(&mut self, _shown: Option<&Self::Action>) -> Option<Self::Action> {
        None
    }

    /// Called each time the scene comes to the top, and never without a window.
    fn enter(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Called each time it stops being on top: it is covered or closed, or the player quits.
    fn leave(&mut self, _context: &mut Context) {}

    /// Takes the result of the scene above, which ended with [`Next::Return`]. It comes after
    /// [`Self::enter`].
    fn receive(&mut self, _result: Payload, _context: &mut Context) -> Next {
        Next::Stay
    }
}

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
    /// Opens the game that has a [`Receiver`](super::Receiver) for this type of value. `Back` returns here.
    pub fn hand_over(value: impl Any) -> Self {
        Self::HandOver(Payload::new(value))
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

/// A value of any type, passed between scenes or modules.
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

/// Any [`Scene`] with the state of its controls, ready to be shown. `scene.into()` makes one.
pub struct Screen {
    pub(super) scene: Box<dyn Scene<Action = AnyAction>>,
    pub(crate) type_name: &'static str,
    pub(super) header: Header,
    pub(super) controls: Controls<AnyAction>,
    pub(super) is_menu_open: bool,
    /// The window size of the last layout, unless the scene may have changed since.
    pub(super) placed_for: Cell<Option<Size>>,
    pub(super) overlay: Option<PadOverlay<AnyAction>>,
}

/// The host's buttons above a scene.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    Bare,
    Back,
    BackAndHelp,
}
