//! Connects the window to the desktop's screen reader, through AccessKit.

mod handler;
#[cfg(any(windows, target_os = "macos"))]
mod subclass;
mod tree;
#[cfg(all(unix, not(target_os = "macos")))]
mod unix;

use accesskit::{Action, ActionData, ActionRequest};
use sdl2::video::Window;

use crate::messages::Inbox;
use crate::shared::Shared;
use crate::shell::Shell;
use crate::ui::ControlRequest;
use handler::{Handler, ReaderEvent};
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
