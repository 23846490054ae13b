//! Runs the whole program with no window, so that tests and benchmarks can play it.
//!
//! It has a data folder of its own, seeds that count up from 1, a clock that moves only when told
//! to, and a network that exists only in memory. Positions are in device pixels, as on a screenshot.
//!
//! ```
//! # use flipstack_host as flipstack;
//! use flipstack::harness::Harness;
//! use flipstack::input::Key;
//!
//! let mut harness = Harness::new(&flipstack::Registry::default());
//! harness.click_on("Settings");
//! harness.assert_shows("Volume");
//! harness.key(Key::Escape);
//! harness.settle();
//! harness.assert_shows("Choose a game");
//! assert!(harness.layout_faults().is_empty());
//! ```

mod checks;
mod listening;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::civil::{Date, date};
use tempfile::TempDir;

use crate::catalogue::Language;
use crate::draw::{Image, Painter, Point};
use crate::input::{Button, Input, Keystroke, PadBrand, PadEvent};
use crate::module::{Context, Effect, Next, Registry, Request, Screen, Viewport};
use crate::network::{Memory, Network};
use crate::seed::Seed;
use crate::shell::Shell;
use crate::store::Appearance;
use crate::ui::Description;

const FRAME: Duration = Duration::from_millis(16);
/// Far longer than a job takes on a slow machine, so that only one that is stuck fails a test.
const JOB_TIMEOUT: Duration = Duration::from_secs(300);

/// Sends input and reads the screen. Its methods panic where a test should fail.
pub struct Harness {
    shell: Shell,
    registry: Registry,
    /// When the last input came.
    clock: Duration,
    painter: Painter,
    image: Image,
    home: Rc<TempDir>,
    job_timeout: Duration,
    announcements: Vec<String>,
    /// The id of the last one that was kept.
    last_announcement: u64,
}

impl Harness {
    /// The date, until [`Self::set_date`].
    pub const TODAY: Date = date(2026, 3, 14);

    /// The launcher, on a first run, in a window of 1100 by 760.
    pub fn new(registry: &Registry) -> Self {
        Self::on_network(registry, Arc::new(Memory::default()))
    }

    /// A first run on a machine that others can reach through `network`.
    pub fn on_network(registry: &Registry, network: Arc<dyn Network>) -> Self {
        Self::in_folder(registry, Rc::new(TempDir::new().expect("a temporary folder")), network)
    }

    fn in_folder(registry: &Registry, home: Rc<TempDir>, network: Arc<dyn Network>) -> Self {
        let (mut context, mut seeds) = (Context::new(Some(home.path().into())), 1..);
        context.seeds = Box::new(move || Seed(seeds.next().unwrap_or(0)));
        context.calendar = Box::new(|| Self::TODAY);
        context.network = network;
        context.use_language = Language::use_on_this_thread;
        let image = Image::new(context.viewport.width, context.viewport.height);
        let mut shell = Shell::new(registry, None, context);
        shell.advance(Duration::ZERO);
        let (registry, painter) = (registry.clone(), Painter::default());
        Self {
            shell,
            registry,
            clock: Duration::ZERO,
            painter,
            image,
            home,
            job_timeout: JOB_TIMEOUT,
            announcements: Vec::new(),
            last_announcement: 0,
        }
    }

    /// The launcher of the next run, after this one ends with no warning to its scenes.
    pub fn restart(self) -> Self {
        let network = self.shell.context.network();
        drop(self.shell);
        Self::in_folder(&self.registry, self.home, network)
    }

    /// The launcher of a second copy, which runs beside this one in the same data folder.
    pub fn second_copy(&self) -> Self {
        self.shell.context.store().flush();
        Self::in_folder(&self.registry, Rc::clone(&self.home), self.shell.context.network())
    }

    /// The data folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The context that the scenes get.
    pub fn context(&mut self) -> &mut Context {
        &mut self.shell.context
    }

    /// Changes the date, as midnight does: no scene is told.
    pub fn set_date(&mut self, date: Date) {
        self.shell.context.calendar = Box::new(move || date);
    }

    /// Opens a game as the launcher would.
    pub fn open(&mut self, game: &str, request: Request) {
        self.shell.go(Next::Open(game.into(), request));
        self.advance(Duration::ZERO);
    }

    /// Hands a value to the game that receives it, as another module would.
    pub fn hand_over(&mut self, value: impl std::any::Any) {
        self.shell.go(Next::hand_over(value));
        self.advance(Duration::ZERO);
    }

    /// Puts a scene on top.
    pub fn show(&mut self, scene: impl Into<Screen>) {
        self.shell.go(Next::Push(scene.into()));
        self.advance(Duration::ZERO);
    }

