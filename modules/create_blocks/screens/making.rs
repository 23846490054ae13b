//! Shows a level being made, block by block, and then offers to play it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::bench::{Bench, MOST_ANIMATED, between, draw_figure, label_value_button, seed_of};
use super::film::Film;
use super::{BLOCK_GAME, copy_code, request_for};
use crate::draw::{Align, Canvas, Rect};
use crate::input::{Input, Key};
use crate::module::Context;
use crate::module::{Next, Request, Scene};
use crate::modules::block_art;
use crate::modules::blocks::{Block, TOLERANCE};
use crate::modules::create_blocks::design::Design;
use crate::ui::Sound;
use crate::ui::{Controls, GAP, Sheet, Theme, Widget, ease_out};

/// With more blocks than this, a sound for each would be a buzz.
const MOST_HEARD: usize = 40;

pub struct Making {
    design: Design,
    blocks: Vec<Block>,
    /// The area of the first `n` blocks, for each `n`.
    areas: Vec<f64>,
    file: Option<PathBuf>,
    film: Film,
    controls: Controls<Action>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Action {
    Pause,
    Step(isize),
    Skip,
    Again,
    Play,
    Copy,
    Back,
    Help,
}

struct Layout {
    bench: Bench,
    progress: Rect,
    newest: Rect,
    widgets: Vec<Widget<Action>>,
}

impl Making {
    pub fn new(design: Design, blocks: Vec<Block>) -> Self {
        let mut areas = vec![0.0];
        for block in &blocks {
            areas.push(areas[areas.len() - 1] + block.area());
        }
        let film = Film::new(blocks.len());
        Self { design, blocks, areas, file: None, film, controls: Controls::default() }
    }

    /// Names the file that holds the level, unless it went to a device or a pipe.
    pub fn written_to(self, path: &Path) -> Self {
        let can_be_read_again = path.is_file() && !path.starts_with("/dev");
        Self { file: can_be_read_again.then(|| path.to_owned()), ..self }
    }

    fn layout(&self, context: &Context) -> Layout {
        let bench = Bench::new(context);
        let mut rest = bench.controls;
        let mut next_row = || {
            let row = rest.cut_bottom(bench.widget_height);
            rest.cut_bottom(GAP);
            row
        };
        let [last, steps, first] = [next_row(), next_row(), next_row()];

        let is_over = self.film.is_over();
        let (toggle, onward) = if is_over {
            (
                Widget::button("Watch again", Action::Again).key('r'),
                Widget::primary("Play this level", Action::Play).key(Key::Enter),
            )
        } else {
            let label = if self.film.is_paused() { "Resume" } else { "Pause" };
            (
                Widget::button(label, Action::Pause).key(Key::Space),
                Widget::button("Skip to the end", Action::Skip).key(Key::Enter),
            )
        };
        let step = |label, by, key| Widget::button(label, Action::Step(by)).key(key).repeating();
        let both_steps = [
            step("Step back", -1, Key::Left).enabled(self.film.made() > 0),
            step("Step", 1, Key::Right).enabled(!is_over),
        ];
        let mut widgets = vec![toggle.at(first)];
        widgets.extend(both_steps.into_iter().zip(steps.columns(2, GAP)).map(|(w, at)| w.at(at)));
        widgets.push(onward.at(last));
        let [.., copy] = label_value_button(bench.code);
        widgets.push(Widget::button("Copy", Action::Copy).key('c').at(copy));
        widgets.extend(bench.page.navigation(Action::Back, Action::Help));

        let progress = rest.cut_top(if bench.page.compact { 168.0 } else { 208.0 });
        Layout { bench, progress, newest: rest, widgets }
    }

    fn area(&self) -> f64 {
        self.areas[self.film.made()]
    }

    fn is_too_full(&self) -> bool {
        self.area() > 1.0 + TOLERANCE
    }

    fn draw_blocks(&self, canvas: &mut Canvas, bench: &Bench, context: &Context) {
        let made = &self.blocks[..self.film.made()];
        if self.blocks.len() > MOST_ANIMATED || context.settings().reduced_motion {
            block_art::draw_blocks(canvas, bench.world, made);
        } else {
            let grown = made.iter().enumerate().map(|(index, block)| {
                between(&seed_of(block), block, ease_out(self.film.growth(index)))
            });
            block_art::draw_blocks(canvas, bench.world, &grown.collect::<Vec<_>>());
        }
        if let Some(newest) = made.last()
            && self.film.is_paused()
            && !self.film.is_over()
        {
            let rect = block_art::place(bench.world, newest);
            canvas.outline_rect(rect.inset(-4.0), 4.0, Theme::LIGHT.board);
            canvas.outline_rect(rect.inset(-4.0), 2.0, Theme::LIGHT.text);
        }
        if !made.is_empty() {
            bench.draw_level_line(canvas, self.area(), &format!("Area {:.3}", self.area()));
        }
    }

