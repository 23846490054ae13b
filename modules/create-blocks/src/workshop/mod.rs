//! The workshop screen: controls for a generated level, which is redrawn as they change.

mod settings;

use std::borrow::Cow;
use std::cell::Cell;
use std::time::Duration;

use block_ui::{EditLevel, art};
use blocks::files::read_colors;
use blocks::generate::{Kind, Palette, Side};
use blocks::par::Par;
use blocks::{Block, measure};
use flipstack_host::draw::{Align, Canvas, Color, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Sheet, Sound, Theme, View};

use crate::design::save_level;
use crate::live_par::LivePar;
use crate::making::Making;
use crate::transition::Transition;
use crate::widgets::{self, OpenTab, Tab, draw_height_line, labelled, overflows};
use settings::{Change, Settings, TypingError, counts};

const LONGEST_CODE: usize = 80;
const LONGEST_SEED: usize = 20;
/// The end of the size sliders, in hundredths.
const LONGEST_SIDE: i32 = 90;
/// How long the blocks take to move.
const MILLISECONDS: u64 = 280;
const PALETTE_EXTENSIONS: [&str; 5] = ["css", "gpl", "hex", "pal", "scss"];

pub struct Workshop {
    settings: Settings,
    blocks: Vec<Block>,
    par: LivePar,
    /// Whether the box shows the blocks packed to par.
    is_packed: bool,
    transition: Transition,
    /// The last action, if it was a change. A field shows what was typed in it, finished or not.
    last_change: Option<Change>,
    /// Why the last change was refused.
    error: Option<TypingError>,
    /// The palette under the pointer or the focus, whose name shows.
    pointed_at: Cell<Option<Palette>>,
    open_tab: OpenTab,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Change(Change),
    NewSeed,
    TogglePacked,
    Copy,
    Watch,
    Save,
    Play,
    OpenInEditor,
    Tab(Tab),
}

impl Workshop {
    pub fn new(open_tab: OpenTab, context: &mut Context) -> Self {
        let settings = Settings::load(context);
        let level = settings.design.generate();
        Self {
            settings,
            blocks: level.blocks,
            par: LivePar::new(level.solution.map(Par::perfect)),
            is_packed: false,
            transition: Transition::new(Vec::new(), MILLISECONDS, context),
            last_change: None,
            error: None,
            pointed_at: None.into(),
            open_tab,
        }
    }

