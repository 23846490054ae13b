//! The panel that takes a friend's code.

use blocks::code::CodeError;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Theme, panel};

use super::layout::Layout;
use crate::level::Level;
use crate::sharing;

/// Nobody types more. A longer paste is opened at once, and never enters the field.
const LONGEST: usize = 80;

#[derive(Default)]
pub struct CodeField(String);

#[derive(Debug, Clone, PartialEq)]
pub enum CodeAction {
    Type(String),
    Play,
    Paste(String),
}

impl CodeField {
    /// What the field is known by.
    pub const FOCUS: CodeAction = CodeAction::Type(String::new());

    pub fn has_room_for(text: &str) -> bool {
        text.trim().chars().count() <= LONGEST
    }

    pub fn commands(&self, layout: &Layout) -> [Command<CodeAction>; 3] {
        let mut field = rows(layout).1;
        let button = field.cut_right(layout.page.room.length(64.0, 128.0));
        field.cut_right(GAP);
        let play = Command::new(CodeAction::Play, "Play").key(Key::Enter).at(button);
        let play = play.help("Play the code that you typed").within(Self::FOCUS);
        [
            Command::field(CodeAction::Type, "Type or paste it", &self.0, LONGEST).at(field),
            play.enabled(!self.0.is_empty()),
            Command::paste(CodeAction::Paste, "Play the code on the clipboard"),
        ]
    }

    /// The level, once the player asks for it. A short code that fails stays, to be put right.
    pub fn act(
        &mut self,
        action: CodeAction,
        context: &mut Context,
    ) -> Result<Option<Level>, CodeError> {
        let text = match action {
            CodeAction::Type(text) => {
                self.0 = text;
                return Ok(None);
            }
            CodeAction::Play => self.0.clone(),
            CodeAction::Paste(text) => text,
        };
        let level = sharing::receive(&text, context);
        let stays = level.is_err() && Self::has_room_for(&text);
        self.0 = if stays { text.trim().replace(char::is_control, "") } else { String::new() };
        level.map(Some)
    }

    pub fn draw(canvas: &mut Canvas, layout: &Layout, theme: &Theme) {
        panel(canvas, layout.code, theme);
        let style = layout.page.room.text(theme.body().bold());
        canvas.label("A friend's level code", rows(layout).0.offset(0.0, -3.0), Align::Left, style);
    }
}

/// The heading, and the row beneath it.
fn rows(layout: &Layout) -> (Rect, Rect) {
    let mut rest = layout.code.inset_by(1.5 * GAP, layout.code.height / 9.0);
    let field = rest.cut_bottom(layout.tabs.height);
    (rest, field)
}
