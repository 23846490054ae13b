//! Takes what a screen reader asks for, on whichever thread AccessKit calls.

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};

use crate::messages::Inbox;
use crate::shared::Shared;

pub enum ReaderEvent {
    Started,
    Stopped,
    Request(ActionRequest),
}

/// Queues each event, and wakes the main loop.
#[derive(Clone)]
pub struct Handler {
    pub events: Shared<Vec<ReaderEvent>>,
    pub inbox: Inbox,
}

impl Handler {
    fn send(&self, event: ReaderEvent) {
        self.events.lock().push(event);
        self.inbox.wake();
    }
}

impl ActivationHandler for Handler {
    /// The tree comes with the next frame.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(ReaderEvent::Started);
        None
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        self.send(ReaderEvent::Stopped);
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(ReaderEvent::Request(request));
    }
}