    /// The blocks to draw now.
    fn showing(&self) -> Cow<'_, [Block]> {
        let packing = self.par.best().filter(|_| self.is_packed);
        self.transition.towards(packing.map_or(&self.blocks, |par| &par.solution))
    }

    fn change(&mut self, change: Change, context: &Context) {
        let before = self.settings.design.clone();
        self.error = self.settings.apply(change.clone()).err();
        self.last_change = Some(change);
        if self.settings.design != before {
            self.transition = Transition::new(self.showing().into(), MILLISECONDS, context);
            let level = self.settings.design.generate();
            (self.blocks, self.par) =
                (level.blocks, LivePar::new(level.solution.map(Par::perfect)));
            self.settings.save(context);
        }
    }

    fn panel<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (recipe, theme) = (&self.settings.design.recipe, context.theme());
        let kinds = Kind::ALL.map(|kind| (kind, kind.title()));
        let last = counts().count() as i32 - 1;
        let stop = (counts().take_while(|&count| count < recipe.count).count() as i32).min(last);
        let count =
            Command::slider(Change::Count, "Blocks", recipe.count.to_string(), stop, 0..=last);
        let sizes = [
            size_slider(Change::Min, "Min size", recipe.sizes.min()),
            size_slider(Change::Max, "Max size", recipe.sizes.max()),
        ];
        let suit = Command::new(Change::ToggleSuitedSizes, "Suit sizes to the count");
        let settings = [
            Layout::column().choices(&kinds, recipe.kind, Change::Kind),
            count.into(),
            Layout::row().gap(2.0 * GAP).equal(sizes),
            suit.switch(self.settings.suits_sizes).into(),
            self.palettes(context),
        ];

        let seed = match &self.last_change {
            Some(Change::TypeSeed(text)) => text,
            _ => &recipe.seed.to_string(),
        };
        let seed = Command::field(Change::TypeSeed, "Any number", seed, LONGEST_SEED);
        let seed = seed.described(Role::Field, "Seed").map(Action::Change);
        let new_seed = Command::new(Action::NewSeed, "New").key('n').help("A new seed");
        let rest = [labelled("Seed", seed, new_seed, theme), buttons()];
        widgets::spread_out(settings.into_iter().map(|part| part.map(Action::Change)).chain(rest))
    }

    /// The name of a palette, over a swatch for each.
    fn palettes<'a>(&'a self, context: &'a Context) -> Layout<'a, Change> {
        let (design, theme) = (&self.settings.design, context.theme());
        let chosen = design.own_colors.is_none().then_some(design.recipe.palette);
        let name = Layout::picture(move |canvas, place| {
            let (named, place) = (self.pointed_at.get().or(chosen), place.inset_by(GAP / 2.0, 0.0));
            let style = if named == chosen { theme.body().bold() } else { theme.body() };
            canvas.label("Palette", place, Align::Left, theme.body());
            canvas.label(named.map_or("Your own", Palette::title), place, Align::Right, style);
        });
        let swatch = |&palette: &Palette| {
            let area =
                Command::area(Change::Palette(palette)).described(Role::Choice, palette.title());
            let draw = move |canvas: &mut Canvas, place| draw_palette(canvas, place, palette);
            widgets::swatch(chosen == Some(palette), theme, draw).clickable(area)
        };
        let (upper, lower) = Palette::ALL.split_at(Palette::ALL.len() / 2);
        let rows = [upper, lower].map(|row| Layout::row().gap(2.0).equal(row.iter().map(swatch)));
        let height = 2.0 * context.page().room.control_height() - GAP / 2.0;
        Layout::column()
            .gap(4.0)
            .fixed(20.0, name)
            .fixed(height, Layout::column().gap(2.0).equal(rows))
    }

    fn prompt(&self, area: f64, theme: &Theme) -> (String, Color) {
        let warning = |why| (format!("{why} Choose fewer or smaller blocks."), theme.warning);
        let par = self.par.best().filter(|_| !self.par.is_searching());
        let text = if let Some(error) = self.error {
            return (error.to_string(), theme.bad);
        } else if overflows(area) {
            return warning("These cannot fit in the box.");
        } else if par.is_some_and(|par| overflows(par.height)) {
            return warning("No way was found to fit these in.");
        } else if self.settings.design.own_colors.is_some() {
            "Save or Play keeps your colors. The code gives built-in ones."
        } else {
            "Shape a level with the controls, or open the Editor to draw and cut one by hand."
        };
        (text.into(), theme.muted)
    }
}

fn size_slider(change: fn(i32) -> Change, label: &str, side: Side) -> Command<Change> {
    let reading = format!("{:.3}", side.get());
    let reading = reading.strip_suffix('0').unwrap_or(&reading);
    Command::slider(change, label, reading, (side.get() * 100.0).round() as i32, 1..=LONGEST_SIDE)
}

fn buttons<'a>() -> Layout<'a, Action> {
    let watch = Command::new(Action::Watch, "Watch it made").key('w');
    let save = Command::new(Action::Save, "Save").key('s').help("Save it among your own levels");
    let play = Command::new(Action::Play, "Play this level").primary(true).key(Key::Enter);
    let edit = Command::new(Action::OpenInEditor, "Edit").key('e');
    let row = |wide, narrow| Layout::row().grow(1.0, wide).fixed(84.0, narrow);
    Layout::column()
        .push(row(watch.help("Watch the level being made"), save))
        .push(row(play, edit.help("Take this level to the editor")))
}

/// Eight colours, taken from all along the palette.
fn draw_palette(canvas: &mut Canvas, area: Rect, palette: Palette) {
    let colors = palette.colors();
    let cells = area.rows(2, 0.0).flat_map(|row| row.columns(4, 0.0));
    for (index, cell) in cells.enumerate() {
        canvas.fill_rect(cell, art::color(colors[(2 * index + 1) * colors.len() / 16]));
    }
}

impl Scene for Workshop {
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks workshop".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, page) = (context.theme(), context.page());
        let board = widgets::board(theme, |canvas, world| {
            let blocks = self.showing();
            canvas.clipped(world.square(), |canvas| art::draw_blocks(canvas, world, &blocks));
            if let Some(par) = self.par.best() {
                draw_height_line(canvas, world, "Par", par.height);
            }
        });
        let area = measure::area(&self.blocks);
        let packed = Command::new(Action::TogglePacked, "Packed").switch(self.is_packed);
        let packed = Layout::from(packed.key('p').help("Show the blocks packed to par"));
        let figures = widgets::area_and_par(area, &self.par, context);
        let figures = figures.space().push(packed.fit_height());

