//! The whole program with no window, for tests and benchmarks to play.
//!
//! It has a data folder of its own, seeds that count up from 1, and a clock that moves only when
//! told to. Positions are in device pixels, as on a screenshot.

#[cfg(test)]
mod arbitrary;

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use crate::draw::{Image, Painter, Point};
use crate::input::{Button, Input, Keystroke};
use crate::module::Registry;
use crate::module::{Context, Effect};
use crate::module::{Next, Request, Scene};
use crate::seed::Seed;
use crate::shell::Viewport;
use crate::shell::{Pace, Stage};
#[cfg(test)]
pub use arbitrary::{any_input, seeded_cases};

const FRAME: Duration = Duration::from_millis(16);

pub struct Harness {
    stage: Stage,
    registry: &'static Registry,
    painter: Painter,
    image: Image,
    home: Rc<TempDir>,
}

impl Harness {
    pub const TODAY: Date = date(2026, 3, 14);

    /// The launcher, on a first run.
    pub fn new(registry: &'static Registry) -> Self {
        Self::in_folder(registry, Rc::new(TempDir::new().expect("a temporary folder")))
    }

    fn in_folder(registry: &'static Registry, home: Rc<TempDir>) -> Self {
        let mut seeds = 1..;
        let context = Context::new(
            Some(home.path().into()),
            move || Seed(seeds.next().unwrap_or(0)),
            || Self::TODAY,
        );
        let stage = Stage::new(registry, None, context);
        let Viewport { width, height, .. } = stage.context.viewport();
        let mut harness = Self {
            stage,
            registry,
            painter: Painter::default(),
            image: Image::new(width, height),
            home,
        };
        harness.advance(Duration::ZERO);
        harness
    }

    /// The launcher of the next run, after this one ends with no warning to its scenes.
    pub fn restart(self) -> Self {
        drop(self.stage);
        Self::in_folder(self.registry, self.home)
    }

    /// The data folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.stage.context
    }

    /// Opens a game as the launcher would.
    pub fn open(&mut self, game: &'static str, request: Request) {
        self.stage.go(Next::Open(game, request));
        self.advance(Duration::ZERO);
    }

    pub fn show(&mut self, scene: Box<dyn Scene>) {
        self.stage.go(Next::Push(scene));
        self.advance(Duration::ZERO);
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        self.stage.context.set_viewport(Viewport { width, height, density: 1.0 });
        (self.painter, self.image) = (Painter::default(), Image::new(width, height));
    }

    /// Unlike the other methods, this takes positions in interface pixels. Up to the usual size of
    /// window the two are the same.
    pub fn send(&mut self, input: &Input) {
        self.stage.input(input);
        self.advance(Duration::ZERO);
    }

    pub fn key(&mut self, key: impl Into<Keystroke>) {
        self.send(&Input::Key(key.into()));
    }

    pub fn point_at(&mut self, at: Point) {
        self.send(&Input::PointerMoved(self.to_interface(at)));
    }

    pub fn press(&mut self, at: Point) {
        self.point_at(at);
        self.send(&Input::PointerDown(self.to_interface(at), Button::Left));
    }

    pub fn release(&mut self, at: Point) {
        self.point_at(at);
        self.send(&Input::PointerUp(self.to_interface(at), Button::Left));
    }

    pub fn click(&mut self, at: Point) {
        self.press(at);
        self.release(at);
    }

    /// Clicks the topmost line of text that is `text`, or failing that one that contains it.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let canvas = self.stage.draw();
        let find = |matches: &dyn Fn(&str) -> bool| {
            canvas.texts().filter(|(line, _)| matches(line)).last()
        };
        match find(&|line| line == text).or_else(|| find(&|line| line.contains(text))) {
            Some((_, at)) => self.click(at),
            None => panic!("no {text:?} in {:?}", self.text()),
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.stage.advance(elapsed);
    }

    /// Runs until every job has finished and nothing moves.
    #[track_caller]
    pub fn settle(&mut self) {
        const MOST_FRAMES: usize = 100_000;
        for _ in 0..MOST_FRAMES {
            while !self.stage.context.workers().are_idle() {
                std::thread::sleep(Duration::from_millis(1));
            }
            let started = self.stage.context.workers().started();
            self.advance(FRAME);
            let is_still = self.has_ended() || self.stage.pace() != Pace::Animating;
            if is_still && self.stage.context.workers().started() == started {
                return;
            }
        }
        panic!("the scene never comes to rest");
    }

    pub fn has_ended(&self) -> bool {
        self.stage.has_ended()
    }

    /// All the text on screen, joined by spaces, so that a wrapped sentence reads as one.
    pub fn text(&self) -> String {
        self.stage.draw().texts().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in {screen:?}");
    }

    /// Draws and paints a frame, as the window would.
    pub fn frame(&mut self) -> &Image {
        self.painter.paint(&self.stage.draw(), &mut self.image.pixels());
        &self.image
    }

    /// The sounds and copies since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        self.stage.context.take_effects()
    }

    fn to_interface(&self, at: Point) -> Point {
        at * self.stage.context.scale().recip()
    }
}