    /// The running count and area, each over a bar.
    fn draw_progress(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        let (made, count) = (self.film.made(), self.blocks.len());
        let area_ink = if self.is_too_full() { theme.warning } else { theme.accent };
        let meters = [
            ("Blocks", format!("{made} of {count}"), made as f64 / count as f64, theme.accent),
            ("Total area", format!("{:.6}", self.area()), self.area(), area_ink),
        ];
        for ((caption, reading, share, ink), mut rest) in meters.into_iter().zip(area.rows(2, 0.0))
        {
            canvas.label(caption, rest.cut_top(20.0), Align::Left, theme.small());
            let large = theme.title().tabular();
            let fits = large.width(&format!("{count} of {count}")) <= rest.width;
            let style = if fits { large } else { theme.heading().tabular() };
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
        let Some(block) = self.blocks[..self.film.made()].last() else { return };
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
            (format!("{:.3} × {:.3}", block.width(), block.height()), theme.body().bold()),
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
    fn draw_recipe(&self, canvas: &mut Canvas, bench: &Bench, theme: &Theme) {
        let (recipe, mut figures) = (&self.design.recipe, bench.figures);
        draw_figure(
            canvas,
            figures.cut_left(128.0),
            ["Kind", recipe.kind.title()],
            theme.text,
            theme,
        );
        draw_figure(canvas, figures, ["Seed", &recipe.seed.to_string()], theme.text, theme);

        let [label, value, _] = label_value_button(bench.code);
        canvas.label("Code", label, Align::Left, theme.body());
        canvas.fill_rounded(value, GAP, theme.sunken);
        let (code, room) = (recipe.code(), value.inset_by(1.5 * GAP, 0.0));
        let style =
            if theme.body().width(&code) <= room.width { theme.body() } else { theme.small() };
        canvas.label(&code, room, Align::Left, style.colored(theme.text));
    }

    fn prompt(&self) -> String {
        let name = self.file.as_deref().and_then(Path::file_name);
        let saved = name.map_or(String::new(), |name| format!("Saved as {}. ", name.display()));
        if self.film.is_running() {
            "Drawing each block at random. Space pauses, and Enter skips to the end.".into()
        } else if !self.film.is_over() {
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
    fn input(&mut self, input: &Input, context: &mut Context) -> Next {
        match self.controls.input(input, &self.layout(context).widgets, context).action() {
            Some(Action::Pause) => self.film.toggle_pause(),
            Some(Action::Step(blocks)) => self.film.step(blocks),
            Some(Action::Skip) => self.film.skip(),
            Some(Action::Again) => self.film = Film::new(self.blocks.len()),
            Some(Action::Play) => {
                let unsaved = || request_for(&self.design, &self.blocks);
                return Next::Open(
                    BLOCK_GAME,
                    self.file.clone().map_or_else(unsaved, Request::File),
                );
            }
            Some(Action::Copy) => copy_code(&self.design, context),
            Some(Action::Back) => return Next::Back,
            Some(Action::Help) => return Next::Help,
            None => {}
        }
        Next::Stay
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let before = self.film.made();
        self.film.advance(elapsed);
        // So many blocks a frame make the whole box flicker.
        let flickers = self.blocks.len() > MOST_ANIMATED && self.film.is_running();
        if flickers && context.settings().reduced_motion {
            self.film.skip();
        }
        if self.film.made() > before && self.blocks.len() <= MOST_HEARD {
            context.play(Sound::Tick);
        }
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.film.is_running()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, Layout { bench, progress, newest, widgets }) =
            (context.theme(), self.layout(context));
        let title = if self.film.is_over() { "Your level is ready" } else { "Making a level" };
        bench.draw(canvas, title, theme);
        self.draw_blocks(canvas, &bench, context);
        self.draw_progress(canvas, progress, theme);
        self.draw_newest(canvas, newest, theme);

        self.draw_recipe(canvas, &bench, theme);
        self.controls.draw(canvas, &widgets, theme);
        let ink =
            if self.film.is_over() && self.is_too_full() { theme.warning } else { theme.muted };
        bench.page.draw_prompt(canvas, &self.prompt(), ink, theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new("CreateBlocks")
            .paragraph(
                "Each block gets a size, a place in the box and a color at random. Blocks may \
                 overlap: sorting that out is the game.",
            )
            .paragraph(
                "The box is 1 wide, so the total area is also the lowest height that the level \
                 could ever be packed to. The dashed line shows it.",
            )
            .paragraph(
                "The code lets a friend play the same level in BlockGame. It cannot hold a color \
                 file of your own, and then gives the same blocks in built-in colors.",
            )
            .heading("Keys")
            .key("Space", "Pause, or go on")
            .key("← →", "Step a block back or on")
            .key("Enter", "Skip to the end, and then play the level")
            .key("R", "Watch again")
            .key("C", "Copy the level's code")
    }
}