        let code = match &self.last_change {
            Some(Change::TypeCode(text)) => text,
            _ => &self.settings.design.recipe.code(),
        };
        let code = Command::field(Change::TypeCode, "Type or paste", code, LONGEST_CODE);
        let code = code.described(Role::Field, "Code").map(Action::Change);
        let copy = Command::new(Action::Copy, "Copy").key('c').help("Copy the code");
        let paste =
            |text: String| Change::TypeCode(text.trim().chars().take(LONGEST_CODE).collect());
        let parts = [board, self.panel(context), figures, labelled("Code", code, copy, theme)];
        let screen = widgets::screen(parts, page)
            .keys([Command::paste(paste, "Paste a code").map(Action::Change)])
            .push(widgets::tabs(Tab::Workshop, Action::Tab, page));
        let (prompt, color) = self.prompt(area, theme);
        View::new("", screen).prompt(prompt, color)
    }

    /// Notes the palette that is pointed at. The view, which is drawn next, is not told.
    fn draw(&self, _: &mut Canvas, highlight: &Highlight<Action>, _: &Context) {
        let palette = |action: &Option<Action>| match action {
            Some(Action::Change(Change::Palette(palette))) => Some(*palette),
            _ => None,
        };
        self.pointed_at.set(palette(&highlight.hovered).or(palette(&highlight.focused)));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // Enter after a mistyped code must not start some other level.
        if action == Action::Play && self.error.is_some() {
            context.play(Sound::Refuse);
            return Next::Stay;
        }
        (self.last_change, self.error) = (None, None);
        let (design, blocks) = (&self.settings.design, &self.blocks);
        match action {
            Action::Change(change) => self.change(change, context),
            Action::NewSeed => self.change(Change::Seed(context.fresh_seed()), context),
            Action::TogglePacked => {
                self.transition = Transition::new(self.showing().into(), MILLISECONDS, context);
                self.is_packed = !self.is_packed;
            }
            Action::Copy => design.copy_code(context),
            Action::Watch => {
                return Next::Push(Making::new(design.clone(), blocks.clone(), None).into());
            }
            Action::Save => _ = save_level(&design.title(), blocks, context),
            Action::Play => return design.play(blocks),
            Action::OpenInEditor => {
                // A perfect fit is easier to change while it is in one piece.
                let blocks = design.generate().solution.unwrap_or_else(|| blocks.clone());
                let level = EditLevel::new(design.recipe.kind.title(), blocks);
                return Next::Replace((self.open_tab)(Tab::Editor, Some(level), context));
            }
            Action::Tab(Tab::Workshop) => {}
            Action::Tab(tab) => {
                self.settings.save(context);
                return Next::Replace((self.open_tab)(tab, None, context));
            }
        }
        Next::Stay
    }

    /// Uses a dropped colour file. Any other file goes on to BlockGame, as a level.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Input::FileDropped(path) = input else { return None };
        let extension = path.extension().unwrap_or_default();
        let is_palette = PALETTE_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
        match (is_palette || path.is_file()).then(|| read_colors(path))? {
            Ok(file) => {
                let notes: String =
                    file.warnings.iter().map(|it| format!(" Note: {it}.")).collect();
                context.notify(format!("Read in {} colors.{notes}", file.colors.len()));
                self.change(Change::Colors(file.colors), context);
            }
            Err(error) if is_palette => context.notify(error.to_string()),
            Err(_) => return None,
        }
        Some(Next::Stay)
    }

    fn leave(&mut self, _: &mut Context) {
        self.par.suspend();
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        self.transition.tween.advance(elapsed);
        // If the search finds a better packing, the blocks move to it from where they are now.
        let from = (self.is_packed && self.par.is_searching()).then(|| self.showing().into());
        let has_improved = self.par.advance(&self.blocks, self.is_animating(), context);
        if let Some(from) = from.filter(|_| has_improved) {
            self.transition = Transition::new(from, MILLISECONDS, context);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.transition.tween.is_running()
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .paragraph(
                "A Scatter level has blocks of random sizes. A Perfect fit is a rectangle cut \
                 into pieces, so it can be packed with no waste. The same settings and seed \
                 always give the same level.",
            )
            .paragraph(
                "The area is the lowest height that the blocks could ever reach. Par is the \
                 height that the computer packs them to.",
            )
            .paragraph(
                "The code holds all the settings: send it to a friend, or paste one that you were \
                 sent. For colors of your own, drop a color file on the window. A code cannot \
                 hold those, and gives the same blocks in built-in colors.",
            )
            .paragraph(
                "The Editor is for drawing and cutting a level by hand. Edit takes this one there.",
            )
            .paragraph("The left and right arrows move a slider, and with Shift in larger steps.")
    }
}
