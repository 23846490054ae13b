//! Routes input and time to the editor's parts.

use std::time::Duration;

use block_ui::EditLevel;
use block_ui::PlayLevel;
use blocks::Block;
use blocks::code::{CodeContents, CodedLevel, MAX_CODED_BLOCKS};
use flipstack_host::draw::Canvas;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, Highlight, Sheet};

use super::bench::{Proposal, Tool};
use super::commands::{Action, Layout, Situation};
use super::easel::{Easel, Entry};
use super::keys::{Tweak, fresh_block};
use super::opener::{Opener, Opening};
use super::sketch::{Contents, Desk, Grid, Move, paint};
use super::tools::Tools;
use super::view;
use crate::screens::sharing;
use crate::screens::tabs::{Door, Tab};

pub struct Editor {
    easel: Easel,
    tools: Tools,
    /// The usual ones and the level's own, from off to the finest.
    grids: Vec<Grid>,
    /// A colour that is being typed.
    color_text: Option<String>,
    /// The action that made the last move, until anything else is done. A run of the same kind is
    /// one step to undo.
    last_action: Option<Action>,
    /// Whether the keys should go back to the box.
    wants_focus: bool,
    /// A gamepad has brought in a block or a tool, which its D-pad must now reach.
    needs_focus: bool,
    door: Door,
}

impl Editor {
    pub fn new(level: Option<EditLevel>, door: Door, context: &mut Context) -> Self {
        let easel = Easel::open(context);
        let grids = grids_with(easel.sketch().grid());
        let (tools, color_text, last_action) = (Tools::new(), None, None);
        let mut editor = Self {
            easel,
            tools,
            grids,
            color_text,
            last_action,
            wants_focus: false,
            needs_focus: false,
            door,
        };
        if let Some(level) = level {
            editor.open(Opening::Level(level), context);
        }
        editor
    }

    fn open(&mut self, opening: Opening, context: &mut Context) {
        let sketch = self.easel.sketch();
        let grid =
            Some(sketch.grid()).filter(|_| sketch.blocks().is_empty()).unwrap_or(Grid::USUAL);
        let (mut contents, tool) = match opening {
            Opening::OtherDraft => {
                Desk::choose_other(context.store());
                *self = Self::new(None, self.door, context);
                return;
            }
            Opening::Nothing => (Contents::empty(grid), Tool::Draw),
            Opening::Rectangle => (Contents::rectangle(grid, self.easel.palette), Tool::Cut),
            Opening::Level(level) => (Contents::of_level(&level.title, &level.blocks), Tool::Draw),
        };
        if sketch.blocks().is_empty() && contents.title.is_empty() {
            contents.title.clone_from(&sketch.contents().title);
        }
        if contents != *sketch.contents() {
            if self.easel.desk().is_unsaved() {
                context.notify(format!("Undo brings back “{}”.", sketch.title()));
            }
            self.grids = grids_with(contents.grid);
            self.easel.play(Move::Open(contents), Entry::Gliding, context);
        }
        self.tools.pointer.let_go();
        (self.tools.tool, self.last_action, self.color_text) = (tool, None, None);
    }

    /// Carries out an action on the sketch, and says whether it made a move.
    fn change(&mut self, action: &Action, entry: Entry, context: &mut Context) -> bool {
        let (easel, tools) = (&mut self.easel, &mut self.tools);
        let (blocks, grid) = (easel.sketch().blocks(), easel.sketch().grid());
        let all = |new: Vec<Block>| (new != blocks).then(|| Move::replace_all(new));
        let chosen = match action {
            Action::Add => {
                let block = fresh_block(&tools.bench(easel, context));
                return tools.make(Proposal::Add(block), entry, easel, context);
            }
            &Action::Tweak(tweak) => return tools.tweak(tweak, entry, easel, context),
            Action::TypeColor(text) => {
                self.color_text = Some(text.clone());
                let color = paint::parse(text);
                return color
                    .is_some_and(|color| tools.tweak(Tweak::Paint(color), entry, easel, context));
            }
            Action::Delete => easel.selected.map(Move::remove),
            Action::Rename(title) => Some(Move::Rename(title.clone())),
            &Action::Grid(stop) => self.grids.get(stop as usize).copied().map(Move::Grid),
            Action::NextGrid => {
                let finer = self.grids.iter().copied().find(|&finer| finer > grid);
                Some(Move::Grid(finer.unwrap_or(Grid::OFF)))
            }
            Action::FitToGrid => all(blocks.iter().map(|&block| grid.fitted(block)).collect()),
            Action::Pack => easel.outlook().packed().and_then(|packed| all(packed.collect())),
            Action::NextPalette => {
                let next = paint::palette_after(easel.palette);
                let chosen = all(paint::repainted(blocks, easel.palette, next));
                easel.palette = next;
                chosen
            }
            _ => None,
        };
        chosen.is_some_and(|chosen| easel.play(chosen, entry, context))
    }

    fn copy_code(&self, context: &mut Context) {
        let title = self.easel.sketch().title();
        match CodeContents::from(CodedLevel::of(title, &self.easel.outlook().level)).code() {
            Some(code) => {
                context.copy(code);
                context.notify(format!(
                    "Copied the code of “{title}”. A friend pastes it into BlockGame."
                ));
            }
            None => context.notify(format!(
                "A code holds at most {MAX_CODED_BLOCKS} blocks. Save this level, and send its file."
            )),
        }
    }
}

fn grids_with(own: Grid) -> Vec<Grid> {
    let mut grids: Vec<Grid> = Grid::choices().filter(|&grid| grid != own).chain([own]).collect();
    grids.sort();
    grids
}

