//! Hides the type of a scene's actions, so that the host's controls are compiled only once.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use super::{Context, Next, Payload, Scene};
use crate::draw::Canvas;
use crate::input::Input;
use crate::ui::{Command, Highlight, Sheet, View};

/// An action that the host can keep and compare, and only its scene can read.
#[derive(Clone)]
pub struct AnyAction(Rc<dyn Comparable>);

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: PartialEq + 'static> Comparable for A {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl AnyAction {
    fn new(action: impl PartialEq + 'static) -> Self {
        Self(Rc::new(action))
    }

    fn read<A: 'static>(&self) -> &A {
        (&*self.0 as &dyn Any).downcast_ref().expect("a scene gets back only its own actions")
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}

pub struct Erased<S>(pub S);

#[deny(clippy::missing_trait_methods, reason = "a default would hide the scene's own method")]
impl<S: Scene> Scene for Erased<S> {
    type Action = AnyAction;

    fn title(&self) -> String {
        self.0.title()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, AnyAction> {
        self.0.view(context).map(AnyAction::new)
    }

    fn commands(&self, context: &Context) -> Vec<Command<AnyAction>> {
        self.0.commands(context).into_iter().map(|command| command.map(AnyAction::new)).collect()
    }

    fn act(&mut self, action: AnyAction, context: &mut Context) -> Next {
        self.0.act(action.read::<S::Action>().clone(), context)
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<AnyAction>, context: &Context) {
        let [hovered, focused] = [&highlight.hovered, &highlight.focused]
            .map(|action| action.as_ref().map(AnyAction::read).cloned());
        self.0.draw(canvas, &Highlight { hovered, focused }, context);
    }

    fn draw_above(&self, canvas: &mut Canvas, context: &Context) {
        self.0.draw_above(canvas, context);
    }

    fn help(&self) -> Sheet {
        self.0.help()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        self.0.input(input, context)
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.0.advance(elapsed, context)
    }

    fn is_animating(&self) -> bool {
        self.0.is_animating()
    }

    fn move_focus(&mut self, shown: Option<&AnyAction>) -> Option<AnyAction> {
        self.0.move_focus(shown.map(AnyAction::read)).map(AnyAction::new)
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.0.enter(context)
    }

    fn leave(&mut self, context: &mut Context) {
        self.0.leave(context);
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        self.0.receive(result, context)
    }
}
