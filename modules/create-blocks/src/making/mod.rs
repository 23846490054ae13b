//! The screen that shows a level being made, block by block, and then offers to play it.

mod animation;

use std::path::{Path, PathBuf};
use std::time::Duration;

use block_ui::{PlayLevel, art, length_text, size_words};
use blocks::{Block, Unit};
use flipstack_host::catalogue::Decimal;
use flipstack_host::draw::Color;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Sound, Text, Theme, View};

use crate::design::Design;
use crate::widgets::{self, draw_height_line, figure, overflows};
use animation::Animation;

/// With more blocks than this, a sound for each would be a buzz.
const MOST_HEARD: usize = 40;

pub struct Making {
    design: Design,
    animation: Animation,
    /// Where the level was written.
    file: Option<PathBuf>,
    /// A cell of the grid that the blocks fit. A plain file is never counted in cells.
    unit: Option<Unit>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Step(isize),
    Skip,
    Again,
    Play,
    Copy,
}

impl Making {
    pub fn new(design: Design, blocks: Vec<Block>, file: Option<PathBuf>) -> Self {
        let unit = Unit::of(&blocks).filter(|_| file.is_none());
        Self { animation: Animation::new(&design, blocks), design, file, unit }
    }

    /// The count and the area so far.
    fn progress<'a>(&self, area: f64, theme: &Theme) -> Layout<'a, Action> {
        let (made, count) = (self.animation.made(), self.animation.blocks.len());
        let made = text!("made-of", made = made, count = count);
        let total = match self.unit {
            Some(unit) => length_text(area * f64::from(unit.across()), self.unit),
            None => Decimal::rounded(area, 6).to_string(),
        };
        let total = figure(text!("total-area"), &total, theme.text);
        let made = figure(text!("blocks-made"), &made, theme.text);
        let row = Layout::row().equal([made, total.explained(text!("total-area-explained"))]);
        let note = if overflows(area) { text!("bound-above-box") } else { text!("bound-note") };
        Layout::column().push(row).note(note).note(widgets::box_size(self.unit))
    }

    /// A picture of the newest block, over its size.
    fn newest_block<'a>(&self, block: &'a Block, theme: &'a Theme) -> Layout<'a, Action> {
        let (width, height) = (block.width(), block.height());
        let longest = self.design.recipe.sizes.max().get().max(width).max(height);
        let picture = Layout::picture(move |canvas, place| {
            let square = place.square();
            let side = |length: f64| (square.width * (length / longest) as f32).max(1.0);
            art::draw_block(canvas, square.centered(side(width), side(height)), block);
        });
        let [width, height, x, y] =
            [width, height, block.x(), block.y()].map(|length| length_text(length, self.unit));
        let size = text!("newest-block", width = width, height = height);
        let more =
            text!("newest-block-explained", x = x, y = y, colour = block.color().to_string());
        (Layout::column().grow(1.0, picture).push(Text::paragraph(size, theme.small()).centered()))
            .padding(GAP, GAP)
            .background(|canvas, place, _| canvas.fill_rounded(place, GAP, theme.sunken))
            .explained(more)
    }

    /// How far it has got, and the newest block's size.
    fn step_words(&self) -> String {
        let (made, count) = (self.animation.made(), self.animation.blocks.len());
        let size = self.animation.newest().map(|block| size_words(block, self.unit));
        widgets::sentences([text!("made-of", made = made, count = count)].into_iter().chain(size))
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let animation = &self.animation;
        let is_over = animation.is_over();
        let pause = if animation.is_paused { text!("resume") } else { text!("pause") };
        let pause = Command::new(Action::Pause, pause).key(Key::Space);
        let again = Command::new(Action::Again, text!("watch-again")).key('r');
        let back = Command::new(Action::Step(-1), text!("step-back")).key(Key::Left);
        let forward = Command::new(Action::Step(1), text!("step-forward")).key(Key::Right);
        let steps = [back.enabled(animation.made() > 0), forward.enabled(!is_over)];
        let skip = Command::new(Action::Skip, text!("skip"));
        let play = Command::new(Action::Play, text!("play-level")).primary(true);
        Layout::column()
            .push(if is_over { again } else { pause })
            .push(Layout::row().equal(steps.map(|step| step.help(text!("step-help")).repeating())))
            .push(if is_over { play } else { skip }.key(Key::Enter))
    }

    fn prompt(&self, area: f64, theme: &Theme) -> (String, Color) {
        let animation = &self.animation;
        let file = self.file.as_deref().and_then(Path::file_name);
        let text = match (file.map(|name| name.display().to_string()), overflows(area)) {
            _ if animation.is_running() => text!("making-running").into(),
            _ if !animation.is_over() => text!("making-paused").into(),
            (Some(file), true) => text!("making-too-large-saved", file = file),
            (Some(file), false) => text!("making-ready-saved", file = file),
            (None, true) => text!("making-too-large").into(),
            (None, false) => text!("making-ready").into(),
        };
        (text, if animation.is_over() && overflows(area) { theme.warning } else { theme.muted })
    }
}

impl Scene for Making {
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let animation = &self.animation;
        let (theme, page, area) = (context.theme(), context.page(), animation.area());
        let board = widgets::board(theme, move |canvas, world| {
            animation.draw(canvas, world, context);
            if animation.made() > 0 {
                draw_height_line(canvas, world, text!("bound-line"), animation.bound());
            }
        });
        let board = board.read_as(widgets::reading(context, || {
            text!("said-bound", height = length_text(animation.bound(), self.unit))
        }));
        let newest = animation.newest().map(|block| self.newest_block(block, theme));
        let about = match animation.fit {
            Some(_) => text!("making-perfect-fit"),
            None => text!("making-scatter"),
        };
        let panel = Layout::column().paragraph(about).grow(1.0, Layout::stack().push(newest));
        let parts = [board, self.progress(area, theme), panel.push(self.buttons())];
        let title = if animation.is_over() { text!("making-done") } else { text!("making-title") };
        let (prompt, color) = self.prompt(area, theme);
        View::new(title, widgets::screen(parts, page))
            .prompt(prompt, color)
            .menu([widgets::copy_code(Action::Copy)])
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let animation = &mut self.animation;
        match (action, &self.file) {
            (Action::Pause, _) => animation.toggle_pause(),
            (Action::Step(blocks), _) => {
                animation.step(blocks);
                context.announce(|| self.step_words());
            }
            (Action::Skip, _) => animation.skip(),
            (Action::Again, _) => animation.restart(),
            (Action::Play, Some(file)) => return Next::hand_over(PlayLevel::File(file.clone())),
            (Action::Play, None) => return self.design.play(&animation.blocks),
            (Action::Copy, _) => self.design.copy_code(context),
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let before = self.animation.made();
        self.animation.advance(elapsed, context);
        if self.animation.made() > before && self.animation.blocks.len() <= MOST_HEARD {
            context.play(Sound::Tick);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.animation.is_moving()
    }

    fn help(&self) -> Sheet {
        let (seed, code) = (self.design.recipe.seed.to_string(), self.design.recipe.code());
        Sheet::new().paragraph(text!("making-help", seed = seed, code = code))
    }
}
