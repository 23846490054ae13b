//! What can be done with one of the player's own levels, other than playing it.

use block_ui::EditLevel;
use block_ui::own_levels::{LONGEST_TITLE, OwnLevel};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Page, Sheet, panel, spread};

use super::share::Share;
use super::thumbnail::{Thumbnail, draw_tray};
use crate::level::Level;
use crate::records::Records;
use crate::saves;

pub struct Details {
    file: OwnLevel,
    /// A file that is no level can still be renamed or deleted.
    level: Result<(Thumbnail, Level), String>,
    name: String,
}

/// What the screen returns, with the file, for the list to carry out.
#[derive(Debug, Clone, PartialEq)]
pub enum FileChange {
    Rename(String),
    Duplicate,
    Delete,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Name(String),
    Rename,
    Edit,
    Duplicate,
    Share,
    Delete,
}

struct Layout {
    card: Rect,
    picture: Rect,
    caption: Rect,
    name: Rect,
    rename: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(Page { body, room, .. }: Page) -> Self {
        let card = body.centered(body.width.min(760.0), room.length(304.0, 352.0));
        let mut rest = card.inset(3.0 * GAP);
        let picture = rest.cut_left(rest.height.min(0.42 * rest.width));
        rest.cut_left(3.0 * GAP);
        let caption = rest.cut_top(3.0 * GAP);
        let mut name = rest.cut_top(room.control_height());
        let rename = name.cut_right(room.length(88.0, 128.0));
        name.cut_right(GAP);
        let buttons = rest.cut_bottom(4.0 * room.control_height() + 3.0 * GAP);
        Self { card, picture, caption, name, rename, buttons }
    }
}

impl Details {
    pub fn new(file: OwnLevel) -> Self {
        Self { name: file.title(), file, level: Err(String::new()) }
    }

    fn has_new_name(&self) -> bool {
        !self.name.trim().is_empty() && self.name != self.file.title()
    }
}

impl Scene for Details {
    type Action = Action;

    fn title(&self) -> String {
        self.file.title()
    }

    /// The file is read each time, since the editor may have changed it.
    fn enter(&mut self, context: &mut Context) -> Next {
        let level = Level::read(self.file.path()).map_err(|failure| failure.to_string());
        self.level = level.map(|level| (Thumbnail::of(&level, context.store()), level));
        Next::Stay
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, is_level) = (Layout::new(context.page()), self.level.is_ok());
        let rename = Command::new(Action::Rename, "Rename").key(Key::Enter).at(layout.rename);
        let mut commands = vec![
            Command::field(Action::Name, "Name", &self.name, LONGEST_TITLE).at(layout.name),
            rename.primary(self.has_new_name()).enabled(self.has_new_name()),
        ];
        let buttons = [
            Command::new(Action::Edit, "Edit in CreateBlocks").key('e').enabled(is_level),
            Command::new(Action::Share, "Share").key('s').enabled(is_level),
            Command::new(Action::Duplicate, "Duplicate").key('d'),
            Command::new(Action::Delete, "Delete").key(Key::Delete),
        ];
        commands.extend(spread(layout.buttons.rows(buttons.len(), GAP), buttons));
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let change = match (action, &self.level) {
            (Action::Rename, _) => FileChange::Rename(self.name.clone()),
            (Action::Duplicate, _) => FileChange::Duplicate,
            (Action::Delete, _) => FileChange::Delete,
            (Action::Name(name), _) => {
                self.name = name;
                return Next::Stay;
            }
            (Action::Edit, Ok((_, level))) => {
                return Next::hand_over(EditLevel::new(self.file.title(), level.blocks.clone()));
            }
            (Action::Share, Ok((_, level))) => {
                let best = saves::load_best(level, context.store());
                let rating = Records::load(context.store()).rating(level.id);
                return Next::Push(Share::new(level, best, rating, context).into());
            }
            (Action::Edit | Action::Share, Err(_)) => return Next::Stay,
        };
        Next::Return(Payload::new((self.file.clone(), change)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        let layout = Layout::new(page);
        page.draw_title(canvas, "One of my levels", theme);
        panel(canvas, layout.card, theme);
        match &self.level {
            Ok((thumbnail, _)) => thumbnail.draw(canvas, layout.picture, theme),
            Err(reason) => {
                draw_tray(canvas, layout.picture, theme);
                let (room, style) = (layout.picture.square().inset(2.0 * GAP), theme.small());
                canvas.clipped(room, |canvas| {
                    canvas.paragraph(reason, room, Align::Left, style.colored(theme.bad));
                });
            }
        }
        canvas.label("Name", layout.caption.offset(0.0, -4.0), Align::Left, theme.body().bold());
        let prompt = match self.has_new_name() {
            true => "Enter renames it. Esc leaves it as it was.",
            false => "Type over the name to rename it. Deleting can be undone.",
        };
        page.draw_prompt(canvas, prompt, theme.muted, theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading("Your own levels").paragraph(
            "Each is a file, and its name is the level's title. Your game and your stars go by the \
             blocks, so they stay with a level that is renamed, and a duplicate shares them until \
             it is edited. A deleted level moves to the folder Deleted, beside the others.",
        )
    }
}
