//! Shows a level being made, block by block, and then offers to play it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use block_ui::art as block_art;
use blocks::{Block, Rounded};
use flipstack_host::draw::{Align, Canvas, Rect};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, Sound, Theme, spread};

use super::film::Film;
use super::frame::{Frame, draw_figure, label_value_button, overflows};
use super::glide::MOST_ANIMATED;
use super::playback::Playback;
use super::sharing::{self, copy_code};
use crate::design::Design;

/// With more blocks than this, a sound for each would be a buzz.
const MOST_HEARD: usize = 40;

pub struct Making {
    design: Design,
    blocks: Vec<Block>,
    film: Film,
    file: Option<PathBuf>,
    playback: Playback,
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

struct Layout {
    frame: Frame,
    progress: Rect,
    newest: Rect,
    commands: Vec<Command<Action>>,
}

impl Making {
    pub fn new(design: Design, blocks: Vec<Block>) -> Self {
        let film = Film::new(&design, &blocks);
        let playback = Playback::new(blocks.len());
        Self { design, blocks, film, file: None, playback }
    }

    /// Names the file that holds the level, unless it went to a device or a pipe.
    pub fn written_to(self, path: &Path) -> Self {
        let can_be_read_again = path.is_file() && !path.starts_with("/dev");
        Self { file: can_be_read_again.then(|| path.to_owned()), ..self }
    }

    fn layout(&self, context: &Context) -> Layout {
        let frame = Frame::new(context);
        let mut rest = frame.controls;
        let mut next_row = || {
            let row = rest.cut_bottom(frame.control_height);
            rest.cut_bottom(GAP);
            row
        };
        let [last, steps, first] = [next_row(), next_row(), next_row()];

        let is_over = self.playback.is_over();
        // Of each pair one is shown, and the help lists both.
        let during = |command: Command<Action>, place| {
            command.enabled(!is_over).at((!is_over).then_some(place))
        };
        let after =
            |command: Command<Action>, place| command.enabled(is_over).at(is_over.then_some(place));
        let pause = if self.playback.is_paused() { "Resume" } else { "Pause" };
        let mut commands = vec![
            during(
                Command::new(Action::Pause, pause).key(Key::Space).help("Pause, or go on"),
                first,
            ),
            after(Command::new(Action::Again, "Watch again").key('r'), first),
        ];
        let step = |label, by, key| {
            Command::new(Action::Step(by), label)
                .key(key)
                .help("Step a block back or on")
                .repeating()
        };
        commands.extend(spread(
            steps.columns(2, GAP),
            [
                step("Step back", -1, Key::Left).enabled(self.playback.made() > 0),
                step("Step", 1, Key::Right).enabled(!is_over),
            ],
        ));
        let onward = |action, label| {
            Command::new(action, label)
                .key(Key::Enter)
                .help("Skip to the end, and then play the level")
        };
        commands.push(during(onward(Action::Skip, "Skip to the end"), last));
        commands.push(after(onward(Action::Play, "Play this level").primary(true), last));
        let [.., copy] = label_value_button(frame.code);
        commands.push(
            Command::new(Action::Copy, "Copy").key('c').help("Copy the level's code").at(copy),
        );

        let progress = rest.cut_top(frame.page.room.length(168.0, 208.0));
        Layout { frame, progress, newest: rest, commands }
    }

    fn area(&self) -> f64 {
        self.film.area(self.playback.made())
    }

    fn is_too_full(&self) -> bool {
        overflows(self.area())
    }

    fn draw_blocks(&self, canvas: &mut Canvas, frame: &Frame, context: &Context) {
        self.film.draw(canvas, frame.world, &self.blocks, &self.playback, context);
        if self.playback.made() > 0 {
            frame.draw_level_line(canvas, self.area(), &format!("Area {}", Rounded(self.area())));
        }
    }

    /// The running count and area, each over a bar.
    fn draw_progress(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let (made, count) = (self.playback.made(), self.blocks.len());
        let area_ink = if self.is_too_full() { theme.warning } else { theme.accent };
        let meters = [
            ("Blocks", format!("{made} of {count}"), made as f64 / count as f64, theme.accent),
            ("Total area", format!("{:.6}", self.area()), self.area(), area_ink),
        ];
        for ((caption, reading, share, ink), mut rest) in meters.into_iter().zip(area.rows(2, 0.0))
        {
            canvas.label(caption, rest.cut_top(20.0), Align::Left, theme.small());
            let style = theme.title().tabular().fitted(&format!("{count} of {count}"), rest.width);
            canvas.label(&reading, rest.cut_top(44.0), Align::Left, style);
            let track = rest.cut_top(6.0);
            canvas.fill_rounded(track, 3.0, theme.sunken);
            canvas.fill_rounded(
                Rect { width: track.width * share.min(1.0) as f32, ..track },
                3.0,
                ink,
            );
        }
    }