    /// Gives the window this many device pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.shell.context.viewport = Viewport { width, height, density: 1.0 };
        (self.painter, self.image) = (Painter::default(), Image::new(width, height));
        self.advance(Duration::ZERO);
    }

    /// Sends one event, too long after the last to be part of its gesture. Unlike the other
    /// methods, this takes positions in interface pixels. Up to the usual size of window the two
    /// are the same.
    pub fn send(&mut self, input: &Input) {
        self.send_quickly(std::slice::from_ref(input));
    }

    /// Sends the events of one gesture, such as a swipe, a frame apart.
    pub fn send_quickly(&mut self, inputs: &[Input]) {
        self.clock += Duration::from_secs(1);
        for input in inputs {
            self.clock += FRAME;
            self.shell.input(input.clone(), self.clock);
            self.advance(Duration::ZERO);
        }
    }

    /// Sends a gamepad's event.
    pub fn pad(&mut self, event: PadEvent) {
        self.shell.pad(event, PadBrand::Xbox);
        self.advance(Duration::ZERO);
    }

    /// The label of the control that has the focus.
    pub fn focused_label(&self) -> Option<String> {
        self.shell.top()?.focused_label(&self.shell.context)
    }

    /// Presses a key.
    pub fn key(&mut self, key: impl Into<Keystroke>) {
        self.send(&Input::Key(key.into()));
    }

    /// Moves the pointer.
    pub fn point_at(&mut self, at: Point) {
        self.send(&Input::PointerMoved(self.to_interface(at)));
    }

    /// Moves the pointer, and presses the left button.
    pub fn press(&mut self, at: Point) {
        self.point_at(at);
        self.send(&Input::PointerDown(self.to_interface(at), Button::Left));
    }

    /// Moves the pointer, and releases the left button.
    pub fn release(&mut self, at: Point) {
        self.point_at(at);
        self.send(&Input::PointerUp(self.to_interface(at), Button::Left));
    }

    /// Presses and releases the left button.
    pub fn click(&mut self, at: Point) {
        self.press(at);
        self.release(at);
    }

    /// Clicks twice in quick succession.
    pub fn double_click(&mut self, at: Point) {
        self.point_at(at);
        let events = [Input::PointerDown, Input::PointerUp, Input::PointerDown, Input::PointerUp];
        self.send_quickly(&events.map(|event| event(self.to_interface(at), Button::Left)));
    }

    /// The centre of the topmost line that is `text`, or failing that of one that contains it.
    #[track_caller]
    pub fn find(&self, text: &str) -> Point {
        let canvas = self.shell.draw();
        let exact = canvas.texts().filter(|line| line.text == text).last();
        match exact.or_else(|| canvas.texts().filter(|line| line.text.contains(text)).last()) {
            Some(line) => line.letters.center(),
            None => panic!("no {text:?} in {:?}", self.text()),
        }
    }

    /// Clicks what [`Self::find`] finds.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        self.click(self.find(text));
    }

    /// Lets time pass, as one frame.
    pub fn advance(&mut self, elapsed: Duration) {
        self.shell.advance(elapsed);
        self.listen();
    }

    /// Runs until every job has finished and nothing moves.
    #[track_caller]
    pub fn settle(&mut self) {
        const MOST_FRAMES: usize = 100_000;
        for _ in 0..MOST_FRAMES {
            self.wait_for_jobs();
            let started = self.shell.context.workers.started();
            self.advance(FRAME);
            let is_still = self.has_ended() || !self.shell.is_animating;
            if is_still && self.shell.context.workers.started() == started {
                return;
            }
        }
        panic!("the scene never comes to rest");
    }

    /// Waits until every job has finished, with no frame meanwhile.
    #[track_caller]
    pub fn wait_for_jobs(&self) {
        let start = Instant::now();
        while !self.shell.context.workers.are_idle() {
            let waited = start.elapsed();
            assert!(waited < self.job_timeout, "a job has not ended after {waited:?}");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// How long to wait for a job before the test fails, if not five minutes.
    pub fn set_job_timeout(&mut self, job_timeout: Duration) {
        self.job_timeout = job_timeout;
    }

    /// Keeps later jobs from running, so that a test can look at a screen that waits for one.
    pub fn hold_jobs(&mut self) {
        self.shell.context.workers.is_paused = true;
    }

    /// How many jobs have been started.
    pub fn jobs_started(&self) -> u64 {
        self.shell.context.workers.started()
    }

    /// Stops the jobs that hiding the window stops.
    pub fn interrupt_jobs(&mut self) {
        self.shell.context.workers.interrupt();
    }

    /// Chooses the dark theme or the light one, as the settings would.
    pub fn set_dark(&mut self, is_dark: bool) {
        let appearance = if is_dark { Appearance::Dark } else { Appearance::Light };
        self.shell.context.change_settings(move |all| all.appearance = appearance);
    }

    /// Chooses a language for this thread, and enters the top scene again as closing the settings would.
    pub fn set_language(&mut self, language: Language) {
        self.shell.context.desktop_language = language;
        self.shell.context.apply_language();
        self.shell.on_top(Screen::enter);
        self.advance(Duration::ZERO);
    }

    /// Turns reduced motion on or off, as the settings would.
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.shell.context.change_settings(move |all| all.reduced_motion = is_reduced);
    }

    /// The role, label and place of each control on screen.
    pub fn controls(&self) -> Vec<Description> {
        self.shell.top().map(|top| top.controls(&self.shell.context)).unwrap_or_default()
    }

    /// Whether the player has quit.
    pub fn has_ended(&self) -> bool {
        self.shell.has_ended()
    }

    /// All the text on screen, joined by spaces, so that a wrapped sentence reads as one.
    pub fn text(&self) -> String {
        self.shell.draw().texts().map(|line| line.text).collect::<Vec<_>>().join(" ")
    }

    /// Fails unless [`Self::text`] contains `text`.
    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in {screen:?}");
    }

    /// Draws and paints a frame, as the window would.
    pub fn frame(&mut self) -> &Image {
        self.painter.paint(&self.shell.draw(), &mut self.image.pixels());
        &self.image
    }

    /// The sounds and copies since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.shell.context.effects)
    }

    /// The name of the type of the scene on top.
    pub fn scene_type(&self) -> &'static str {
        self.shell.top().map_or("", |top| top.type_name)
    }

    fn to_interface(&self, at: Point) -> Point {
        at * self.shell.context.scale().recip()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "a job has not ended")]
    fn a_job_that_never_ends_fails_the_test() {
        let mut harness = Harness::new(&Registry::default());
        let _job = harness.context().spawn::<()>(|reporter| {
            while !reporter.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        harness.set_job_timeout(Duration::ZERO);
        harness.settle();
    }
}
