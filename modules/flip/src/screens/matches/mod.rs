//! The archive as a list. Only the matches that are in view are read.

mod entry;

use std::collections::HashMap;
use std::time::Duration;

use flip_core::match_file::MatchFile;
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Scroll, Sheet, choices, panel, spread};

use self::entry::{Entry, draw_row};
use super::destination::Destination;
use super::frame::light_row;
use super::help;
use super::summary::{self, Summary};
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct Matches {
    all: Vec<Entry>,
    /// Whether to list only the finished ones, or only the others.
    filter: Option<bool>,
    listed: Vec<Entry>,
    /// Those in view and the one selected. None for one that cannot be read.
    sheets: HashMap<Entry, Option<MatchFile>>,
    selected: usize,
    scroll: Scroll,
    is_confirming: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Filter(Option<bool>),
    Row(usize),
    /// Moves the selection so many rows.
    Move(isize),
    Resume,
    Review,
    Export,
    Delete,
}

struct Layout {
    filters: Rect,
    panel: Rect,
    list: Rect,
    /// How many rows fill the list, and how high each is.
    rows: usize,
    row: f32,
    buttons: Rect,
}

impl Layout {
    fn new(context: &Context) -> Self {
        let (body, room) = (context.page().body, context.page().room);
        let mut area = body.centered(body.width.min(800.0), body.height);
        let (filters, buttons) =
            (area.cut_top(room.control_height()), area.cut_bottom(room.control_height()));
        let panel = area.inset_by(0.0, room.gap());
        let list = panel.inset(GAP);
        let rows = (list.height / room.length(48.0, 54.0)) as usize;
        Self { filters, panel, list, rows, row: list.height / rows as f32, buttons }
    }
}

impl Matches {
    fn refresh(&mut self, context: &Context) {
        self.all = Entry::all(context.store());
        self.sheets.clear();
        self.apply_filter(self.selected, context);
    }

    fn apply_filter(&mut self, selected: usize, context: &Context) {
        let is_wanted =
            |entry: &&Entry| self.filter.is_none_or(|finished| entry.is_finished() == finished);
        self.listed = self.all.iter().filter(is_wanted).copied().collect();
        self.select(selected, context);
    }

    fn select(&mut self, index: usize, context: &Context) {
        let layout = Layout::new(context);
        self.selected = index.min(self.listed.len().saturating_sub(1));
        let top = self.selected as f32 * layout.row;
        self.scroll.fit(layout.list, self.height(&layout)).reveal(top..top + layout.row);
    }

    fn height(&self, layout: &Layout) -> f32 {
        self.listed.len() as f32 * layout.row
    }

    fn rows(&self, layout: &Layout) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = (self.scroll.fit(layout.list, self.height(layout)).offset() / layout.row)
            .round() as usize;
        let bar = if self.listed.len() > layout.rows { 2.0 * GAP } else { 0.0 };
        (first..self.listed.len())
            .zip(Rect { width: layout.list.width - bar, ..layout.list }.rows(layout.rows, 0.0))
    }

    fn sheet(&self, index: usize) -> Option<&MatchFile> {
        self.sheets.get(self.listed.get(index)?)?.as_ref()
    }

    /// What there is to review of the selected match. A round in play would give its answers away.
    fn reviewable(&self) -> Option<MatchFile> {
        let sheet = self.sheet(self.selected)?.clone();
        if sheet.game.winner().is_some() {
            Some(sheet)
        } else if self.is_linked() {
            None
        } else {
            Some(MatchFile { game: sheet.game.finished_rounds()?, ..sheet })
        }
    }

    fn is_linked(&self) -> bool {
        matches!(self.listed.get(self.selected), Some(Entry::Linked(_)))
    }

    fn can_resume(&self) -> bool {
        self.sheet(self.selected)
            .is_some_and(|sheet| sheet.game.winner().is_none() || self.is_linked())
    }

    fn prompt(&self) -> &'static str {
        match self.sheet(self.selected) {
            _ if self.is_confirming => {
                "A deleted match cannot be brought back. Press it again to delete, or choose something else."
            }
            None if self.listed.is_empty() => {
                "Go back and play a match, or drop a match file on the window."
            }
            Some(sheet) if self.is_linked() && sheet.game.winner().is_some() => {
                "Your friend has yet to confirm this result. Resume it together, or delete this entry."
            }
            Some(_) if self.is_linked() => {
                "Resume this match, and ask your friend to. The coach is off until it ends."
            }
            Some(_) if self.reviewable().is_none() => {
                "Resume this match. It can be reviewed once its first round is over."
            }
            _ => "Choose a match to resume, review, export or delete.",
        }
    }
}

