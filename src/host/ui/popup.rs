//! Menus and questions that lie over a screen, and take all input until they are closed.

use super::command::{Emphasis, Kind};
use super::layout::Content;
use super::{Command, GAP, Layout, Popup, Role, Trigger, look};
use crate::draw::{Point, Rect};
use crate::input::Key;
use crate::text;

impl<'a, A: 'static> Popup<'a, A> {
    /// A menu with its top left corner as near to `corner` as there is room for. A click beside it
    /// closes it too. The scene closes it after any of `commands`.
    pub fn menu(corner: Point, commands: impl IntoIterator<Item = Command<A>>, close: A) -> Self {
        let as_line = |command: Command<A>| match command.kind {
            Kind::Button(_) => command.listed(),
            Kind::Choice { selected } => command.switch(selected),
            _ => command,
        };
        let lines: Vec<_> = commands.into_iter().map(as_line).collect();
        let card = Layout::of(Content::Sized(Box::new(move |area, room| {
            let line_height = room.length(30.0, 36.0);
            let most_rows = ((area.height - 2.0 * GAP) / line_height) as usize;
            let columns = lines.len().div_ceil(most_rows).max(1);
            let rows = lines.len().div_ceil(columns);
            let widest = lines.iter().map(look::natural_width).fold(192.0, f32::max);
            let width = (columns as f32 * (widest + GAP) + GAP).min(area.width);
            let height = rows as f32 * line_height + 2.0 * GAP;
            let x = corner.x.min(area.right() - width).max(area.x);
            let y = corner.y.min(area.bottom() - height).max(area.y);
            let mut lines = lines.into_iter();
            let column = |_| {
                let add = |column: Layout<'a, A>, line| column.fixed(line_height, line);
                lines.by_ref().take(rows).fold(Layout::column().gap(0.0), add)
            };
            let card = Layout::row().equal((0..columns).map(column)).panel().padding(GAP, GAP);
            card.at(Rect::new(x.round(), y.round(), width, height))
        })));
        let outside = Command::area(close)
            .described(Role::Button, text!("close-menu"))
            .help(text!("back-help"))
            .key(Key::Escape)
            .key(Trigger::RightClick)
            .pointer_only();
        let layout = Layout::stack().push(card).padding(GAP, GAP).clickable(outside);
        Self { layout, dims_screen: false }
    }

    /// A question in the middle of the screen, with a Cancel button before `answers`.
    pub fn question(
        heading: impl Into<String>,
        text: impl Into<String>,
        answers: impl IntoIterator<Item = Command<A>>,
        cancel: A,
    ) -> Self {
        let cancel = Command::new(cancel, text!("cancel")).key(Key::Escape);
        let buttons = Layout::row().justify(1.0).push(cancel).extend(answers);
        Self::card(Layout::column().gap(2.0 * GAP).heading(heading).paragraph(text).push(buttons))
    }

    /// Any content, on a card in the middle of the screen. Give one of its commands Esc.
    pub fn card(content: Layout<'a, A>) -> Self {
        let card = content.panel().padding(3.0 * GAP, 3.0 * GAP);
        Self { layout: card.at_most(520.0, f32::INFINITY).fit_height(), dims_screen: true }
    }
}

impl<A: 'static> Command<A> {
    /// A button with an arrow that says that it opens a menu.
    pub fn opens_menu(self) -> Self {
        Self { kind: Kind::Button(Emphasis::Menu), ..self }
    }
}
