//! The two ways to make a level, side by side in the header.

use block_ui::EditLevel;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Screen};
use flipstack_host::ui::{Command, GAP, Page, spread};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tab {
    Workshop,
    Editor,
}

/// Makes a tab's screen, perhaps with a level to edit. Each is lent it, so neither knows the other.
pub type Door = fn(Tab, Option<EditLevel>, &mut Context) -> Screen;

pub fn commands<A: 'static>(
    shown: Tab,
    page: Page,
    action: fn(Tab) -> A,
) -> impl Iterator<Item = Command<A>> {
    let tabs = [(Tab::Workshop, "Workshop"), (Tab::Editor, "Editor")].map(|(tab, label)| {
        let command = Command::new(action(tab), label).choice(tab == shown);
        let help = "Change between the workshop and the editor";
        if tab == shown { command } else { command.key(Key::Tab.ctrl()).help(help) }
    });
    let area = page.header.centered(208.0, page.header.height);
    spread(area.columns(2, GAP / 2.0), tabs)
}
