//! One screen of a game.

use std::time::Duration;

use super::{Context, Next, Payload};
use crate::draw::Canvas;
use crate::input::Input;
use crate::ui::{Command, Highlight, Sheet};

/// One screen. The host keeps a stack of them, with the launcher at the bottom.
///
/// A scene says what can be done, does it, and draws. The host draws the controls, with a back and
/// a help button of its own, and turns clicks and keys into the scene's actions.
///
/// ```
/// use flipstack::draw::Canvas;
/// use flipstack::harness::Harness;
/// use flipstack::module::{Context, Next, Scene};
/// use flipstack::ui::{Command, Highlight};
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
///     fn commands(&self, context: &Context) -> Vec<Command<()>> {
///         let place = context.page().body.centered(160.0, 40.0);
///         vec![Command::new((), "Light").switch(self.0).key('l').at(place)]
///     }
///
///     fn act(&mut self, (): (), _: &mut Context) -> Next {
///         self.0 = !self.0;
///         Next::Stay
///     }
///
///     fn draw(&self, canvas: &mut Canvas, _: &Highlight<()>, context: &Context) {
///         context.page().draw_title(canvas, if self.0 { "On" } else { "Off" }, context.theme());
///     }
/// }
///
/// let mut harness = Harness::new(flipstack::registry());
/// harness.show(Lamp(false));
/// harness.key('l');
/// harness.assert_shows("On");
/// ```
pub trait Scene: 'static {
    /// What its commands ask for.
    type Action: Clone + PartialEq;

    /// For the window and the help.
    fn title(&self) -> String;

    /// Everything that can be done here. Keep a command that does not apply just now in the table,
    /// disabled, so that the help lists it. Tab goes through the controls in this order.
    fn commands(&self, context: &Context) -> Vec<Command<Self::Action>>;

    /// Carries out a command.
    fn act(&mut self, action: Self::Action, context: &mut Context) -> Next;

    /// Draws what lies under the controls, on the theme's ground.
    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Self::Action>, context: &Context);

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
