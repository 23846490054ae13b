//! The workshop screen: controls for a generated level, which is redrawn as they change.

mod settings;

use std::borrow::Cow;
use std::time::Duration;

use block_ui::{art, length_text, load_error_text, size_words, warning_text};
use blocks::files::read_colors;
use blocks::generate::{Extras, Kind, Palette, Side};
use blocks::par::Par;
use blocks::{Block, BlockKind, Level, Unit, measure};
use flipstack_host::catalogue::Decimal;
use flipstack_host::input::{Input, Key};
use flipstack_host::messages::Message;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Sound, Theme, View};

use crate::design::save_level;
use crate::live_par::LivePar;
use crate::making::Making;
use crate::transition::Transition;
use crate::widgets::{self, OpenTab, Opening, Tab, draw_height_line, labelled, palette_name};
use settings::{Change, Settings, counts};

const LONGEST_CODE: usize = 80;
const LONGEST_SEED: usize = 20;
/// The end of the size sliders, in hundredths.
const LONGEST_SIDE: i32 = 90;
/// How long the blocks take to move.
const MILLISECONDS: u64 = 280;
/// In a lower panel, the open options take the place of the other settings.
const HEIGHT_FOR_ALL: f32 = 730.0;
/// A screen reader is told the sizes of at most this many blocks.
const MOST_LISTED: usize = 40;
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
    error: Option<Message>,
    shows_options: bool,
    shows_palettes: bool,
    open_tab: OpenTab,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Change(Change),
    NewSeed,
    TogglePar,
    ToggleOptions,
    ShowPalettes,
    ClosePalettes(Option<Palette>),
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
            shows_options: false,
            shows_palettes: false,
            open_tab,
        }
    }

    /// The blocks to draw now.
    fn showing(&self) -> Cow<'_, [Block]> {
        let packing = self.par.best().filter(|_| self.is_packed);
        self.transition.towards(packing.map_or(&self.blocks, |par| &par.solution))
    }

    /// What the box shows, in one sentence.
    fn summary(&self) -> String {
        let count = self.blocks.len();
        match self.par.best().filter(|_| self.is_packed) {
            Some(par) => {
                let top = length_text(par.height, Unit::of(&self.blocks));
                text!("said-contents", count = count, top = top)
            }
            None if self.is_packed && self.par.is_searching() => text!("par-so-far").into(),
            None => {
                let percent = (100.0 * measure::area(&self.blocks)).round() as u64;
                text!("said-heap", count = count, percent = percent)
            }
        }
    }

    /// The summary, and each block's size if there are few.
    fn box_words(&self) -> String {
        let unit = Unit::of(&self.blocks);
        let listed = self.blocks.iter().filter(|_| self.blocks.len() <= MOST_LISTED);
        let sizes = listed.flat_map(|block| {
            let kind = Some(block.kind()).filter(|&kind| kind != BlockKind::Free);
            [size_words(block, unit), kind.map_or("", widgets::kind_name).into()]
        });
        widgets::sentences([self.summary()].into_iter().chain(sizes))
    }

    fn change(&mut self, change: Change, context: &Context) {
        let before = self.settings.design.clone();
        self.error = self.settings.apply(change.clone()).err();
        self.shows_options |= self.error.is_some();
        // A friend's level must not arrive solved.
        let is_code = matches!(change, Change::TypeCode(_));
        self.last_change = Some(change);
        if self.settings.design != before {
            self.transition = Transition::new(self.showing().into(), MILLISECONDS, context);
            self.is_packed &= !is_code;
            let level = self.settings.design.generate();
            self.blocks = level.blocks;
            self.par = LivePar::new(level.solution.map(Par::perfect));
            self.settings.save(context);
            self.note_look_if(self.is_packed, context);
        }
    }

    fn note_look_if(&self, shows_solution: bool, context: &Context) {
        if shows_solution {
            block_ui::solution_looks::note(blocks::LevelId::of(&self.blocks), context);
        }
    }

    fn panel<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (design, recipe) = (&self.settings.design, &self.settings.design.recipe);
        let kinds =
            [(Kind::Scatter, text!("kind-scatter")), (Kind::PerfectFit, text!("kind-perfect-fit"))];
        let kind = Layout::column().gap(GAP / 2.0).caption(text!("kind"));
        let kind = kind.choices(&kinds, recipe.kind, Change::Kind).note(match recipe.kind {
            Kind::Scatter => text!("scatter-note"),
            Kind::PerfectFit => text!("perfect-fit-note"),
        });
        let last = counts().count() as i32 - 1;
        let stop = (counts().take_while(|&count| count < recipe.count).count() as i32).min(last);
        let reading = text!("count", count = recipe.count.get());
        let count = Command::slider(Change::Count, text!("block-count"), reading, stop, 0..=last);
        let (name, colors) = match &design.own_colors {
            Some(colors) => (text!("palette-own"), &colors[..]),
            None => (palette_name(recipe.palette), recipe.palette.colors()),
        };
        let palette = Command::area(Action::ShowPalettes).explained(text!("palette-explained"));
        let label = text!("palette", name = name);
        let palette = widgets::palette_button(palette, (&label, colors), None, context);
        let settings = [kind.map(Action::Change), count.map(Action::Change).into(), palette];
        let has_room = !self.shows_options || context.page().body.height >= HEIGHT_FOR_ALL;

        let options = Command::new(Action::ToggleOptions, text!("options"));
        let close = Command::new(Action::ToggleOptions, text!("options-close")).key(Key::Escape);
        let another = Command::new(Action::NewSeed, text!("another-level")).key('n');
        Layout::column()
            .push(widgets::tabs(Tab::Workshop, Action::Tab))
            .extend(settings.into_iter().filter(|_| has_room))
            .fold(options, self.shows_options, self.options(context.theme()).map(Action::Change))
            .keys(self.shows_options.then_some(close))
            .space()
            .push(another.help(text!("another-level-help")))
            .push(Command::new(Action::Play, text!("play-level")).primary(true).key(Key::Enter))
    }

    fn options<'a>(&self, theme: &Theme) -> Layout<'a, Change> {
        let recipe = &self.settings.design.recipe;
        let (seed, code) = match self.last_change.clone() {
            Some(Change::TypeSeed(seed)) => (seed, recipe.code()),
            Some(Change::TypeCode(code)) => (recipe.seed.to_string(), code),
            _ => (recipe.seed.to_string(), recipe.code()),
        };
        let seed = Command::field(Change::TypeSeed, text!("seed-placeholder"), &seed, LONGEST_SEED);
        let code = Command::field(Change::TypeCode, text!("code-placeholder"), &code, LONGEST_CODE);
        let suit = Command::new(Change::ToggleSuitedSizes, text!("suit-sizes"));
        Layout::column()
            .gap(GAP / 2.0)
            .push(size_slider(Change::Min, text!("shortest-side"), recipe.sizes.min()))
            .push(size_slider(Change::Max, text!("longest-side"), recipe.sizes.max()))
            .push(suit.switch(self.settings.suits_sizes).explained(text!("suit-sizes-explained")))
            .extend(labelled(
                [
                    (text!("seed"), seed.explained(text!("seed-explained"))),
                    (text!("code"), code.explained(text!("code-explained"))),
                ],
                theme,
            ))
            .push(extras(recipe.extras))
    }
}

