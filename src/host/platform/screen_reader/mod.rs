//! Connects the window to the desktop's screen reader, through AccessKit.

#[cfg(any(windows, target_os = "macos"))]
mod subclass;
mod tree;
#[cfg(all(unix, not(target_os = "macos")))]
mod unix;

use accesskit::{
    Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler,
    TreeUpdate,
};
use sdl2::video::Window;

use crate::messages::Inbox;
use crate::shared::Shared;
use crate::shell::Shell;
use crate::ui::ControlRequest;
#[cfg(any(windows, target_os = "macos"))]
use subclass::Adapter;
use tree::Tree;
#[cfg(all(unix, not(target_os = "macos")))]
use unix::Adapter;

pub struct ScreenReader {
    adapter: Adapter,
    events: Shared<Vec<ReaderEvent>>,
    tree: Tree,
}

enum ReaderEvent {
    Started,
    Stopped,
    Request(ActionRequest),
}

/// Passes what the screen reader asks for to the main loop, from any thread.
#[derive(Clone)]
pub struct Handler {
    events: Shared<Vec<ReaderEvent>>,
    inbox: Inbox,
}

impl ScreenReader {
    /// `window` must not have been shown yet.
    pub fn new(window: &Window, inbox: Inbox) -> Option<Self> {
        let events = Shared::default();
        let adapter = Adapter::new(window, Handler { events: events.clone(), inbox })?;
        Some(Self { adapter, events, tree: Tree::default() })
    }

    /// Carries out what the screen reader has asked for since the last frame.
    pub fn receive(&mut self, shell: &mut Shell) {
        let events = std::mem::take(&mut *self.events.lock());
        for event in events {
            match event {
                ReaderEvent::Started => {
                    self.tree = Tree::default();
                    shell.set_screen_reader(true);
                }
                ReaderEvent::Stopped => shell.set_screen_reader(false),
                ReaderEvent::Request(ActionRequest { action, target_node, data, .. }) => {
                    let request = match (action, data) {
                        (Action::Click, _) => ControlRequest::Press,
                        (Action::Focus | Action::ScrollIntoView, _) => ControlRequest::Focus,
                        (Action::Increment, _) => ControlRequest::Step(1),
                        (Action::Decrement, _) => ControlRequest::Step(-1),
                        (Action::SetValue, Some(ActionData::NumericValue(value))) => {
                            ControlRequest::SetNumber(value.round() as i32)
                        }
                        (Action::SetValue, Some(ActionData::Value(text))) => {
                            ControlRequest::SetText(text.into())
                        }
                        _ => continue,
                    };
                    shell.request(target_node.0, &request);
                }
            }
        }
    }

    /// Tells the screen reader about a frame. It does nothing while there is none.
    pub fn send(&mut self, shell: &Shell, window: &Window) {
        let Some(narration) = shell.narration() else { return };
        let (title, scale) = (shell.title(), shell.context.scale());
        // Nothing in a new tree is announced, so that comes with a second update.
        if self.tree.is_new() {
            self.adapter.update(window, || self.tree.update(narration, &title, scale));
        }
        self.tree.announce(narration, &title, || self.adapter.announces_by_name());
        self.adapter.update(window, || self.tree.update(narration, &title, scale));
    }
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
