//! The screen that shows a level being made, block by block, and then offers to play it.

mod animation;

use std::path::{Path, PathBuf};
use std::time::Duration;

use block_ui::{PlayLevel, art};
use blocks::{Block, Rounded};
use flipstack_host::draw::{Color, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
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
        Self { animation: Animation::new(&design, blocks), design, file }
    }

    /// The count and the area so far, each over a bar.
    fn progress<'a>(&self, area: f64, theme: &'a Theme) -> Layout<'a, Action> {
        let (made, count) = (self.animation.made(), self.animation.blocks.len());
        let meter = |caption: &str, reading: String, share: f64| {
            let color = if overflows(share) { theme.warning } else { theme.accent };
            let bar = Layout::picture(move |canvas, track| {
                let width = track.width * share.min(1.0) as f32;
                canvas.fill_rounded(track, 3.0, theme.sunken);
                canvas.fill_rounded(Rect { width, ..track }, 3.0, color);
            });
            let reading = Text::line(reading, theme.title().tabular());
            Layout::column().gap(0.0).caption(caption).fixed(44.0, reading).fixed(6.0, bar)
        };
        Layout::column().gap(0.0).equal([
            meter("Blocks", format!("{made} of {count}"), made as f64 / count as f64),
            meter("Total area", format!("{area:.6}"), area),
        ])
    }

    /// A picture of the newest block, with its size, centre and colour.
    fn newest_block<'a>(&self, block: &'a Block, theme: &'a Theme) -> Layout<'a, Action> {
        let (width, height) = (block.width(), block.height());
        let longest = self.design.recipe.sizes.max().get().max(width).max(height);
        let picture = Layout::picture(move |canvas, place| {
            let square = place.inset(GAP).square();
            let side = |length: f64| (square.width * (length / longest) as f32).max(1.0);
            art::draw_block(canvas, square.centered(side(width), side(height)), block.color());
        });
        let lines = [
            (format!("{} × {}", Rounded(width), Rounded(height)), theme.body().bold()),
            (format!("center {:.3}, {:.3}", block.x(), block.y()), theme.small()),
            (format!("color {}", block.color()), theme.small()),
        ];
        let lines = lines.map(|(text, style)| Text::line(text, style.tabular()).centered());
        let words = Layout::column().gap(0.0).equal(lines).at_most(f32::INFINITY, 57.0);
        let card = Layout::sized(|place| match place.height > 140.0 {
            true => Layout::column().grow(1.0, picture).fixed(64.0, words),
            false => Layout::row().gap(0.0).grow(1.0, picture).fixed(152.0, words),
        });
        sunken(card, theme)
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let animation = &self.animation;
        let is_over = animation.is_over();
        // Only one of the two has a button, but the help lists both.
        let either = |during: Command<Action>, after| {
            let (shown, hidden) = if is_over { (after, during) } else { (during, after) };
            Layout::stack().push(shown).keys([hidden.enabled(false)])
        };
        let pause =
            Command::new(Action::Pause, if animation.is_paused { "Resume" } else { "Pause" });
        let again = Command::new(Action::Again, "Watch again").key('r');
        let steps = [
            Command::new(Action::Step(-1), "Step back")
                .key(Key::Left)
                .enabled(animation.made() > 0),
            Command::new(Action::Step(1), "Step").key(Key::Right).enabled(!is_over),
        ];
        let steps = steps.map(|step| step.help("Step a block back or on").repeating());
        let help = "Skip to the end, and then play the level";
        let skip = Command::new(Action::Skip, "Skip to the end").key(Key::Enter).help(help);
        let play = Command::new(Action::Play, "Play this level").key(Key::Enter).help(help);
        Layout::column()
            .push(either(pause.key(Key::Space).help("Pause, or go on"), again))
            .push(Layout::row().equal(steps))
            .push(either(skip, play.primary(true)))
    }

    fn prompt(&self, area: f64, theme: &Theme) -> (String, Color) {
        let animation = &self.animation;
        let name = self.file.as_deref().and_then(Path::file_name);
        let saved = name.map_or(String::new(), |name| format!("Saved as {}. ", name.display()));
        let keys = "Space pauses, and Enter skips to the end.";
        let text = if animation.is_running() && animation.fit.is_some() {
            format!("Cutting one rectangle into pieces. {keys}")
        } else if animation.is_running() {
            format!("Drawing each block at random. {keys}")
        } else if !animation.is_over() {
            "Paused. The arrow keys step a block at a time, and Space goes on.".into()
        } else if overflows(area) {
            format!("{saved}The area is above 1, so this level cannot fit in the box.")
        } else {
            format!("{saved}No packing can be lower than the dashed line. Press Enter to try.")
        };
        (text, if animation.is_over() && overflows(area) { theme.warning } else { theme.muted })
    }
}

fn sunken<'a>(part: Layout<'a, Action>, theme: &'a Theme) -> Layout<'a, Action> {
    part.padding(1.5 * GAP, GAP / 2.0)
        .background(|canvas, place, _| canvas.fill_rounded(place, GAP, theme.sunken))
}

impl Scene for Making {
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks".into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let Self { animation, design: Design { recipe, .. }, .. } = self;
        let (theme, page, area) = (context.theme(), context.page(), animation.area());
        let board = widgets::board(theme, move |canvas, world| {
            animation.draw(canvas, world, context);
            if animation.made() > 0 {
                draw_height_line(canvas, world, "Area", area);
            }
        });
        let newest = animation.newest().map(|block| self.newest_block(block, theme));
        let panel = Layout::column()
            .fixed(page.room.length(160.0, 204.0), self.progress(area, theme))
            .grow(1.0, Layout::stack().push(newest))
            .push(self.buttons());
        let figures = Layout::row()
            .fixed(120.0, figure("Kind", recipe.kind.title(), theme.text))
            .grow(1.0, figure("Seed", &recipe.seed.to_string(), theme.text));
        let code = sunken(Text::line(recipe.code(), theme.body()).into(), theme);
        let copy = Command::new(Action::Copy, "Copy").key('c').help("Copy the level's code");
        let parts = [board, panel, figures, widgets::labelled("Code", code, copy, theme)];

        let title = if animation.is_over() { "Your level is ready" } else { "Making a level" };
        let (prompt, color) = self.prompt(area, theme);
        View::new(title, widgets::screen(parts, page)).prompt(prompt, color)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let animation = &mut self.animation;
        match (action, &self.file) {
            (Action::Pause, _) => animation.toggle_pause(),
            (Action::Step(blocks), _) => animation.step(blocks),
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
        Sheet::new()
            .paragraph(
                "Each block gets a size, a place in the box and a color at random. Blocks may \
                 overlap: sorting that out is the game.",
            )
            .paragraph(
                "A Perfect fit starts as one rectangle. It is cut into pieces, which are then \
                 turned and strewn. Skip to the end if you would rather not see how they fit.",
            )
            .paragraph(
                "The box is 1 wide, so the total area is also the lowest height that the level \
                 could ever be packed to. The dashed line shows it.",
            )
            .paragraph(
                "The code lets a friend play the same level in BlockGame. It cannot hold a color \
                 file of your own, and then gives the same blocks in built-in colors.",
            )
    }
}