/// Whether two actions in a row set the same thing.
fn runs_on(last: &Action, next: &Action) -> bool {
    match (last, next) {
        (&Action::Tweak(last), &Action::Tweak(next)) => next.runs_on_from(last),
        (Action::Rename(_), Action::Rename(_)) => true,
        (Action::Grid(_) | Action::NextGrid, Action::Grid(_) | Action::NextGrid) => true,
        _ => false,
    }
}

impl Scene for Editor {
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks editor".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        let selected = self.easel.selected.map(|index| self.easel.sketch().blocks()[index].color());
        let color_text = self.color_text.clone().or(selected.map(|color| color.to_string()));
        let situation = Situation {
            tool: self.tools.tool,
            is_dragging: self.tools.pointer.is_pressed(),
            grids: &self.grids,
            color_text: color_text.unwrap_or_default(),
        };
        Layout::new(&self.easel, context).commands(&self.easel, situation)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let was_dragging = self.tools.pointer.is_pressed();
        if action == Action::Focus
            || action == Action::Tweak(Tweak::Turn) && self.tools.pointer.turn()
        {
            return Next::Stay;
        }
        self.tools.pointer.let_go();
        self.color_text = None;
        self.wants_focus = !matches!(action, Action::Rename(_) | Action::TypeColor(_));
        self.needs_focus = context.page().uses_gamepad()
            && matches!(
                action,
                Action::Add | Action::Tweak(Tweak::Duplicate) | Action::Rectangle | Action::Tool(_)
            );
        let last = self.last_action.take().filter(|last| runs_on(last, &action));
        let (easel, tools) = (&mut self.easel, &mut self.tools);
        match action {
            Action::Tool(tool) => tools.tool = tool,
            Action::Select(way) => tools.select_towards(way, easel, context),
            Action::SelectNext(step) => tools.select_next(step, easel),
            Action::Aim(way) => tools.aim(way, easel, context),
            Action::Cut => tools.cut(easel, context),
            Action::Undo if !was_dragging => easel.undo(context),
            Action::Redo => easel.redo(context),
            Action::Cancel | Action::Undo | Action::Tab(Tab::Editor) => {}
            Action::Rectangle => self.open(Opening::Rectangle, context),
            Action::Open => return Next::Push(Opener::new(easel.palette, context).into()),
            Action::Paste(text) => {
                if let Some(opening) = Opening::of_code(&text, context) {
                    self.open(opening, context);
                }
            }
            Action::Copy => self.copy_code(context),
            Action::Save => {
                if sharing::save(&easel.outlook().level, easel.sketch().title(), context) {
                    easel.note_saved(context);
                }
            }
            Action::Test => {
                let level = EditLevel::new(easel.sketch().title(), easel.outlook().level.clone());
                return Next::hand_over(PlayLevel::Trial(level.title, level.blocks));
            }
            Action::Tab(tab) => return Next::Replace((self.door)(tab, None, context)),
            change => {
                let entry = if last.is_some() { Entry::Amending } else { Entry::Gliding };
                self.last_action = self.change(&change, entry, context).then_some(change).or(last);
            }
        }
        // Undo can bring back a level that has a grid of its own.
        if !self.grids.contains(&self.easel.sketch().grid()) {
            self.grids = grids_with(self.easel.sketch().grid());
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        if let Input::FileDropped(path) = input {
            if let Some(opening) = Opening::of_file(path, context) {
                self.open(opening, context);
            }
            return Some(Next::Stay);
        }
        // Enter and Esc end the typing, and do no more.
        let is_typing =
            self.color_text.is_some() || matches!(self.last_action, Some(Action::Rename(_)));
        if is_typing
            && matches!(input, Input::Key(stroke) if matches!(stroke.key, Key::Enter | Key::Escape))
        {
            (self.color_text, self.last_action, self.wants_focus) = (None, None, true);
            return Some(Next::Stay);
        }
        // A press on the empty box's button must not start a block.
        let button = || Layout::new(&self.easel, context).welcome[1];
        let is_on_welcome = self.easel.sketch().blocks().is_empty()
            && matches!(*input, Input::PointerDown(at, _) if button().contains(at));
        if !is_on_welcome && self.tools.input(input, &mut self.easel, context) {
            (self.color_text, self.last_action) = (None, None);
        }
        None
    }

    /// Someone who is tabbing through the controls keeps their place.
    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        let is_in_field = matches!(shown, Some(Action::Rename(_) | Action::TypeColor(_)));
        let is_wanted = std::mem::take(&mut self.wants_focus) && (shown.is_none() || is_in_field);
        (std::mem::take(&mut self.needs_focus) || is_wanted).then_some(Action::Focus)
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if let Some(opening) = result.take() {
            self.open(opening, context);
        }
        Next::Stay
    }

    fn leave(&mut self, _: &mut Context) {
        self.easel.suspend();
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.easel.advance(elapsed, context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.easel.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        view::draw(canvas, &self.easel, &self.tools, highlight, context);
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .paragraph(
                "Drag where the box is empty to draw a block. Click a block to select it, drag it \
                 to move it, and drag its edges to resize it. With the grid off, edges pull into \
                 line with each other, unless you hold Shift.",
            )
            .paragraph(
                "For a perfect fit, start from one rectangle as wide as the box, and cut it up: \
                 drag across a block, or click to cut along the dashed line.",
            )
            .paragraph(
                "If no blocks overlap, the level starts with them turned and strewn, and its par \
                 is no higher than your arrangement. If some overlap, it starts as it lies. A \
                 perfect fit is always strewn.",
            )
            .paragraph("The draft is kept as you work. Drop a level file on the window to edit it.")
    }
}