    /// The latest block's line in the level file, in words, with its picture where there is room.
    fn draw_newest(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let Some(block) = self.film.newest(&self.blocks, &self.playback) else { return };
        let mut rest = area.inset_by(0.0, GAP / 2.0);
        rest.cut_bottom(GAP);
        canvas.fill_rounded(rest, GAP, theme.sunken);
        let mut rest = rest.inset_by(1.5 * GAP, GAP);
        let words = if rest.height > 140.0 { rest.cut_bottom(64.0) } else { rest.cut_right(152.0) };
        let align = if words.y > rest.y { Align::Center } else { Align::Left };

        let room = rest.inset(GAP).square();
        let scale =
            f64::from(room.width) / self.design.recipe.sizes.max().get().max(longest(block));
        let side = |length: f64| ((length * scale) as f32).max(1.0);
        block_art::draw_block(
            canvas,
            room.centered(side(block.width()), side(block.height())),
            block.color(),
        );

        let lines = [
            (
                format!("{} × {}", Rounded(block.width()), Rounded(block.height())),
                theme.body().bold(),
            ),
            (format!("center {:.3}, {:.3}", block.x(), block.y()), theme.small()),
            (format!("color {}", block.color()), theme.small()),
        ];
        for ((text, style), place) in
            lines.into_iter().zip(words.centered(words.width, 57.0).rows(3, 0.0))
        {
            canvas.label(&text, place, align, style.tabular());
        }
    }

    /// What it takes to make this level again.
    fn draw_recipe(&self, canvas: &mut Canvas, frame: &Frame, theme: &Theme) {
        let (recipe, mut figures) = (&self.design.recipe, frame.figures);
        draw_figure(
            canvas,
            figures.cut_left(128.0),
            ["Kind", recipe.kind.title()],
            theme.text,
            theme,
        );
        draw_figure(canvas, figures, ["Seed", &recipe.seed.to_string()], theme.text, theme);

        let [label, value, _] = label_value_button(frame.code);
        canvas.label("Code", label, Align::Left, theme.body());
        canvas.fill_rounded(value, GAP, theme.sunken);
        let (code, room) = (recipe.code(), value.inset_by(1.5 * GAP, 0.0));
        canvas.label(&code, room, Align::Left, theme.body().fitted(&code, room.width));
    }

    fn prompt(&self) -> String {
        let name = self.file.as_deref().and_then(Path::file_name);
        let saved = name.map_or(String::new(), |name| format!("Saved as {}. ", name.display()));
        if self.playback.is_running() {
            format!("{}. Space pauses, and Enter skips to the end.", self.film.subject())
        } else if !self.playback.is_over() {
            "Paused. The arrow keys step a block at a time, and Space goes on.".into()
        } else if self.is_too_full() {
            format!("{saved}The area is above 1, so this level cannot fit in the box.")
        } else {
            format!("{saved}No packing can be lower than the dashed line. Press Enter to try.")
        }
    }
}

fn longest(block: &Block) -> f64 {
    block.width().max(block.height())
}

impl Scene for Making {
    type Action = Action;

    fn title(&self) -> String {
        "CreateBlocks".into()
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.layout(context).commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Pause => self.playback.toggle_pause(),
            Action::Step(blocks) => self.playback.step(blocks),
            Action::Skip => {
                self.playback.skip();
                self.film.skip();
            }
            Action::Again => self.playback = Playback::new(self.blocks.len()),
            Action::Play => return sharing::play(&self.design, &self.blocks, self.file.clone()),
            Action::Copy => copy_code(&self.design, context),
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let before = self.playback.made();
        self.playback.advance(elapsed);
        // So many blocks a frame make the whole box flicker.
        let flickers = self.blocks.len() > MOST_ANIMATED && self.playback.is_running();
        if flickers && context.reduces_motion() {
            self.playback.skip();
        }
        self.film.advance(elapsed, &self.playback, context);
        if self.playback.made() > before && self.blocks.len() <= MOST_HEARD {
            context.play(Sound::Tick);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.playback.is_running() || self.film.is_moving()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, Layout { frame, progress, newest, .. }) =
            (context.theme(), self.layout(context));
        let title = if self.playback.is_over() { "Your level is ready" } else { "Making a level" };
        frame.page.draw_title(canvas, title, theme);
        frame.draw(canvas, theme);
        self.draw_blocks(canvas, &frame, context);
        self.draw_progress(canvas, progress, theme);
        self.draw_newest(canvas, newest, theme);

        self.draw_recipe(canvas, &frame, theme);
        let ink =
            if self.playback.is_over() && self.is_too_full() { theme.warning } else { theme.muted };
        frame.page.draw_prompt(canvas, &self.prompt(), ink, theme);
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
