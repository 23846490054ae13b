//! An action of any type, so that the host's controls are compiled once for all scenes.

use std::any::Any;
use std::rc::Rc;

/// A scene's action or one of the host's own.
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
    pub fn new(action: impl PartialEq + 'static) -> Self {
        Self(Rc::new(action))
    }

    pub fn get<A: 'static>(&self) -> Option<&A> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        (*self.0).equals(&*other.0)
    }
}