/// A button for each of the two other kinds of block, which turns it on or off.
fn extras<'a>(chosen: Extras) -> Layout<'a, Change> {
    let button = |kind: Extras, label: &str, explanation: &str| {
        let toggled = Extras::ALL[chosen as usize ^ kind as usize];
        let is_on = chosen == kind || chosen == Extras::Both;
        Command::new(Change::Extras(toggled), label).switch(is_on).explained(explanation)
    };
    Layout::column().gap(0.0).extend([
        button(Extras::Fixed, text!("with-fixed"), text!("kind-fixed-explained")),
        button(Extras::Unturnable, text!("with-unturnable"), text!("kind-unturnable-explained")),
    ])
}

fn size_slider(change: fn(i32) -> Change, label: &str, side: Side) -> Command<Change> {
    let percent = format!("{:.1}", side.get() * 100.0);
    let reading = text!("side-share", percent = Decimal::new(percent.trim_end_matches(".0")));
    Command::slider(change, label, reading, (side.get() * 100.0).round() as i32, 1..=LONGEST_SIDE)
        .explained(text!("side-explained"))
}

impl Scene for Workshop {
    type Action = Action;

    fn title(&self) -> String {
        text!("workshop-window").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, page) = (context.theme(), context.page());
        let board = widgets::board(theme, |canvas, world| {
            let blocks = self.showing();
            canvas.clipped(world.square(), |canvas| art::draw_blocks(canvas, world, &blocks));
            if let Some(par) = self.par.best() {
                draw_height_line(canvas, world, text!("par"), par.height);
            }
        });
        let (area, unit) = (measure::area(&self.blocks), Unit::of(&self.blocks));
        let figures = widgets::area_and_par(Layout::row(), (area, &self.par), unit, context);
        let parts = [
            board.read_as(widgets::reading(context, || self.box_words())),
            figures.note(text!("par-note")).note(widgets::box_size(unit)),
            self.panel(context),
        ];
        let paste =
            |text: String| Change::TypeCode(text.trim().chars().take(LONGEST_CODE).collect());
        let paste = Command::paste(paste, text!("paste-code")).map(Action::Change);
        let menu = [
            Command::new(Action::TogglePar, text!("show-packed"))
                .switch(self.is_packed)
                .key('p')
                .explained(text!("look-explained")),
            Command::new(Action::Watch, text!("watch"))
                .key('w')
                .explained(text!("watch-explained")),
            Command::new(Action::OpenInEditor, text!("edit-copy")).key('e'),
            Command::new(Action::Save, text!("save-level")).key('s').help(text!("save-help")),
            widgets::copy_code(Action::Copy),
        ];
        let design = &self.settings.design;
        let chosen = design.own_colors.is_none().then_some(design.recipe.palette);
        let chooser =
            || widgets::palette_chooser(&Palette::ALL, chosen, Action::ClosePalettes, context);
        let (prompt, color) =
            match (&self.error, widgets::fit_warning(measure::area_bound(&self.blocks), &self.par))
            {
                (Some(error), _) => (error.to_string(), theme.bad),
                (_, Some(warning)) => (warning.into(), theme.warning),
                _ if chosen.is_none() => (text!("workshop-own-colours").into(), theme.muted),
                _ => (text!("workshop-prompt").into(), theme.muted),
            };
        View::new(text!("workshop-title"), widgets::screen(parts, page).keys([paste]))
            .prompt(prompt, color)
            .menu(menu)
            .popup(self.shows_palettes.then(chooser))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // Enter after a mistyped code must not start some other level.
        if let Some(error) = self.error.as_ref().filter(|_| action == Action::Play) {
            context.announce(|| error.to_string());
            context.play(Sound::Refuse);
            return Next::Stay;
        }
        (self.last_change, self.error) = (None, None);
        self.shows_palettes = action == Action::ShowPalettes;
        let (design, blocks) = (&self.settings.design, &self.blocks);
        match action {
            Action::Change(change) => {
                let is_code = matches!(change, Change::TypeCode(_));
                self.change(change, context);
                if is_code && self.error.is_none() {
                    context.announce(|| self.summary());
                }
            }
            Action::NewSeed => {
                self.change(Change::Seed(context.fresh_seed()), context);
                context.announce(|| self.summary());
            }
            Action::TogglePar => {
                self.transition = Transition::new(self.showing().into(), MILLISECONDS, context);
                self.is_packed = !self.is_packed;
                self.note_look_if(self.is_packed, context);
                context.announce(|| self.summary());
            }
            Action::ToggleOptions => self.shows_options = !self.shows_options,
            Action::ClosePalettes(Some(palette)) => self.change(Change::Palette(palette), context),
            Action::Copy => design.copy_code(context),
            Action::Watch => {
                self.note_look_if(design.recipe.kind == Kind::PerfectFit, context);
                return Next::Push(Making::new(design.clone(), blocks.clone(), None).into());
            }
            Action::Save => _ = save_level(&design.title(), blocks, context),
            Action::Play => return design.play(blocks),
            Action::OpenInEditor => {
                let level = Level::new(design.recipe.kind.title(), blocks.clone());
                let level = Level { solution: design.generate().solution, ..level };
                let level = Opening { level, saved: None };
                return Next::Replace((self.open_tab)(Tab::Editor, Some(level), context));
            }
            Action::ShowPalettes | Action::ClosePalettes(None) | Action::Tab(Tab::Workshop) => {}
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
                context.notify(text!("colours-read", count = file.colors.len()));
                for warning in &file.warnings {
                    context.notify(text!("colours-warning", reason = warning_text(warning)));
                }
                self.change(Change::Colors(file.colors), context);
            }
            Err(error) if is_palette => {
                context.notify(text!("unreadable-file", reason = load_error_text(&error)))
            }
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
        Sheet::new().paragraph(text!("workshop-help"))
    }
}
