//! The screen on which the player chooses levels from My levels to add to a set.

use std::ops::Range;
use std::time::Duration;

use block_ui::own_levels::{self, OwnLevel};
use blocks::LevelId;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Request, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Sheet, Text, View};

use super::tiles::{Previews, Source, outline, picture, tile_layout, tile_rows};
use crate::records::Records;

const COLUMNS: usize = 5;

/// It returns the chosen levels as a `Vec<OwnLevel>`, in the order in which they were chosen.
#[derive(Default)]
pub struct LevelPicker {
    in_set: Vec<LevelId>,
    files: Vec<OwnLevel>,
    chosen: Vec<OwnLevel>,
    previews: Previews,
    /// The rows whose previews were last asked for.
    previewed: Option<Range<usize>>,
    scroll: Scroll,
    has_begun: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Toggle(usize),
    All,
    MakeLevel,
    Add,
}

impl LevelPicker {
    pub fn new(in_set: Vec<LevelId>) -> Self {
        Self { in_set, ..Self::default() }
    }

    fn tile<'a>(&'a self, index: usize, context: &'a Context) -> Layout<'a, Action> {
        let Some(file) = self.files.get(index) else { return Layout::stack() };
        let (theme, preview) = (context.theme(), self.previews.get(&Source::File(file.clone())));
        let place = self.chosen.iter().position(|it| it == file);
        let is_in_set = preview.is_some_and(|preview| self.in_set.contains(&preview.id));
        let (state, style) = match place {
            Some(place) => (
                text!("picked-as", number = self.in_set.len() + place + 1),
                theme.small().bold().colored(theme.accent),
            ),
            None if is_in_set => (text!("in-the-set").into(), theme.small()),
            None => (String::new(), theme.small()),
        };
        let said =
            place.map(|place| text!("say-picked-as", number = self.in_set.len() + place + 1));
        let said = said.unwrap_or_else(|| state.clone());
        let tint = move |canvas: &mut Canvas, area: Rect, _| {
            if place.is_some() {
                canvas.fill_rounded(area, 14.0, theme.accent.faded(0.14));
                canvas.outline_rounded(area, 14.0, 2.0, theme.accent);
            }
        };
        let footer = Layout::from(Text::line(state, style).centered()).read_as(said);
        let tile = tile_layout(picture(preview, theme), file.title(), footer, theme).panel();
        let toggle = Command::area(Action::Toggle(index)).described(Role::ListItem, file.title());
        let toggle = toggle.selected(place.is_some());
        tile.background(tint).background(outline(theme)).clickable(toggle)
    }
}

impl Scene for LevelPicker {
    type Action = Action;

    fn title(&self) -> String {
        text!("add-levels").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        (self.files, self.previewed) = (own_levels::list(context.store()), None);
        self.chosen.retain(|file| self.files.contains(file));
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, gap, is_empty) =
            (context.theme(), context.page().room.gap(), self.files.is_empty());
        let row = move |row: usize| {
            let tiles = (0..COLUMNS).map(|column| self.tile(row * COLUMNS + column, context));
            Layout::row().gap(gap).equal(tiles).padding(0.0, gap / 2.0)
        };
        let tiles = Layout::sized(move |area| match is_empty {
            true => Text::line(text!("picker-empty"), theme.body()).centered().into(),
            false => {
                let height = (area.height / tile_rows(area) as f32).floor();
                Layout::list(&self.scroll, self.files.len().div_ceil(COLUMNS), height, row)
            }
        });
        let add = Command::new(Action::Add, text!("add-count", count = self.chosen.len())).key('a');
        let all = Command::new(Action::All, text!("pick-all")).key(Key::Char('a').ctrl());
        let buttons = Layout::row()
            .push(Command::new(Action::MakeLevel, text!("make-level")).key('m').primary(is_empty))
            .push(all.enabled(!is_empty).quiet())
            .space()
            .push(add.primary(!self.chosen.is_empty()).enabled(!self.chosen.is_empty()));
        let body = Layout::column().gap(GAP).grow(1.0, tiles).push(buttons);
        let prompt = if is_empty { text!("picker-empty-prompt") } else { text!("picker-prompt") };
        View::new(self.title(), body.at_most(1040.0, 680.0)).prompt(prompt, theme.muted)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Toggle(index) => {
                match self.chosen.iter().position(|it| *it == self.files[index]) {
                    Some(place) => _ = self.chosen.remove(place),
                    None => self.chosen.push(self.files[index].clone()),
                }
            }
            Action::All => self.chosen = self.files.iter().rev().cloned().collect(),
            Action::MakeLevel => return Next::Open("create-blocks".into(), Request::Start),
            Action::Add => return Next::Return(Payload::new(self.chosen.clone())),
        }
        context.announce(|| text!("say-picked", count = self.chosen.len()));
        Next::Stay
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        (!std::mem::replace(&mut self.has_begun, true)).then_some(Action::Toggle(0))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        let (rows, no_stars) = (self.scroll.rows_in_view(), Records::default());
        if self.previewed.replace(rows.clone()) != Some(rows.clone()) {
            let in_view = self.files.iter().skip(rows.start * COLUMNS).take(rows.len() * COLUMNS);
            self.previews.load(in_view.cloned().map(Source::File).collect(), &no_stars, context);
        }
        self.previews.poll(&no_stars, context);
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading(text!("sets")).paragraph(text!("set-editor-help"))
    }
}
