//! One screen of a game.

use std::time::Duration;

use super::{Context, Next, Payload};
use crate::draw::Canvas;
use crate::input::Input;
use crate::ui::{Command, Highlight, Layout, Sheet, View};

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

    /// For the window and the help.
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

    /// Draws what passes over the controls, such as a piece that is being dragged.
    fn draw_above(&self, _canvas: &mut Canvas, _context: &Context) {}

    /// What F1 shows above the keys.
    fn help(&self) -> Sheet {
        Sheet::new()
    }

    /// Sees each event before the commands do. An answer keeps it from them.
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