impl Scene for Matches {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.refresh(context);
        Next::Stay
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let (layout, unfinished) =
            (Layout::new(context), self.all.partition_point(|entry| !entry.is_finished()));
        let filters = [
            (None, format!("All ({})", self.all.len())),
            (Some(false), format!("Unfinished ({unfinished})")),
            (Some(true), format!("Finished ({})", self.all.len() - unfinished)),
        ];
        let mut commands = choices(layout.filters, &filters, self.filter, Action::Filter);
        commands.extend(
            self.rows(&layout)
                .map(|(index, row)| Command::area(Action::Row(index)).at(row).pointer_only()),
        );

        let (is_readable, can_resume) = (self.sheet(self.selected).is_some(), self.can_resume());
        let review = Command::new(Action::Review, "Review").primary(!can_resume).key('r');
        let delete = match self.is_confirming {
            true => Command::new(Action::Delete, "Yes, delete").alarming(),
            false => Command::new(Action::Delete, "Delete"),
        };
        commands.extend(spread(
            layout.buttons.columns(4, GAP),
            [
                Command::new(Action::Resume, "Resume")
                    .primary(can_resume)
                    .key(Key::Enter)
                    .enabled(can_resume),
                review.key(Key::Enter).enabled(self.reviewable().is_some()),
                Command::new(Action::Export, "Export")
                    .key('e')
                    .help("Save the match as a text file")
                    .enabled(is_readable && !self.is_linked()),
                delete.key(Key::Delete).help("Delete the match").enabled(is_readable),
            ],
        ));
        let (page, all) = (layout.rows as isize, self.listed.len() as isize);
        for (keys, rows, help) in [
            ([Key::Up, Key::Down], 1, "Choose a match"),
            ([Key::PageUp, Key::PageDown], page, "Go a page up or down"),
            ([Key::Home, Key::End], all, "Go to the first or the last"),
        ] {
            let ways = keys.into_iter().zip([-rows, rows]);
            commands.extend(
                ways.map(|(key, rows)| Command::new(Action::Move(rows), help).key(key).repeating()),
            );
        }
        commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let is_confirmed = std::mem::take(&mut self.is_confirming);
        match (action, self.listed.get(self.selected).copied()) {
            (Action::Filter(filter), _) => {
                self.filter = filter;
                self.apply_filter(0, context);
            }
            (Action::Move(rows), _) => {
                self.select(self.selected.saturating_add_signed(rows), context)
            }
            (Action::Row(index), _) => self.select(index, context),
            (Action::Resume, Some(Entry::Unfinished(id) | Entry::Linked(id))) => {
                match Unfinished::load(id, context.store()) {
                    Some(saved) => return Destination::from(saved).into(),
                    None => self.refresh(context),
                }
            }
            (Action::Review, Some(entry)) => {
                let id = if let Entry::Finished(id) = entry { Some(id) } else { None };
                return self.reviewable().map_or(Next::Stay, |sheet| {
                    Next::Push(Summary::new(id, sheet, context).into())
                });
            }
            (Action::Export, _) => self
                .sheet(self.selected)
                .into_iter()
                .for_each(|sheet| summary::export(sheet, context)),
            (Action::Delete, Some(entry)) if is_confirmed => {
                entry.delete(context.store());
                self.refresh(context);
            }
            (Action::Delete, _) => self.is_confirming = true,
            (Action::Resume | Action::Review, _) => {}
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let layout = Layout::new(context);
        self.scroll.fit(layout.list, self.height(&layout)).input(input).then_some(Next::Stay)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        let needed = self.rows(&Layout::new(context)).map(|row| row.0).chain([self.selected]);
        let needed: Vec<Entry> =
            needed.filter_map(|index| self.listed.get(index).copied()).collect();
        self.sheets.retain(|entry, _| needed.contains(entry));
        for entry in needed {
            self.sheets.entry(entry).or_insert_with(|| entry.load(context.store()));
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, page, layout) = (context.theme(), context.page(), Layout::new(context));
        page.draw_title(canvas, "Flip · Your matches", theme);
        panel(canvas, layout.panel, theme);
        if self.listed.is_empty() {
            canvas.label(
                "No matches here yet.",
                layout.list,
                Align::Center,
                theme.body().colored(theme.muted),
            );
        }
        for (index, row) in self.rows(&layout) {
            light_row(
                canvas,
                row,
                index == self.selected,
                highlight.hovered == Some(Action::Row(index)),
                theme,
            );
            if index == self.selected {
                canvas.outline_rounded(
                    row,
                    6.0,
                    2.0,
                    if self.is_confirming { theme.bad } else { theme.accent },
                );
            }
            draw_row(canvas, self.listed[index], self.sheet(index), row, theme);
        }
        if self.listed.len() > layout.rows {
            self.scroll.fit(layout.list, self.height(&layout)).draw(canvas, theme);
        }
        page.draw_prompt(
            canvas,
            self.prompt(),
            if self.is_confirming { theme.bad } else { theme.text },
            theme,
        );
    }

    fn help(&self) -> Sheet {
        help::matches()
    }
}
